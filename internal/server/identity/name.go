// Package identity tells players apart: by the name that they typed, and by the device that they play on.
package identity

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/flappy/internal/base/names"

	"golang.org/x/text/unicode/norm"
)

// NameError is the cause for which a name was refused, in words for a player.
type NameError string

func (e NameError) Error() string { return string(e) }

// Every error that [ParseName] returns is one of these.
const (
	ErrNameEmpty     NameError = "enter a name with at least one visible character"
	ErrNameTooLong   NameError = "the name is too long: use at most 20 characters"
	ErrNameCharacter NameError = "the name has a hidden or broken character: type it again"
)

// Name is a player's name, fit to be shown.
type Name struct {
	text string
	key  string
}

// StoredName returns a name as a database holds it, whether or not [ParseName] would still accept it.
func StoredName(text, key string) Name { return Name{text, key} }

func (n Name) String() string { return n.text }

// Key is the same for all spellings that count as one name.
func (n Name) Key() string { return n.key }

// ParseName tidies a name in any script, or returns a [NameError]. Names that differ only in letter
// case, width, spacing or invisible characters belong to one player.
func ParseName(typed string) (Name, error) {
	text := norm.NFC.String(names.Tidy(typed))
	switch {
	case strings.ContainsFunc(typed, isForbidden):
		return Name{}, ErrNameCharacter
	case names.TooLong(text):
		return Name{}, ErrNameTooLong
	case text == "":
		return Name{}, ErrNameEmpty
	}
	return Name{text, KeyOf(text)}, nil
}

// KeyOf returns the [Name.Key] of a name that has been tidied.
func KeyOf(text string) string { return norm.NFC.String(names.Key(text)) }

// isForbidden is true of control characters, which could change how the text around a name is shown, and of code
// points that are not characters. Line ends and direction marks are not forbidden, because keyboards and
// clipboards add them unasked. [names.Tidy] removes those.
func isForbidden(r rune) bool {
	if unicode.IsSpace(r) || strings.ContainsRune("\u061c\u200e\u200f", r) {
		return false
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point)
}
