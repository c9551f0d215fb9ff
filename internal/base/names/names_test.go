package names_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/server/identity"
	"example.com/flappy/tools/testenv"
)

var characters = []string{"a", "é", "e\u0301", "鳥", "한", "\u1112\u1161\u11ab", "بَ", "שָׁ", "कि", "กิ่", "ကို", "🇧🇷", "👍🏽", "❤️", "👨‍👩‍👧‍👦", "1️⃣"}

func TestLengthIsTheLeaderboards(t *testing.T) {
	for _, character := range characters {
		for count := 20; count <= 21; count++ {
			name := strings.Repeat(character, count)
			_, err := identity.ParseName(name)
			testenv.Expect(t, name+" is too long", names.TooLong(name), err != nil)
			testenv.Expect(t, "what fits", names.Fit(name), strings.Repeat(character, 20))
		}
	}
	testenv.Expect(t, "a tower of accents", names.Fit("Zo"+strings.Repeat("\u0301", 30)), "Z")
}

func TestTidy(t *testing.T) {
	testenv.Expect(t, "tidied", names.Tidy("\ufeff Ana\r\n\u00a0\u202eMar\x00ía\xff \u200b"), "Ana María")
	for _, invisible := range []string{"\u200d\u200d", "\u3164", "\u2800 \u2800", "\u0301", "\ufe0f", "\ufffc", "\U000e0041"} {
		testenv.Expect(t, "an invisible name", names.Tidy(invisible), "")
	}
	testenv.Expect(t, "ink only past the limit", names.Fit(strings.Repeat("\u2800", 20)+"Ana"), "")
}

func FuzzFit(f *testing.F) {
	f.Add(strings.Join(characters, " "))
	f.Fuzz(func(t *testing.T, typed string) {
		name := names.Fit(typed)
		if !utf8.ValidString(name) || names.TooLong(name) || names.Fit(name) != name || strings.ContainsAny(name, "\n\r\x00\x1b") {
			t.Errorf("%q became %q", typed, name)
		}
	})
}
