package bridge

import (
	"strings"

	"example.com/flappy/internal/base/text"
)

// Separator ends each field of a message. The page keeps it out of the fields.
const Separator = "\x00"

// Message is what is left of an event or an answer. Each method takes one field.
type Message struct{ name, rest string }

// Expect panics unless something holds of the message.
func (m *Message) Expect(holds bool) {
	if !holds {
		panic("malformed message: " + m.name)
	}
}

// More reports whether a field is left.
func (m *Message) More() bool { return m.rest != "" }

// Text takes a string.
func (m *Message) Text() string {
	field, rest, found := strings.Cut(m.rest, Separator)
	m.Expect(found)
	m.rest = rest
	return field
}

// Number takes a number.
func (m *Message) Number() float64 {
	number, ok := text.ParseNumber(m.Text())
	m.Expect(ok)
	return number
}

// Int is for numbers that fit in 32 bits. A seed or a time does not: convert it from number.
func (m *Message) Int() int {
	number := m.Number()
	m.Expect(number == float64(int32(number)))
	return int(number)
}

// Flag takes a boolean.
func (m *Message) Flag() bool {
	field := m.Text()
	m.Expect(field == "true" || field == "false")
	return field == "true"
}
