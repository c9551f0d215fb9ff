package replay

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"example.com/flappy/sim"
)

func wrap(text string, width int, lineEnd string) string {
	var wrapped strings.Builder
	for ; len(text) > width; text = text[width:] {
		wrapped.WriteString(text[:width] + lineEnd)
	}
	return wrapped.String() + text
}

func TestFindTakesCodesAsPeoplePasteThem(t *testing.T) {
	code := mustEncode(t, sloppyRun(sim.Ghost, 1, 20))
	link := Link("https://games.example/flappy/?game=bird", code)
	for name, text := range map[string]string{
		"alone":                  code,
		"with space around":      " \t" + code + "\r\n\n",
		"after a BOM":            "\ufeff" + code,
		"in upper case":          strings.ToUpper(link),
		"in quotes":              `"` + code + `"`,
		"in curly quotes":        "“" + code + "”",
		"in a link":              link,
		"in a message":           "I got 20! Beat that: " + link + ". Good luck",
		"in JSON":                `{"name": "fp", "replay": "` + code + `"}`,
		"in a shortcut file":     "[InternetShortcut]\r\nURL=" + link + "\r\n",
		"in Markdown":            "[" + link + "](" + link + ")",
		"after a shortened copy": "[" + link[:70] + "…](" + link + ")",
		"in a mail filter's URL": "https://filter.example/?url=" + url.QueryEscape(link) + "&data=05",
		"quoted in a reply":      "> " + wrap(link, 40, "\r\n> ") + "\r\n\r\nThanks",
		"with zero-width spaces": wrap(code, 10, "\u200b"),
		"on a page named alike":  Link("https://fp1.example/fp100zz/", code),
		"after a word like it":   "fp16 is fast, and so am I: " + code,
		"before a word like it":  code + " (fp16)",
	} {
		if got, err := Find(text); got != code || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	for width := 1; width < len(link); width++ {
		if got, err := Find(wrap(link, width, "\n")); got != code || err != nil {
			t.Errorf("wrapped at %d: got %q, %v", width, got, err)
		}
	}
}

func TestVerifyGivesTheCause(t *testing.T) {
	code, other := mustEncode(t, sloppyRun(sim.Ghost, 1, 20)), mustEncode(t, sloppyRun(sim.Bird, 1, 2))
	for _, test := range []struct {
		name, text string
		want       error
	}{
		{"nothing", "", ErrNoCode},
		{"prose", "60 fps, fp and f p q", ErrNoCode},
		{"a link to the game", "https://games.example/?seed=1#r=", ErrNoCode},
		{"two codes", code + "\n" + other, ErrSeveral},
		{"a code and a link", code + " " + Link("a", other), ErrSeveral},
		{"two links", Link("a", code) + " " + Link("a", other), ErrSeveral},
		{"only the start", "fp1", ErrCutShort},
		{"cut short", code[:40] + "…", ErrCutShort},
		{"cut short in a message", code[:len(code)-3] + " thanks", ErrCutShort},
		{"a slip of the finger", code[:20] + "u" + code[21:], ErrDamaged},
		{"letters stuck to the end", code + "thanks", ErrDamaged},
		{"newer", Link("a", sealAs(sim.Version+1, "0000")), ErrNewer},
		{"a huge code", "fp1" + strings.Repeat("0", MaxCodeBytes), ErrTooLarge},
		{"a huge text", code + strings.Repeat(" ", MaxTextBytes), ErrTooLarge},
	} {
		if _, err := Verify(test.text); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}

// Every word of these texts starts a code that claims most of the rest. Find copies what it reads of
// a code, so work that grew with the square of the text would show in its allocations.
func TestFindIsLinearOnHostileText(t *testing.T) {
	for _, word := range []string{"fp1zzzz ", "fp17zzz ", "fp100zz ", "f ", "f p ", "fp1 ", "#r=", "%"} {
		work := func(bytes int) float64 {
			text := strings.Repeat(word, bytes/len(word))
			return testing.AllocsPerRun(1, func() { _, _ = Find(text) })
		}
		if perWord := work(MaxTextBytes/4) / float64(MaxTextBytes/4/len(word)); perWord > 3 {
			t.Errorf("%q: %.1f allocations a word", word, perWord)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, golden := range readGoldens(f) {
		f.Add("See " + wrap(Link("https://games.example/%7Eme", golden.Code), 30, "\n") + "!")
	}
	f.Fuzz(func(t *testing.T, text string) {
		code, err := Find(text)
		if err != nil {
			return
		}
		if again, err := Find(code); again != code || err != nil {
			t.Fatalf("found %q, and in that %q, %v", code, again, err)
		}
		checkOnlyEncoding(t, code)
	})
}

func BenchmarkFindInHostileText(b *testing.B) {
	text := strings.Repeat("fp17zzr ", MaxTextBytes/8)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		_, _ = Find(text)
	}
}
