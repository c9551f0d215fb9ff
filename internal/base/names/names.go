// Package names holds the rules for a player's name, which are the same in a link and on a server.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/flappy/internal/base/letters"
)

// The limits of a name.
const (
	MaxCharacters = 20  // as a reader counts them, so a flag or a letter with its accents is one
	MaxBytes      = 512 // twenty family emoji fit

	maxCharacterRunes = 12 // the longest emoji has ten; a tower of accents has more
)

// LuckyScore is the highest at which only their names tell two players apart. They may well fly the very
// same run, as do all who tap once and fall.
const LuckyScore = 1

// Tidy puts a name on one line with single spaces, and takes out what is not text or could act on
// the text around it. A name that is not [Visible] is none.
func Tidy(typed string) string {
	name := strings.Join(strings.Fields(strings.Map(dropUnwanted, typed)), " ")
	if !Visible(name) {
		return ""
	}
	return name
}

func dropUnwanted(char rune) rune {
	const noWidth, notText = "\u00ad\u200b\u2060\ufeff", "\ufffc\ufffd\ufffe\uffff"
	if !unicode.IsSpace(char) && unicode.In(char, unicode.Cc, unicode.Bidi_Control) || strings.ContainsRune(noWidth+notText, char) {
		return -1
	}
	return char
}

// TooLong reports whether a tidy name is over the limits.
func TooLong(name string) bool { return shorten(name) != name }

// Fit tidies a name that nobody can be asked to correct, and cuts it to the limits.
func Fit(typed string) string { return Tidy(shorten(Tidy(typed))) }

// shorten returns as many whole characters of a name as the limits allow.
func shorten(name string) string {
	if utf8.RuneCountInString(name) <= maxCharacterRunes {
		return name // as most are: too short to pass any limit
	}
	name = name[:min(len(name), MaxBytes+utf8.UTFMax)] // enough to tell whether a character ends at the limit
	end := 0
	for range MaxCharacters {
		next := end + letters.FirstSize(name[end:])
		if next > MaxBytes || utf8.RuneCountInString(name[end:next]) > maxCharacterRunes {
			break
		}
		end = next
	}
	return name[:end]
}
