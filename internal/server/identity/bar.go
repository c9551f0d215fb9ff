package identity

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// BarKey is what a server keeps when a host bars a name. The bar refuses every name that has this key
// among its [Name.BarKeys].
//
// It is looser than [Name.Likeness], since a player whose name was barred will try to spell it another
// way. It ignores spaces, punctuation, letter case and the accents of European alphabets, and it sees
// through "Rud3name" and "Ruuudename". It keeps what tells ordinary names apart: a doubled letter (Ana and
// Anna), a number (Team 1 and Team 2), and the marks that other scripts spell with (ハナ and バナ).
func (n Name) BarKey() string { return bare(likeness(strings.ToUpper(n.text))) }

// BarKeys returns the keys of the bars that refuse a name. A bar of "Sam" refuses "Sam 🚀", but a bar of
// "Sam 🚀" leaves "Sam" free, since the emoji may be what was wrong with it.
func (n Name) BarKeys() []string {
	// Some letters pass for others only as capitals, and some only as they were typed.
	keys := []string{n.BarKey(), bare(n.Likeness())}
	for _, key := range keys {
		if plain := without(key, isPicture); plain != "" {
			keys = append(keys, plain)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// standIn matches digits and signs that stand for letters, which they can only be taken to do inside a word.
var (
	standIn        = regexp.MustCompile(`[a-z][013457@$!]+[a-z]`)
	standInLetters = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s", "!", "i")
)

// bare takes out of a likeness all that a bar ignores.
func bare(likeness string) string {
	text := withoutAccents(likeness)
	for standIn.MatchString(text) {
		text = standIn.ReplaceAllStringFunc(text, standInLetters.Replace)
	}
	if text = without(text, isSeparator); text == "" {
		return without(likeness, unicode.IsSpace) // the name is all punctuation, such as ":-)"
	}
	return withoutStretching(text)
}

func isSeparator(char rune) bool {
	return unicode.IsSpace(char) || unicode.In(char, unicode.P, unicode.Sm, unicode.Sc, unicode.Sk)
}

func isPicture(char rune) bool { return !unicode.In(char, unicode.L, unicode.M, unicode.N) }

func without(text string, unwanted func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, unwanted), "")
}

// withoutAccents takes a text whose accents stand apart from their letters. Those of Latin, Greek and
// Cyrillic share one block of Unicode, and other scripts have their own.
func withoutAccents(text string) string {
	return unaccented.Replace(without(text, func(char rune) bool { return '\u0300' <= char && char <= '\u036f' }))
}

// withoutStretching writes a letter once where it comes three or more times in a row.
func withoutStretching(text string) string {
	var short strings.Builder
	for rest := []rune(text); len(rest) > 0; {
		times := 1
		for times < len(rest) && rest[times] == rest[0] {
			times++
		}
		if times >= 3 && unicode.IsLetter(rest[0]) {
			short.WriteRune(rest[0])
		} else {
			short.WriteString(string(rest[:times]))
		}
		rest = rest[times:]
	}
	return short.String()
}
