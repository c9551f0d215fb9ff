package replay

import (
	"strconv"
	"strings"
)

// entry is a run as a text has it.
type entry struct {
	code, name, replaces string
	link                 int // is shared only by the runs of one counted link
	nameLost             bool
}

// findings is the runs of a text, and what its links have lost.
type findings struct {
	entries []entry
	cut     bool // a link is not whole
	missing int  // runs, as far as links count theirs
}

// scanner reads a text from key to key. A link is "counted" if it says how many runs it has. Then it
// also marks its end, and so shows whether it is whole.
type scanner struct {
	findings
	rest string

	inLink   bool // another site's "&r=" promises nothing
	promised bool // a code must come next
	open     bool // the last entry may still get a name

	counted     bool
	first, runs int // the counted link's first entry, and how many it says it has
}

func findEntries(text string) findings {
	s := scanner{rest: withoutMargins(text)}
	for {
		before, next, escaped, after := cutAtKey(s.rest, true)
		s.addCodes(before)
		if s.inLink && !s.counted && endsInPartOfAKey(before) {
			s.cut = true
			s.loseName()
		}
		s.rest, s.promised = after, false
		switch next {
		case endOfText:
			s.closeCutLink()
			return s.findings
		case addressKey, firstKey:
			s.closeCutLink()
			s.inLink, s.promised, s.open = next == firstKey, next == firstKey, false
		case runKey:
			s.promised, s.open = s.inLink, false
		case countKey:
			s.readCount()
		case nameKey:
			s.readName(escaped)
		case replacesKey:
			s.readReplaces()
		case endKey:
			s.closeLink()
		}
	}
}

func (s *scanner) addCodes(text string) {
	for _, code := range codesIn(text, s.promised) {
		link := len(s.entries)
		if s.counted {
			link = s.first
		}
		s.entries, s.open = append(s.entries, entry{code: code, link: link}), true
	}
}

func (s *scanner) last() *entry { return &s.entries[len(s.entries)-1] }

func (s *scanner) readCount() {
	if s.open && !s.counted {
		runs, _ := strconv.ParseUint(s.readWord("0123456789"), 10, 16) // if it was cut off, the end is missing too
		s.counted, s.first, s.runs = true, len(s.entries)-1, int(runs)
	}
}

func (s *scanner) readReplaces() {
	if s.open {
		marks := s.readWord(alphabet + "-")
		s.last().replaces = marks[:min(len(marks), maxMarks*(checksumChars+len("-")))]
	}
}

// readWord reads as long as it finds some characters, in any letter case and across lines. A space ends
// the word, unless the link goes on.
func (s *scanner) readWord(characters string) string {
	if value, next, _, _ := cutAtKey(s.rest, true); next.goesOn() && strings.TrimLeft(simplify(unwrap(value)), characters) == "" {
		s.rest = s.rest[len(value):]
		return simplify(unwrap(value))
	}
	var word []byte
	for ; s.rest != ""; s.rest = s.rest[1:] {
		if char := lower(s.rest[0]); strings.IndexByte(characters, char) >= 0 {
			word = append(word, char)
		} else if !isLineBreak(char) {
			break
		}
	}
	return string(word)
}

func (s *scanner) readName(escaped bool) {
	var name string
	if s.counted {
		name, s.rest = cutWholeName(s.rest, escaped)
	} else {
		name, s.rest = cutName(s.rest, escaped)
	}
	if s.open && s.last().name == "" {
		s.last().name = decodeName(name, escaped)
	}
	if name == "" && !s.counted {
		s.loseName()
	}
}

// loseName notes a cut after the last run, which may have had a name.
func (s *scanner) loseName() {
	if s.open && s.last().name == "" {
		s.last().nameLost, s.cut = true, true
	}
}

// closeCutLink closes a counted link whose end never came. Its last run may have lost its name, and
// would be passed on as a stranger's. So it stays only if it is all there is.
func (s *scanner) closeCutLink() {
	if !s.counted {
		return
	}
	if s.loseName(); s.last().nameLost && len(s.entries)-1 > s.first {
		s.entries = s.entries[:len(s.entries)-1]
	}
	s.cut = true
	s.closeLink()
}

func (s *scanner) closeLink() {
	if missing := s.runs - (len(s.entries) - s.first); s.counted && missing > 0 {
		s.cut, s.missing = true, s.missing+missing
	}
	s.counted, s.open = false, false
}

// codesIn returns the codes in a text with no keys. A short word such as "fp16" counts as a damaged code
// only where a link promised one.
func codesIn(text string, promised bool) (codes []string) {
	for i, code := range findCodes(text) {
		if i == 0 && promised || hasEnvelope(code) {
			codes = append(codes, code)
		}
	}
	switch {
	case codes != nil || !promised:
		return codes
	case len(text) <= len(prefix):
		return []string{prefix} // cut short
	}
	return []string{""} // no code
}

func hasEnvelope(code string) bool {
	if len(code) < headerChars+checksumChars {
		return false
	}
	_, length := readHeader(code)
	return length <= MaxCodeBytes
}
