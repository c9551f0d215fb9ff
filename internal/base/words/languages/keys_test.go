package languages_test

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/tools/testenv"
)

var (
	pluralForm = regexp.MustCompile(`\.(zero|one|two|few|many|other)$`)
	place      = regexp.MustCompile(`\{[^{}]*\}`)
	// quotedKey also finds a key's first part alone, to which code may add a word such as a refusal's code.
	quotedKey = regexp.MustCompile("[\"`]([a-z]+\\.[\\w.-]*)(?:[\"`]|\\$\\{)")
	saidKey   = regexp.MustCompile(`(?:[sS]ay(?:\.Text|\.Count)?[( ]|data-say[\w-]*=)"([a-z]+\.[\w.-]*\w)"`)
)

// sentencesOf returns a language's sentences by their keys, with the forms of a plural together.
func sentencesOf(t *testing.T, code string) map[string][]words.Sentence {
	t.Helper()
	sentences := map[string][]words.Sentence{}
	for _, sentence := range words.Parse(languages.Text(code)) {
		key := pluralForm.ReplaceAllString(sentence.Key, "")
		if slices.ContainsFunc(sentences[key], func(other words.Sentence) bool { return other.Key == sentence.Key }) {
			t.Errorf("%s has %s twice", code, sentence.Key)
		}
		sentences[key] = append(sentences[key], sentence)
	}
	return sentences
}

// placesOf leaves out the number of a form such as "one", which may be written as a word.
func placesOf(sentence words.Sentence) string {
	places := place.FindAllString(sentence.Text, -1)
	if form := pluralForm.FindString(sentence.Key); form != "" && form != ".other" {
		places = slices.DeleteFunc(places, func(name string) bool { return name == "{n}" })
	}
	slices.Sort(places)
	return strings.Join(slices.Compact(places), " ")
}

func TestTranslationsFitTheirEnglish(t *testing.T) {
	english := sentencesOf(t, languages.English)
	for _, code := range languages.Codes() {
		for key, forms := range sentencesOf(t, code) {
			if english[key] == nil {
				t.Errorf("%s has %s, which English does not", code, key)
				continue
			}
			original := english[key][len(english[key])-1]
			if last := forms[len(forms)-1]; last.Key != original.Key {
				t.Errorf("%s: the last form should be %s, not %s", code, original.Key, last.Key)
			}
			for _, form := range forms {
				if want := placesOf(words.Sentence{Key: form.Key, Text: original.Text}); form.Text == "" || placesOf(form) != want {
					t.Errorf("%s: %s = %s, but English has the places %q", code, form.Key, form.Text, want)
				}
			}
		}
	}
}

func TestThemesOwnLettersSpellWhatTheyShowInFiveLanguages(t *testing.T) {
	spelled := func(sentence words.Sentence) bool {
		_, all := gfx.AppendGlyphs(nil, place.ReplaceAllString(sentence.Text, ""))
		return all
	}
	english := sentencesOf(t, languages.English)
	for _, code := range []string{"es", "pt", "fr", "de"} {
		for key, forms := range sentencesOf(t, code) {
			for _, form := range forms {
				if original := english[key]; original != nil && spelled(original[0]) && len(place.ReplaceAllString(original[0].Text, "")) > 3 && !spelled(form) {
					t.Errorf("%s: %s = %s needs to be in capitals that the themes have", code, form.Key, form.Text)
				}
			}
		}
	}
}

// productSource returns all the code and pages that are not tests or built.
func productSource(t *testing.T) string {
	t.Helper()
	var all []byte
	project := os.DirFS("../../../..")
	for _, top := range []string{"cmd", "internal", "web"} {
		testenv.Check(t, fs.WalkDir(project, top, func(name string, _ fs.DirEntry, err error) error {
			if name == "web/dist" || name == "web/pages/bundles" {
				return fs.SkipDir
			}
			if slices.Contains([]string{".go", ".js", ".jsx", ".html", ".tmpl"}, path.Ext(name)) && !strings.HasSuffix(name, "_test.go") {
				all = append(all, testenv.Must(fs.ReadFile(project, name))...)
			}
			return err
		}))
	}
	return string(all)
}

func TestCodeAndEnglishHaveTheSameKeys(t *testing.T) {
	english, source := sentencesOf(t, languages.English), productSource(t)
	for _, match := range saidKey.FindAllStringSubmatch(source, -1) {
		if english[match[1]] == nil {
			t.Errorf("the code says %s, which English lacks", match[1])
		}
	}

	topics, unused := map[string]bool{}, maps.Clone(english)
	for key := range english {
		topic, _, _ := strings.Cut(key, ".")
		topics[topic] = true
	}
	delete(unused, "title")
	for _, match := range quotedKey.FindAllStringSubmatch(source, -1) {
		quoted := match[1]
		topic, rest, _ := strings.Cut(quoted, ".")
		switch {
		case strings.HasSuffix(quoted, ".") && (rest != "" || !startsAnotherPage(topic)):
			maps.DeleteFunc(unused, func(key string, _ []words.Sentence) bool { return strings.HasPrefix(key, quoted) })
		case topics[topic] && english[quoted] == nil && rest != "" && !isFileName(quoted):
			t.Errorf("the code names %s, which English lacks", quoted)
		default:
			delete(unused, quoted)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(unused)) {
		t.Errorf("nothing says %s", key)
	}
}

// startsAnotherPage reports whether a topic is named in the code only to pick out a page's sentences.
func startsAnotherPage(topic string) bool {
	return !strings.Contains("\n"+languages.ForPlayers(languages.English), "\n"+topic+".")
}

func isFileName(quoted string) bool {
	return slices.Contains([]string{".css", ".db", ".html", ".js", ".jsx", ".png", ".tmpl", ".wasm", ".yaml", ".csv", ".svg", ".ts"}, path.Ext(quoted))
}
