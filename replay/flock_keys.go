package replay

import (
	"strings"
	"unicode"

	"example.com/flappy/internal/base/names"
)

// key is what divides a text that holds links.
type key int

const (
	endOfText   key = iota
	addressKey      // a link begins, though the line break before it may have been lost
	firstKey        // a link's first code follows
	runKey          // a later one does
	countKey        // the number of the link's runs follows
	nameKey         // the name of the run before it follows
	replacesKey     // that run's [Member.Replaces] follows
	endKey          // a counted link ends
)

// goesOn reports whether a key belongs to the link that came before it.
func (k key) goesOn() bool { return k != endOfText && k != addressKey && k != firstKey }

var keys = [...]struct {
	spelling string
	key      key
}{
	{"http://", addressKey}, {"https://", addressKey}, {linkKey, firstKey},
	{"&r=", runKey}, {"&of=", countKey}, {"&n=", nameKey}, {"&was=", replacesKey}, {"&end", endKey},
	{"&amp;r=", runKey}, {"&amp;of=", countKey}, {"&amp;n=", nameKey}, {"&amp;was=", replacesKey}, {"&amp;end", endKey},
}

// cutAtKey splits a text around its first key. The key is escaped if its whole link was, as inside
// another address.
func cutAtKey(text string, mayBeEscaped bool) (before string, found key, escaped bool, after string) {
	for i := range len(text) {
		if found, size := keyAt(text[i:], mayBeEscaped || text[i] == '&'); found != endOfText {
			return text[:i], found, text[i] == '%', text[i+size:]
		}
	}
	return text, endOfText, false, ""
}

// keyAt returns the key that a text starts with, and its size there. It may be in any letter case, and
// broken across lines. At the very end, it may have lost its equals sign.
func keyAt(text string, mayBeEscaped bool) (found key, size int) {
	for _, known := range &keys {
		rest := known.spelling
		for size = 0; rest != "" && size < len(text); {
			char, charSize := firstByte(text[size:])
			if size > 0 && (isLineBreak(char) || text[size] == ' ' && text[0] == '&') {
				size += charSize
				continue
			}
			if lower(char) != rest[0] || charSize > 1 && !mayBeEscaped {
				break
			}
			size, rest = size+charSize, rest[1:]
		}
		if rest == "" || rest == "=" && size == len(text) {
			return known.key, size
		}
	}
	return endOfText, 0
}

// endsInPartOfAKey reports whether the link that a text starts in was cut within a key.
func endsInPartOfAKey(text string) bool {
	link := firstWord(text)
	at := strings.LastIndexByte(link, '&')
	for _, known := range &keys {
		if at >= 0 && strings.HasPrefix(known.spelling, link[at:]) {
			return true
		}
	}
	return false
}

func firstWord(text string) string {
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end]
	}
	return text
}

// cutWholeName splits a counted link after the name that it starts with. A name that the link does not
// go on from is not whole, and "" is returned for it.
func cutWholeName(text string, escaped bool) (name, after string) {
	name, next, _, _ := cutAtKey(text, escaped)
	if !next.goesOn() {
		whole, _, goesOn := strings.Cut(firstWord(name), "&")
		if !goesOn {
			return "", text
		}
		name = whole
	}
	return unwrapName(name), text[len(name):]
}

// cutName splits a link with no count after the name that it starts with. Where nothing of the link
// follows, the sentence around it may.
func cutName(text string, escaped bool) (name, after string) {
	name, after = cutNameWord(text, escaped)
	for {
		more, rest := cutNameWord(strings.TrimLeft(after, wrapping), escaped)
		if next, _ := keyAt(rest, escaped); more == "" || next != runKey && !continuesEscapes(name, more) || len(codesIn(more, false)) > 0 {
			break
		}
		name, after = name+more, rest
	}
	if next, _ := keyAt(strings.TrimLeft(after, wrapping), escaped); next != runKey {
		name = withoutSentence(name)
	}
	return name, after
}

// cutNameWord splits a text at the first space, key or sign that no name in a link has.
func cutNameWord(text string, escaped bool) (word, after string) {
	end := 0
	for ; end < len(text) && text[end] > ' ' && !strings.ContainsRune("&#\"<>`|", rune(text[end])); end++ {
		if found, _ := keyAt(text[end:], escaped); found != endOfText {
			break
		}
	}
	return text[:end], text[end:]
}

// withoutSentence takes off the punctuation that follows a name. The game escapes a name's own.
func withoutSentence(name string) string {
	endsName := func(char rune) bool { return unicode.IsPunct(char) && !strings.ContainsRune("%-_.'()", char) }
	if end := strings.IndexFunc(name, endsName); end >= 0 {
		name = name[:end]
	}
	const trailing = "-_.'(~"
	name = strings.TrimRight(name, trailing)
	if strings.Count(name, ")") > strings.Count(name, "(") {
		name = strings.TrimRight(name, trailing+")")
	}
	for _, stop := range [...]string{"。", "、", "，"} { // an address bar has escaped these
		name = strings.TrimSuffix(name, escape(stop))
	}
	return name
}

// decodeName takes a plus sign for a space, as forms write it, and drops half an escape at the end.
func decodeName(name string, escapedTwice bool) string {
	if escapedTwice {
		name = unescape(name)
	}
	name = withoutEscapedBreaks(name)
	if at := strings.LastIndexByte(name, '%'); at >= 0 && at+len("%00") > len(name) {
		name = name[:at]
	}
	return names.Fit(unescape(strings.ReplaceAll(name, "+", " ")))
}
