package identity

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"

	"example.com/flappy/internal/base/names"
)

// innerI matches a capital I where a reader takes it for a small L, as in "AIex".
var innerI = regexp.MustCompile(`(\pL)I(\p{Ll})|(\p{Ll})I`)

// Likeness is the same for names that look alike, such as "Ana" with a Latin and a Cyrillic A.
//
// It is Unicode's "confusable skeleton" (TS 39), which replaces each character with the one that it looks like.
// ASCII characters are left as they are, or ordinary names such as Ian and Lan, or Marnie and Mamie, would count
// as one.
func (n Name) Likeness() string { return likeness(n.text) }

func likeness(name string) string {
	var plain strings.Builder
	for _, char := range norm.NFKD.String(name) {
		shape := string(char)
		if char > unicode.MaxASCII {
			shape = confusables.Skeleton(shape)
		}
		if shape == "l" && unicode.IsUpper(char) {
			shape = "I" // the skeleton writes both a capital I and a small L as "l"
		}
		plain.WriteString(shape)
	}
	text := plain.String()
	for innerI.MatchString(text) {
		text = innerI.ReplaceAllString(text, "${1}${3}l${2}")
	}
	return names.Key(text)
}

// unaccented replaces the letters that Unicode does not split into a base letter and an accent.
var unaccented = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe")

// SearchKey returns a text without letter case or accents, so that "tomas" finds "Tomás".
func SearchKey(text string) string {
	return unaccented.Replace(strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Mn, char) {
			return -1
		}
		return char
	}, names.Key(text)))
}
