//go:build !page

package letters

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/rangetable"
)

// known holds the only characters that are folded. Servers store folded names, so a name with a later
// character must not fold differently once the library has learnt of that character.
var known = rangetable.Assigned("15.0.0")

var caseless = cases.Fold()

func fold(text string) string {
	folded := make([]rune, 0, len(text))
	for _, char := range text {
		switch {
		case char <= unicode.MaxASCII:
			folded = append(folded, unicode.ToLower(char))
		case unicode.Is(known, char):
			folded = append(folded, []rune(norm.NFKD.String(caseless.String(norm.NFKC.String(string(char)))))...)
		default:
			folded = append(folded, char)
		}
	}
	sortAccents(folded)
	return string(folded)
}

// sortAccents does what norm.NFD would, except that NFD gives up after thirty accents in a row.
func sortAccents(text []rune) {
	for start := 0; start < len(text); start++ {
		end := start
		for end < len(text) && accentOrder(text[end]) > 0 {
			end++
		}
		slices.SortStableFunc(text[start:end], func(a, b rune) int { return cmp.Compare(accentOrder(a), accentOrder(b)) })
		start = end
	}
}

// accentOrder is Unicode's combining class, which is 0 for a character that never moves.
func accentOrder(char rune) uint8 {
	if char <= unicode.MaxASCII || !unicode.Is(known, char) {
		return 0
	}
	return norm.NFD.PropertiesString(string(char)).CCC()
}

func firstSize(text string) int {
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	return len(first)
}
