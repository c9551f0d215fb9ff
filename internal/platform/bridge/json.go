package bridge

import "strconv"

// writer appends JSON, and allocates only to grow. Each value has a key, which is empty in an array.
type writer []byte

func (w *writer) raw(key, value string) {
	if n := len(*w); n > 0 && (*w)[n-1] != '{' && (*w)[n-1] != '[' {
		*w = append(*w, ',')
	}
	if key != "" {
		w.quote(key)
		*w = append(*w, ':')
	}
	*w = append(*w, value...)
}

func (w *writer) quote(s string) {
	const hex = "0123456789abcdef"
	*w = append(*w, '"')
	for _, char := range []byte(s) {
		if char < ' ' || char == '"' || char == '\\' {
			*w = append(*w, '\\', 'u', '0', '0', hex[char>>4], hex[char&15])
		} else {
			*w = append(*w, char)
		}
	}
	*w = append(*w, '"')
}

func (w *writer) object(key string) { w.raw(key, "{") }
func (w *writer) array(key string)  { w.raw(key, "[") }
func (w *writer) endObject()        { *w = append(*w, '}') }
func (w *writer) endArray()         { *w = append(*w, ']') }

func (w *writer) text(key, value string) {
	w.raw(key, "")
	w.quote(value)
}

func (w *writer) flag(key string, value bool) {
	w.raw(key, strconv.FormatBool(value))
}

func (w *writer) number(key string, value int64) {
	w.raw(key, "")
	*w = strconv.AppendInt(*w, value, 10)
}

// Object builds a JSON object of strings, ints and bools. The zero value has no members.
type Object struct{ members writer }

// Add adds a member.
func (o *Object) Add(name string, value any) { o.members.any(name, value) }

// JSON returns the object, or "" if it has no members.
func (o *Object) JSON() string {
	if len(o.members) == 0 {
		return ""
	}
	return "{" + string(o.members) + "}"
}

func (w *writer) any(key string, value any) {
	switch value := value.(type) {
	case string:
		w.text(key, value)
	case int:
		w.number(key, int64(value))
	case bool:
		w.flag(key, value)
	default:
		panic("only a string, an int or a bool can be sent")
	}
}
