package replay

import "strings"

// linkKey is what comes before a code in a link's fragment.
const linkKey = "#r="

// Link returns the address that opens a code in the game at page, which has no fragment.
func Link(page, code string) string { return page + linkKey + code }

// Find returns the code in a text as people paste or save it: alone, in a link or in a message, in
// any letter case, in quotes, or broken across lines. It does not check the code; [Decode] does.
func Find(text string) (string, error) {
	if len(text) > MaxTextBytes {
		return "", ErrTooLarge
	}
	var found string
	rest := simplify(text)
	if link := strings.Index(rest, linkKey); link >= 0 {
		rest = rest[link:] // the page's address may hold anything, even what looks like a code
	}
	for rest != "" {
		var word string
		word, rest = nextWord(rest)
		if len(word) > MaxCodeBytes {
			return "", ErrTooLarge
		}
		if !startsCode(word) {
			continue
		}
		word, rest = completeCode(word, rest)
		if found == "" {
			found = word
		} else if _, err := unseal(word); err == nil && word != found {
			return "", ErrSeveral
		}
	}
	if found == "" {
		return "", ErrNoCode
	}
	return found, nil
}

// simplify puts ASCII letters in lower case and undoes the percent escapes that mail programs put
// in links.
func simplify(text string) string {
	simple := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		char := lower(text[i])
		if char == '%' && i+2 < len(text) {
			const hex = "0123456789abcdef"
			high, low := strings.IndexByte(hex, lower(text[i+1])), strings.IndexByte(hex, lower(text[i+2]))
			if high >= 0 && low >= 0 {
				char, i = lower(byte(high<<4|low)), i+2
			}
		}
		simple = append(simple, char)
	}
	return string(simple)
}

// completeCode joins the following words to the start of a code, until it has the length that its
// header gives.
func completeCode(start, text string) (code, rest string) {
	joined := []byte(start)
	for length := headerChars; text != ""; {
		if length == headerChars && len(joined) >= headerChars {
			_, length = readHeader(string(joined[:headerChars]))
		}
		if len(joined) >= length {
			break
		}
		var word string
		word, text = nextWord(text)
		joined = append(joined, word...)
	}
	return string(joined), text
}

// nextWord returns the first run of letters and digits in a simplified text.
func nextWord(text string) (word, rest string) {
	start := 0
	for start < len(text) && !inWord(text[start]) {
		start++
	}
	end := start
	for end < len(text) && inWord(text[end]) {
		end++
	}
	return text[start:end], text[end:]
}

func startsCode(word string) bool {
	return len(word) > len(prefix) && word[:len(prefix)] == prefix && word[len(prefix)] <= '9'
}

func inWord(char byte) bool { return 'a' <= char && char <= 'z' || '0' <= char && char <= '9' }

func lower(char byte) byte {
	if 'A' <= char && char <= 'Z' {
		return char + 'a' - 'A'
	}
	return char
}
