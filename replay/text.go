package replay

// These stand in for package strings, which would link the Unicode tables into the wasm module.

func hasPrefix(text, start string) bool { return len(text) >= len(start) && text[:len(start)] == start }

// digitValue returns the position of char in digits, or -1.
func digitValue(digits string, char byte) int {
	for i := range len(digits) {
		if digits[i] == char {
			return i
		}
	}
	return -1
}
