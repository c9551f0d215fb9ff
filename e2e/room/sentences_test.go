package room_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/base/words/english"
)

// roomLanguage is a translation in which each sentence is its own key and places, as in
// «board.rank-all|rank:2|players:5». So the room reads what a screen claims, whatever the wording.
var roomLanguage = sync.OnceValue(func() *words.Catalogue {
	place := regexp.MustCompile(`\{([\w-]+)\}`)
	var text strings.Builder
	for _, sentence := range words.Parse(english.Text()) {
		if strings.Contains(sentence.Key, "made-up-name") {
			continue // it goes to a server
		}
		text.WriteString(sentence.Key + " = «" + strings.TrimSuffix(sentence.Key, ".other"))
		for _, found := range place.FindAllStringSubmatch(sentence.Text, -1) {
			text.WriteString("|" + found[1] + ":" + found[0])
		}
		text.WriteString("»\n")
	}
	return words.New("en", func(int) string { return "other" }, english.Text(), text.String())
})

// claim is one sentence, without its marks. A sentence in one of its places is a claim of its own.
type claim string

type claims []claim

// read adds the sentences of a text.
func (all claims) read(text string) claims {
	for {
		end := strings.Index(text, "»")
		start := strings.LastIndex(text[:max(0, end)], "«")
		if start < 0 {
			return all
		}
		all = append(all, claim(text[start+len("«"):end]))
		text = text[:start] + text[end+len("»"):]
	}
}

func claimsIn(text string) claims { return claims(nil).read(text) }

// find returns the first claim with one of some keys, or "".
func (all claims) find(keys ...string) claim {
	for _, c := range all {
		if slices.Contains(keys, c.key()) {
			return c
		}
	}
	return ""
}

func (all claims) has(keys ...string) bool { return all.find(keys...) != "" }

// mention reports whether any claim has one of some words in its key or its places.
func (all claims) mention(words ...string) bool {
	return slices.ContainsFunc(all, func(c claim) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(string(c), word) })
	})
}

func (c claim) key() string {
	key, _, _ := strings.Cut(string(c), "|")
	return key
}

func (c claim) text(place string) string {
	_, rest, _ := strings.Cut(string(c), "|"+place+":")
	value, _, _ := strings.Cut(rest, "|")
	return value
}

func (c claim) number(place string) int { return number(c.text(place)) }

// agrees reports whether a sentence has a number in a place, or has no such place.
func (c claim) agrees(place string, truth int) bool {
	return c.text(place) == "" || c.number(place) == truth
}

// number returns -1 for what is none.
func number(text string) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return -1
}
