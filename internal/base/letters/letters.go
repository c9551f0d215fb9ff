// Package letters does the two jobs on text that need Unicode's large tables: folding it, and finding
// where a character ends.
//
// Libraries do them, except in a build with the tag "page". That is the game's module for browsers, which
// asks the browser instead and so saves players the download. A test in e2e/engines holds the two to the
// same answers for the characters of Unicode 15.0.
package letters

import (
	"strings"
	"unicode/utf8"
)

// Fold returns valid UTF-8 text without its letter case, style or width, and with accents apart from their
// letters. It takes each code point through NFKC, case folding and NFKD, and then puts the accents of each
// letter in Unicode's order, since keyboards differ in theirs.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return fold(text)
}

// FirstSize returns the size in bytes of a text's first character, as a reader counts them: a flag is one,
// and so is a letter with its accents. It is 0 for an empty text.
func FirstSize(text string) int { return firstSize(text) }
