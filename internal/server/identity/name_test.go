package identity

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/flappy/tools/testenv"
)

const (
	family   = "👨\u200d👩\u200d👧\u200d👦"
	england  = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
)

func TestNamesInAnyScriptAreKept(t *testing.T) {
	for _, text := range []string{
		"Ann", "O'Neil", "<b>&amp;", "=1+1", "山田 太郎", "Åsa", "محمد", "می\u200cخواهم", "שרה", "क्षत्रिय", "น้ำผึ้ง", "김민준",
		"❤\ufe0f", "👩🏽\u200d🚀", "🇧🇷", england, "\U0001fae9", strings.Repeat("x", 20), strings.Repeat(family, 20),
	} {
		if name, err := ParseName(text); err != nil || name.String() != text {
			t.Errorf("%q became %q: %v", text, name, err)
		}
	}
}

func TestNamesAreTidied(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ann \t Lee\n":     "Ann Lee",
		"山田\u3000太郎":         "山田 太郎",
		"Jose\u0301":         "Jos\u00e9",
		"\ufeffA\u200bnn":    "Ann",
		"\u200fשרה\u200f":    "שרה",
		"Ann \u200b Lee":     "Ann Lee",
		"Ann\u2028\u00a0Lee": "Ann Lee",
	} {
		if name, err := ParseName(typed); err != nil || name.String() != want {
			t.Errorf("%q became %q, want %q: %v", typed, name, want, err)
		}
	}
}

func TestBadNamesAreRefusedWithTheCause(t *testing.T) {
	for want, names := range map[NameError][]string{
		ErrNameEmpty:     {"", " \n", "\u200b", "\u200d\u200d", "\u3164", "\u2800", "\u0301", "\ufe0f", "\U000e0041"},
		ErrNameTooLong:   {strings.Repeat("x", 21), "Z" + strings.Repeat("\u0336", 30), strings.Repeat("x", 1<<20)},
		ErrNameCharacter: {"A\x00", "\x1b[2J", "A\u009b", "A\u202enn", "\u2066Ann", "A\xff", "A\uffff"},
	} {
		for _, typed := range names {
			if _, err := ParseName(typed); !errors.Is(err, want) {
				t.Errorf("%.30q: got %v, want %v", typed, err, want)
			}
		}
	}
}

func TestWhichSpellingsAreOnePlayer(t *testing.T) {
	players := [][]string{
		{"Ann", "ANN", " ann ", "Ａｎｎ", "𝐀nn", "A\u200dnn", "Ann \u3164", "Ann\U000e0041"},
		{"Änn", "a\u0308nn"},
		{"Straße", "STRASSE"},
		{"Οδός", "ΟΔΌΣ"},
		{"❤", "❤\ufe0f"},
		{england},
		{scotland},
	}
	seen := map[string]int{}
	for i, spellings := range players {
		for _, typed := range spellings {
			name, err := ParseName(typed)
			testenv.Check(t, err)
			seen[name.key] = i
		}
		if len(seen) != i+1 {
			t.Fatalf("%q are not one new player: %v", spellings, seen)
		}
	}
}

func FuzzParseName(f *testing.F) {
	for _, seed := range []string{" Ann\tLee ", family, england, "e\u200b\u0301", "\u202e", "\ufdfa"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := ParseName(typed)
		if err != nil {
			return
		}
		const indexRowLimit = 2600 // PostgreSQL's; one row over it would fail its whole batch
		if !utf8.ValidString(name.text) || !norm.NFC.IsNormalString(name.text) ||
			strings.ContainsFunc(name.text+name.key, isForbidden) || name.key == "" || len(name.key) > indexRowLimit {
			t.Errorf("accepted %#v", name)
		}
		if again, err := ParseName(name.text); again != name {
			t.Errorf("%#v became %#v: %v", name, again, err)
		}
	})
}
