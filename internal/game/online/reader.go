package online

import (
	"slices"

	"example.com/flappy/internal/base/text"
)

// Reader reads the members of a JSON object, and notes each required one that is not there. So JSON from
// something other than our server makes an answer unreadable, and never a zero. The functions that read the
// servers' answers with it are generated, in each client's answers.go.
type Reader struct {
	value    Value
	missing  *[]string
	optional bool
}

// Read makes a type of a value. The result is good only if no key is missing.
func Read[T any](value Value, read func(Reader) T) (result T, missing []string) {
	result = read(Reader{value: value, missing: &missing})
	return result, missing
}

// Optional returns a reader for a member that may be left out, and then reads as zero.
func (r Reader) Optional() Reader {
	r.optional = true
	return r
}

func (r Reader) member(key string) Value {
	at := slices.IndexFunc(r.value.Members, func(member Value) bool { return member.Key == key })
	if at >= 0 {
		return r.value.Members[at]
	}
	if !r.optional {
		*r.missing = append(*r.missing, key)
	}
	return Value{}
}

// Text reads a string.
func (r Reader) Text(key string) string { return r.member(key).Scalar }

// Number reads a number. Use it for a seed or a time, since an int may have only 32 bits.
func (r Reader) Number(key string) float64 {
	number, _ := text.ParseNumber(r.Text(key))
	return number
}

// Int reads a small whole number.
func (r Reader) Int(key string) int { return int(r.Number(key)) }

// IntIfThere reads a small whole number for which 0 and none are different.
func (r Reader) IntIfThere(key string) *int {
	if r.Text(key) == "" {
		return nil
	}
	number := r.Int(key)
	return &number
}

// Bool reads a boolean.
func (r Reader) Bool(key string) bool { return r.Text(key) == "true" }

// Object reads an object. Null gives the zero value.
func Object[T any](r Reader, key string, read func(Reader) T) (object T) {
	if value := r.member(key); len(value.Members) > 0 {
		object = read(Reader{value: value, missing: r.missing})
	}
	return object
}

// List reads an array of objects.
func List[T any](r Reader, key string, read func(Reader) T) (list []T) {
	for _, value := range r.member(key).Members {
		list = append(list, read(Reader{value: value, missing: r.missing}))
	}
	return list
}
