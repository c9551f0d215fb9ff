//go:build unix

package engines

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/rangetable"

	"example.com/flappy/internal/base/letters"
	"example.com/flappy/tools/testenv"
)

// askThePage calls the module's imports as the module does, on each of the texts that the server lists.
const askThePage = `(async () => {
	const memory = new ArrayBuffer(1 << 16), bytes = new Uint8Array(memory), into = 1 << 15;
	const calls = (await import("/text.js")).textImports(() => memory);
	const encoder = new TextEncoder(), decoder = new TextDecoder("utf-8", { ignoreBOM: true });
	return (await (await fetch("/texts")).json()).map((text) => {
		const size = encoder.encodeInto(text, bytes).written, sizes = [];
		for (let at = 0; at < size; at += sizes.at(-1)) sizes.push(calls.firstSize(at, size - at));
		return { sizes, folded: decoder.decode(bytes.subarray(into, into + calls.fold(0, size, into, into))) };
	});
})()`

type lettersAnswer struct {
	Sizes  []int // of each character
	Folded string
}

func askTheLibraries(text string) lettersAnswer {
	answer := lettersAnswer{Folded: letters.Fold(text)}
	for text != "" {
		size := letters.FirstSize(text)
		answer.Sizes, text = append(answer.Sizes, size), text[size:]
	}
	return answer
}

func TestLettersAreTheLibraries(t *testing.T) {
	testenv.OnlyInCI(t)
	texts := textsToCompare()
	files := http.NewServeMux()
	files.Handle("/", http.FileServerFS(os.DirFS("../../web/src")))
	files.HandleFunc("/empty", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<!doctype html>")) })
	files.HandleFunc("/texts", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(texts) })
	s := httptest.NewServer(files)
	t.Cleanup(s.Close)

	for name, start := range map[string]func(*testing.T, float64) engine{"chromium": startChromium, "firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			b := tab{t, start(t, 1)}
			testenv.Check(t, b.engine.navigate(s.URL+"/empty"))
			answers := value[[]lettersAnswer](b, askThePage)
			for i, text := range texts {
				got, want := answers[i], askTheLibraries(text)
				if got.Folded != want.Folded {
					t.Errorf("%+q folds to %+q, want %+q", text, got.Folded, want.Folded)
				}
				if !slices.Equal(got.Sizes, want.Sizes) {
					t.Errorf("%+q has characters of %v bytes, want %v", text, got.Sizes, want.Sizes)
				}
			}
		})
	}
}

// textsToCompare has every character of Unicode 15.0, real names, and random mixtures of what is hard.
//
// Browsers follow later versions of Unicode, so two kinds of text are not held to the same answers:
//   - Later characters, which the libraries take for plain signs.
//   - The few old characters that now join their neighbours differently. Some 660 signs such as ★ no longer join
//     an emoji through U+200D, nor does U+11A3A join the next letter. A browser then counts one character more.
func textsToCompare() []string {
	texts := []string{
		"", "\ufeffAna", "ΟΔΌΣ Οδός", "Straße ẞ İıIi", "Nguyễn Việt", "ｶﾞｷﾞ 한글 ㅠㅠ", "محمّد", "שָׁלוֹם", "น้ำ ນ້ຳ", "a\r\nb",
		"लक्ष्मी श्रीकृष्ण", "ক্ষ্মী", "ശ്രീ", "క్ష్మి", "ශ්\u200dරී", "ស្រី", "သင်္ဘော", "क्\u200dष", "🇧🇷🇯🇵🇩", "👨‍👩‍👧‍👦👍🏽1️⃣❤️‍🔥",
		"🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f", "a" + strings.Repeat("\u0301\u0323", 20),
	}
	ofNames := []rune(strings.Join(texts, ""))
	var all, marks, changing []rune
	rangetable.Visit(rangetable.Assigned("15.0.0"), func(char rune) {
		if unicode.In(char, unicode.Cs, unicode.Co) {
			return
		}
		all = append(all, char)
		if unicode.IsMark(char) {
			marks = append(marks, char)
		} else if letters.Fold(string(char)) != string(char) && !unicode.In(char, unicode.Han, unicode.Hangul) {
			changing = append(changing, char)
		}
	})
	for some := range slices.Chunk(all, 16) {
		texts = append(texts, string(some))
	}
	random := rand.New(rand.NewPCG(1, 1))
	pools := [][]rune{all, marks, marks, changing, changing, ofNames}
	for range 3000 {
		var text []rune
		for range 8 {
			pool := pools[random.IntN(len(pools))]
			text = append(text, pool[random.IntN(len(pool))])
		}
		texts = append(texts, string(text))
	}
	return texts
}
