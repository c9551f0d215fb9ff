package replay

import (
	"strings"
	"unicode/utf8"
)

// wrapping is what a program puts into a link when it breaks it across lines. A field of one line then
// turns each break into a space. The game itself writes none of these in a link.
const wrapping = "\r\n "

func isLineBreak(char byte) bool { return char == '\r' || char == '\n' }

// unwrap joins the pieces of a part of a link.
func unwrap(part string) string {
	return strings.Join(strings.FieldsFunc(part, func(char rune) bool { return strings.ContainsRune(wrapping, char) }), "")
}

// unwrapName keeps the spaces of a name with no escapes, since a program may have decoded its link.
func unwrapName(name string) string {
	joined := unwrap(name)
	if plain := unescape(joined); plain != joined && utf8.ValidString(plain) {
		return joined
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(name, "\r", ""), " \n", ""), "\n", "")
}

// withoutMargins takes the indent and a mail's quotation marks off each line.
func withoutMargins(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimLeft(line, " \t>")
	}
	return strings.Join(lines, "\n")
}

// continuesEscapes reports whether a word is the rest of a name that was wrapped at or inside an escape.
func continuesEscapes(name, word string) bool {
	joined := name + word
	for at := max(0, len(name)-len("%0")); at <= len(name); at++ {
		if _, size := firstByte(joined[at:]); size > 1 {
			return true
		}
	}
	return false
}
