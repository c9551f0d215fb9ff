package transfer

import (
	"hash/fnv"
	"strconv"
	"strings"
)

// A code is one word of small letters and digits, which chat programs leave alone:
//
//	"move", the version, the body's length, the body, a checksum of all that
//
// In the body, each byte that is not a small letter or a digit is written as the escape letter and two hex
// digits. So is the escape letter itself.
const (
	prefix         = "move"
	version        = '1'
	lengthDigits   = 6
	headerChars    = len(prefix) + 1 + lengthDigits
	checksumDigits = 8
	escape         = 'u' // no replay code has one, and those are most of a body

	// maxTextBytes leaves room for the longest best runs in every game, at every speed.
	maxTextBytes = 1 << 23
	hexDigits    = "0123456789abcdef"
)

// The reasons to refuse a code, as keys of the catalogue.
const (
	cutShort = "move.cut-short"
	damaged  = "move.damaged"
	newer    = "move.newer"
)

func encode(body string) string {
	var escaped []byte
	for _, char := range []byte(body) {
		if inWord(char) && char != escape {
			escaped = append(escaped, char)
		} else {
			escaped = append(escaped, escape, hexDigits[char>>4], hexDigits[char&15])
		}
	}
	code := prefix + string(version) + hex(uint32(len(escaped)), lengthDigits) + string(escaped)
	return code + checksum(code)
}

// find returns the letters and digits of a text from where a code starts, or "" if none does. A code
// may be in any letter case, and broken across lines.
func find(pasted string) string {
	pasted = strings.ToLower(pasted[:min(len(pasted), maxTextBytes)])
	for at := range len(pasted) {
		rest, found := strings.CutPrefix(pasted[at:], prefix)
		if !found || len(rest) < 1+lengthDigits {
			continue
		}
		if _, ok := parseHex(rest[:1+lengthDigits]); !ok {
			continue
		}
		var code []byte
		for _, char := range []byte(pasted[at:]) {
			if inWord(char) {
				code = append(code, char)
			}
		}
		return string(code)
	}
	return ""
}

// decode takes what [find] returned.
func decode(found string) (body, refusal string) {
	if found == "" {
		return "", cutShort
	}
	length, _ := parseHex(found[headerChars-lengthDigits : headerChars])
	end := headerChars + length
	switch {
	case len(found) < end+checksumDigits:
		return "", cutShort
	case found[end:end+checksumDigits] != checksum(found[:end]):
		return "", damaged
	case found[len(prefix)] != version:
		return "", newer
	}
	var plain []byte
	for at := headerChars; at < end; at++ {
		char := found[at]
		if char == escape {
			value, _ := parseHex(found[at+1 : at+3])
			char, at = byte(value), at+2
		}
		plain = append(plain, char)
	}
	return string(plain), ""
}

// checksum is FNV-1a, which changes whenever a single character does.
func checksum(code string) string {
	sum := fnv.New32a()
	_, _ = sum.Write([]byte(code)) // writing to a hash never fails
	return hex(sum.Sum32(), checksumDigits)
}

func hex(value uint32, digits int) string {
	written := strconv.FormatUint(uint64(value), 16)
	return strings.Repeat("0", max(0, digits-len(written))) + written
}

func parseHex(digits string) (value int, ok bool) {
	parsed, err := strconv.ParseUint(digits, 16, 31)
	return int(parsed), err == nil
}

func inWord(char byte) bool { return 'a' <= char && char <= 'z' || '0' <= char && char <= '9' }
