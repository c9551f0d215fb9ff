package main

import (
	"io"
	"strings"
	"unicode"
)

// inert replaces the control characters in a text, which a terminal would take for commands. The server refuses
// names that hold them, but another program may have written to its database.
func inert(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// inertStream wraps standard error, and makes all that is written to it [inert]. Error messages quote paths and
// arguments, which may hold any character.
type inertStream struct{ io.Writer }

func (s inertStream) Write(message []byte) (int, error) {
	lines := strings.Split(string(message), "\n")
	for i, line := range lines {
		lines[i] = inert(line)
	}
	if _, err := io.WriteString(s.Writer, strings.Join(lines, "\n")); err != nil {
		return 0, err
	}
	return len(message), nil
}
