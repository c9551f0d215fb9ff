package names

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"testing"
)

func TestWhichSpellingsAreTheSame(t *testing.T) {
	players := [][]string{
		{"Ann", "ANN", " ann ", "Ａｎｎ", "𝐀nn", "A\u200dnn", "Ann \u3164", "Ann\U000e0041", "Ann\ufffc"},
		{"Łukasz", "łukasz"},
		{"Lukasz"},
		{"Zoë", "Zoe\u0308", "ZOË"},
		{"Zoe"},
		{"Straße", "STRASSE"},
		{"Οδός", "ΟΔΌΣ"},
		{"Việt", "Viê\u0323t", "Vie\u0323\u0302t"},
		{"한", "\u1112\u1161\u11ab"},
		{"ガ", "ｶﾞ", "カ\u3099"},
		{"❤", "❤\ufe0f"},
		{"🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"},
		{"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"},
	}
	for i, spellings := range players {
		for j, others := range players {
			for _, name := range spellings {
				if got := Same(name, others[0]); got != (i == j) {
					t.Errorf("Same(%q, %q) is %v", name, others[0], got)
				}
			}
		}
	}
}

func TestComparingNamesAgainAllocatesNothing(t *testing.T) {
	if count := testing.AllocsPerRun(10, func() { Same("Zoë", "さくら") }); count > 0 {
		t.Errorf("%v allocations", count)
	}
}

// Servers store keys, so a key must never change. The answers here are those of release 5235a17.
func TestKeysAreThoseOfTheRelease(t *testing.T) {
	for name, want := range map[string]string{
		" Ana  MARÍA ":       "ana mari\u0301a",
		"ẞǅ㎒":                "ssdz\u030cmhz",
		"İıIi":               "i\u0307ıii",
		"Viê\u0323t":         "vie\u0323\u0302t",
		"한ｶﾞ":                "\u1112\u1161\u11abカ\u3099",
		"ᾳ\u0301ᾈ":           "αι\u0301α\u0313ι",
		"\u13a0\uab70\u13f8": "\uab70\u13a0\u13f0", // Cherokee, whose cases the library swaps
		"A\xff":              "a\ufffd",
		"\U0001ccd6\ua7cb":   "\U0001ccd6\ua7cb", // later than Unicode 15.0, so never folded
		"a" + strings.Repeat("\u0301\u2061\u0323", 20): "a" + strings.Repeat("\u0323", 20) + strings.Repeat("\u0301", 20),
	} {
		if got := Key(name); got != want {
			t.Errorf("the key of %+q is %+q, want %+q", name, got, want)
		}
	}

	sum := sha256.New()
	for char := range rune(0x30000) { // later characters have no case and no parts
		if !isBlank(char) {
			sum.Write([]byte(Key(string(char)) + "\n"))
		}
	}
	if hex.EncodeToString(sum.Sum(nil)) != "c01ddd96e8c17cac61759b6d442e76af47f027eb83e4b48924d20800e81d7982" {
		t.Error("the key of some character has changed")
	}
}
