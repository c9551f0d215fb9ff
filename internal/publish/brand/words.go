package brand

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/base/words/english"
	"example.com/flappy/internal/base/words/languages"
)

const maxSentenceBytes = 1000

// Sentences returns the brand's title and text in the form of a language, to lay over any other.
func (b *Brand) Sentences() string {
	var lines strings.Builder
	lines.WriteString("title = " + b.Title + "\n")
	for _, key := range slices.Sorted(maps.Keys(b.Text)) {
		lines.WriteString(key + " = " + b.Text[key] + "\n")
	}
	return lines.String()
}

// Catalogue returns the words of the brand's own language, for what is written before any player's is known.
func (b *Brand) Catalogue() *words.Catalogue {
	return languages.Catalogue(cmp.Or(b.Language, languages.English), b.Sentences())
}

// ParseLanguage returns the code of one of the game's languages, from a tag such as "es" or "pt_BR".
func ParseLanguage(typed string) (string, error) {
	code := languages.Match(typed)
	if code == "" {
		return "", fmt.Errorf("%.40q is not the code of one of the game's languages: choose from %s", typed, strings.Join(languages.Codes(), ", "))
	}
	return code, nil
}

// Template returns every sentence of a language, as the [text] table of a brand.toml.
func Template(language string) string {
	sentences := map[string]string{}
	for _, sentence := range words.Parse(english.Text() + languages.Text(language)) {
		sentences[sentence.Key] = sentence.Text
	}
	delete(sentences, "title")
	table, quote := []byte("[text]\n"), strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	for _, key := range slices.Sorted(maps.Keys(sentences)) {
		table = fmt.Appendf(table, "%s = \"%s\"\n", key, quote.Replace(sentences[key]))
	}
	return string(table)
}

var (
	place      = regexp.MustCompile(`\{[^{}]*\}`)
	pluralForm = regexp.MustCompile(`\.(zero|one|two|few|many|other)$`)

	englishSentences = sync.OnceValue(func() []words.Sentence { return words.Parse(english.Text()) })
)

// setText replaces a sentence. One that does not fit is left out and stops nothing, since it may have
// been written for an earlier version of the game.
func (r *reader) setText(typedKey, typed string) error {
	sentence := oneLine(typed)
	key, misfit := checkSentence(typedKey, sentence)
	switch {
	case misfit != nil:
		r.warn("%v", misfit)
	case len(sentence) > maxSentenceBytes:
		return fmt.Errorf("%s is over the limit of %d bytes: shorten it", key, maxSentenceBytes)
	case sentence != "":
		r.Text[key] = sentence
	}
	return nil
}

// checkSentence checks that a sentence can replace one of the game's, and returns its key as the game spells it.
// It may leave places out, but one that the game would not fill is refused.
func checkSentence(typedKey, sentence string) (key string, err error) {
	places := []string{"{title}"}
	form := pluralForm.FindString(typedKey)
	var keys []string
	for _, original := range englishSentences() {
		keys = append(keys, original.Key)
		stem, plural := strings.CutSuffix(original.Key, ".other")
		switch {
		case strings.EqualFold(original.Key, typedKey):
			key = original.Key
		case plural && strings.EqualFold(stem+form, typedKey) && form == "":
			err = fmt.Errorf("%s depends on a number, so it is left out: give %[1]s.one and %[1]s.other", stem)
			continue
		case plural && strings.EqualFold(stem+form, typedKey):
			key = stem + form
		default:
			continue
		}
		places = append(places, place.FindAllString(original.Text, -1)...)
	}
	if key == "" && err == nil {
		err = fmt.Errorf(`%.80q is not the key of a sentence, so it is left out: the nearest is %s, and "flappy brand text" lists them all`, typedKey, nearest(typedKey, keys))
	}
	if key == "" {
		return "", err
	}
	for _, used := range place.FindAllString(sentence, -1) {
		if !slices.Contains(places, used) {
			slices.Sort(places)
			return "", fmt.Errorf("%s has no place %.40q, so it is left out: use %s", key, used, strings.Join(slices.Compact(places), " or "))
		}
	}
	return key, nil
}
