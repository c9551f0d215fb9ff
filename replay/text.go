package replay

// These stand in for package strings, which would link the Unicode tables into the wasm module.

func hasPrefix(text, start string) bool { return len(text) >= len(start) && text[:len(start)] == start }

// index returns where part first occurs in text, or -1.
func index(text, part string) int {
	for i := range len(text) {
		if hasPrefix(text[i:], part) {
			return i
		}
	}
	return -1
}

// digitValue returns the position of char in digits, or -1.
func digitValue(digits string, char byte) int {
	for i := range len(digits) {
		if digits[i] == char {
			return i
		}
	}
	return -1
}
