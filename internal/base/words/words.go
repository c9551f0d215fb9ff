// Package words turns keys into the sentences that a player sees or hears.
//
// A language is a text of lines such as "race.beat = RACE: BEAT {score}". Each is a whole sentence,
// because word order differs between languages, and the names in braces are places to fill in. A line
// that starts with "#" is a note for translators.
package words

import (
	"slices"
	"strconv"
	"strings"
)

// Plural returns the Unicode CLDR category of a count in some language: "one", "other" and so on.
type Plural func(n int) string

// Catalogue is the sentences of one language.
type Catalogue struct {
	language  string
	plural    Plural
	sentences []Sentence // sorted by key. In TinyGo, each look into a map would allocate
}

// Sentence is a line of a language.
type Sentence struct{ Key, Text string }

// New reads texts, of which the later ones replace sentences of the earlier: English, then a
// translation, then a brand's own.
func New(language string, plural Plural, texts ...string) *Catalogue {
	c := &Catalogue{language: language, plural: plural}
	for _, source := range texts {
		for _, sentence := range Parse(source) {
			if at, found := c.search(sentence.Key); found {
				c.sentences[at] = sentence
			} else {
				c.sentences = slices.Insert(c.sentences, at, sentence)
			}
		}
	}
	return c
}

// Parse returns the sentences of a text, in its order.
func Parse(source string) (sentences []Sentence) {
	for line := range strings.Lines(strings.TrimPrefix(source, "\ufeff")) {
		if key, sentence, found := strings.Cut(strings.TrimSpace(line), "="); found && key != "" && key[0] != '#' {
			sentences = append(sentences, Sentence{strings.TrimSpace(key), strings.TrimSpace(sentence)})
		}
	}
	return sentences
}

// Language returns a tag such as "es".
func (c *Catalogue) Language() string { return c.language }

// Has reports whether there is a sentence for a key.
func (c *Catalogue) Has(key string) bool { return c.find(key) != key }

// Text returns a sentence with its places filled in from pairs of a name and a value. The place
// {title} is the game's name. An unknown key is returned as it is, to be noticed.
func (c *Catalogue) Text(key string, places ...string) string { return c.fill(c.find(key), places) }

// Count is [Catalogue.Text] for a sentence whose form depends on the number in its place {n}. The
// forms are stored under "key.one", "key.other" and so on.
func (c *Catalogue) Count(key string, n int, places ...string) string {
	form := key + "." + c.plural(n)
	if !c.Has(form) {
		form = key + ".other"
	}
	return c.Text(form, append([]string{"n", strconv.Itoa(n)}, places...)...)
}

func (c *Catalogue) find(key string) string {
	if at, found := c.search(key); found {
		return c.sentences[at].Text
	}
	return key
}

func (c *Catalogue) search(key string) (at int, found bool) {
	return slices.BinarySearchFunc(c.sentences, key, func(s Sentence, key string) int { return strings.Compare(s.Key, key) })
}

// fill goes through the sentence once, so that braces in a player's name stay as they are.
func (c *Catalogue) fill(sentence string, places []string) string {
	filled := ""
	for {
		before, rest, _ := strings.Cut(sentence, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			return filled + sentence
		}
		filled, sentence = filled+before+c.place(name, places), after
	}
}

func (c *Catalogue) place(name string, places []string) string {
	for i := 0; i+1 < len(places); i += 2 {
		if places[i] == name {
			return places[i+1]
		}
	}
	if name == "title" {
		return c.find("title")
	}
	return "{" + name + "}"
}
