package kit

import (
	"strings"

	"example.com/flappy/internal/base/letters"
	"example.com/flappy/internal/look/gfx"
)

// smallestLetters is how far a name may shrink and still be read. Past that it is shortened.
const smallestLetters = 0.8

// fittedNames remembers the latest names as their tags show them, since shortening one allocates.
type fittedNames struct {
	all  [2 * mostTags]fittedName
	next int
}

type fittedName struct {
	name  string
	ems   float64
	lines [2]string
}

// linesOf returns a name on one or two lines, for a tag that is so many ems wide.
func (f *fittedNames) linesOf(name string, ems float64) []string {
	for i := range f.all {
		if known := &f.all[i]; known.ems == ems && known.name == name {
			return known.lines[:]
		}
	}
	fitted := &f.all[f.next]
	*fitted, f.next = fittedName{name, ems, fitName(name, ems/smallestLetters)}, (f.next+1)%len(f.all)
	return fitted.lines[:]
}

// fitName breaks a name that is too wide at a space, with as many words on the first line as fit.
func fitName(name string, ems float64) [2]string {
	if emsOf(name) <= ems {
		return [2]string{name}
	}
	first, second, _ := strings.Cut(name, " ")
	for {
		word, rest, more := strings.Cut(second, " ")
		if !more || emsOf(first+" "+word) > ems {
			return [2]string{shorten(first, ems), shorten(second, ems)}
		}
		first, second = first+" "+word, rest
	}
}

// shorten ends a line that is too wide with an ellipsis, after one whole character at least.
func shorten(line string, ems float64) string {
	if emsOf(line) <= ems {
		return line
	}
	end := letters.FirstSize(line)
	for end < len(line) {
		next := end + letters.FirstSize(line[end:])
		if emsOf(line[:next]+"…") > ems {
			return strings.TrimSpace(line[:end]) + "…"
		}
		end = next
	}
	return line
}

func emsOf(text string) float64 {
	style := gfx.TextStyle{Size: 1}
	return style.Width(text)
}
