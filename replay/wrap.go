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

// withoutEscapedBreaks is for a wrapped name that an address bar has escaped again. A space may be the
// name's own, so it goes only from inside a character, where it turns "%C3%AB" into "%C3%A%20B".
func withoutEscapedBreaks(name string) string {
	const space = "%20"
	name = strings.ReplaceAll(strings.ReplaceAll(name, "%0D", ""), "%0A", "")
	if len(name) > MaxLinkBytes { // it is nobody's name, and the search below would be slow
		return name
	}
	var joined string
	for i, piece := range strings.Split(name, space) {
		if i > 0 && hasWholeCharacters(joined) {
			joined += space
		}
		joined += piece
	}
	if !hasWholeCharacters(joined) {
		return name // a percent sign was the name's own, as in "100%%20Jo"
	}
	return joined
}

// hasWholeCharacters reports whether each percent sign starts an escape, and the escapes spell whole characters.
func hasWholeCharacters(escaped string) bool {
	plain := unescape(escaped)
	escapes := (len(escaped) - len(plain)) / 2 // each turns three bytes into one
	return escapes == strings.Count(escaped, "%") && utf8.ValidString(plain)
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
