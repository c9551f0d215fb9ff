// Package text is the little string handling that the wasm module needs. Its equivalents in strings
// and strconv would bring Unicode and floating-point tables into every download.
package text

import (
	"math"
	"strconv"
)

// Lower puts ASCII letters in lower case.
func Lower(s string) string { return shift(s, 'A', 'a') }

// Upper puts ASCII letters in upper case.
func Upper(s string) string { return shift(s, 'a', 'A') }

func shift(s string, from, to byte) string {
	shifted := []byte(s)
	for i, char := range shifted {
		if char-from < 26 {
			shifted[i] = char - from + to
		}
	}
	return string(shifted)
}

// Trim removes ASCII spaces and control characters from both ends.
func Trim(s string) string {
	for s != "" && s[0] <= ' ' {
		s = s[1:]
	}
	for s != "" && s[len(s)-1] <= ' ' {
		s = s[:len(s)-1]
	}
	return s
}

// Shorten cuts s to at most the given number of characters, and marks the cut.
func Shorten(s string, chars int) string {
	for at := range s {
		if chars--; chars < 0 {
			return s[:at] + "…"
		}
	}
	return s
}

// Int writes a whole number.
func Int(n int) string { return strconv.Itoa(n) }

// Number writes a number with at most three decimals.
func Number(v float64) string {
	thousandths := int64(math.Abs(v)*1000 + 0.5)
	s := strconv.FormatInt(thousandths/1000, 10)
	if v < 0 && thousandths > 0 {
		s = "-" + s
	}
	if thousandths%1000 == 0 {
		return s
	}
	s += "." + strconv.FormatInt(1000+thousandths%1000, 10)[1:]
	for s[len(s)-1] == '0' {
		s = s[:len(s)-1]
	}
	return s
}

// ParseNumber reads a decimal number such as 12, -7.5 or .3, of at most 30 characters.
func ParseNumber(s string) (v float64, ok bool) {
	if len(s) > 30 {
		return 0, false
	}
	divisor, inFraction := 1.0, false
	for i, char := range []byte(s) {
		switch {
		case char >= '0' && char <= '9':
			v, ok = v*10+float64(char-'0'), true
			if inFraction {
				divisor *= 10
			}
		case char == '.' && !inFraction:
			inFraction = true
		case char == '-' && i == 0:
			divisor = -1
		case char != '+' || i > 0:
			return 0, false
		}
	}
	return v / divisor, ok
}
