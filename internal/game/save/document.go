package save

import (
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/base/text"
)

// formatVersion changes only when a key's meaning does. Adding a key needs no new version, because
// unknown keys are kept.
const (
	formatVersion = 1
	versionKey    = "flappy"
	maxNumber     = 1<<31 - 1
)

// document is one stored text. Its lines have the form "key=value", and the first gives the format's version.
type document struct {
	name    string
	fields  []field
	damaged bool // something in it could not be read
	newer   bool // a later version of the game wrote it, in a format that this one must not overwrite
}

type field struct{ key, value string }

func parseDocument(name, stored string) *document {
	const mostFields = 1000
	doc := &document{name: name}
	doc.setNumber(versionKey, formatVersion)
	for line := range strings.Lines(strings.TrimPrefix(stored, "\ufeff")) {
		key, value, found := strings.Cut(line, "=")
		if found && len(doc.fields) < mostFields {
			doc.set(strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value))
		} else if strings.TrimSpace(line) != "" {
			doc.damaged = true
		}
	}
	doc.newer = doc.number(versionKey) > formatVersion
	doc.setNumber(versionKey, formatVersion)
	return doc
}

func (d *document) String() string {
	var lines []byte
	for _, f := range d.fields {
		if f.value != "" {
			lines = append(lines, f.key+"="+f.value+"\n"...)
		}
	}
	return string(lines)
}

func (d *document) get(key string) string {
	for _, f := range d.fields {
		if f.key == key {
			return f.value
		}
	}
	return ""
}

// set changes a key's value, which must have no line break. A key with an empty value is not stored.
func (d *document) set(key, value string) {
	for i := range d.fields {
		if d.fields[i].key == key {
			d.fields[i].value = value
			return
		}
	}
	d.fields = append(d.fields, field{key, value})
}

// list returns the values of numbered keys. For the prefix "run-", those are "run-0", "run-1" and so on.
func (d *document) list(prefix string) (values []string) {
	for _, f := range d.fields {
		if f.isItem(prefix) && f.value != "" {
			values = append(values, f.value)
		}
	}
	return values
}

func (d *document) setList(prefix string, values []string) {
	d.fields = slices.DeleteFunc(d.fields, func(f field) bool { return f.isItem(prefix) })
	for i, value := range values {
		d.fields = append(d.fields, field{prefix + strconv.Itoa(i), value})
	}
}

func (f field) isItem(prefix string) bool {
	index, found := strings.CutPrefix(f.key, prefix)
	return found && index != "" && strings.Trim(index, "0123456789") == ""
}

func (d *document) setNumber(key string, value int) { d.set(key, strconv.Itoa(value)) }

// number returns a key's value as a whole number. If it is negative or junk, the result is 0 and the document
// is marked as damaged.
func (d *document) number(key string) int { return d.parseCount(d.get(key)) }

func (d *document) parseCount(value string) int {
	v, ok := text.ParseNumber(strings.TrimSpace(value))
	if ok && v >= 0 && v <= maxNumber && v == float64(int(v)) {
		return int(v)
	}
	d.damaged = d.damaged || value != ""
	return 0
}

// choice returns the option that a key's value names. If it names none, the result is the default option.
func (d *document) choice(key string, options []Option) Option {
	value := strings.ToLower(d.get(key))
	for _, option := range options {
		if option.Word == value {
			return option
		}
	}
	d.damaged = d.damaged || value != ""
	return options[0]
}
