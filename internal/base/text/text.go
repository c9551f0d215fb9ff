// Package text reads and writes numbers, quotations and codes as a player sees them.
package text

import (
	"math"
	"strconv"
	"strings"
)

// Number writes a number below 10¹² with at most three decimals.
//
// It and [ParseNumber] do without strconv's floats, whose tables every player would have to download.
func Number(v float64) string {
	thousandths := int64(math.Round(math.Abs(v) * 1000))
	digits := strconv.FormatInt(thousandths/1000, 10)
	if fraction := thousandths % 1000; fraction != 0 {
		padded := strconv.FormatInt(1000+fraction, 10)[1:]
		digits += "." + strings.TrimRight(padded, "0")
	}
	if v < 0 && thousandths != 0 {
		return "-" + digits
	}
	return digits
}

// ParseNumber reads a decimal number such as 12, -7.5 or .3. It refuses the other forms that Go knows,
// such as "NaN" and "0x10". Up to 15 digits, it returns the nearest float. With more, it is right to 14
// digits or 22 decimals, whichever is less exact.
func ParseNumber(s string) (v float64, ok bool) {
	const mostDecimals = 22 // a float holds 10²² exactly, but not 10²³
	unsigned, negative := strings.CutPrefix(s, "-")
	if !negative {
		unsigned = strings.TrimPrefix(s, "+")
	}
	whole, decimals, _ := strings.Cut(unsigned, ".")
	if digits := whole + decimals; digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	decimals = strings.TrimRight(decimals[:min(len(decimals), mostDecimals)], "0")
	for _, digit := range whole + decimals {
		v = float64(v*10) + float64(digit-'0') // the first conversion makes every processor round alike
	}
	if math.IsInf(v, 0) {
		return 0, false
	}
	if negative {
		v = -v
	}
	return v / math.Pow10(len(decimals)), true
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

// Hyphenate divides a long code for a link. iMessage ends a link at a word of over 300 characters.
func Hyphenate(code string) string {
	const longestWord = 250
	var divided strings.Builder
	for ; len(code) > longestWord; code = code[longestWord:] {
		divided.WriteString(code[:longestWord] + "-")
	}
	return divided.String() + code
}
