package main

import (
	"reflect"
	"regexp"
	"strings"
)

const wordBytes = 4

// layout writes where each field of a struct lies. Its fields must be as large here as in the module.
func (s *script) layout(t reflect.Type) {
	s.line("\n// %s, in words of %d bytes.", t, wordBytes)
	s.line("export const %s_WORDS = %d;", upperSnake(t.Name()), t.Size()/wordBytes)
	s.offsets(upperSnake(t.Name()), t, 0)
}

func (s *script) offsets(prefix string, t reflect.Type, base uintptr) {
	for field := range t.Fields() {
		if name := prefix + "_" + upperSnake(field.Name); field.Type.Kind() == reflect.Struct {
			s.offsets(name, field.Type, base+field.Offset)
		} else {
			s.line("export const %s = %d;", name, (base+field.Offset)/wordBytes)
		}
	}
}

// properties returns the TypeScript for the fields of a struct as JSON.
func properties(t reflect.Type) (all []string) {
	for field := range t.Fields() {
		if field.IsExported() {
			all = append(all, lowerCamel(field.Name)+": "+typeOf(field.Type))
		}
	}
	return all
}

func typeOf(t reflect.Type) string {
	for _, value := range inJSON {
		if t == reflect.TypeOf(value) {
			return t.Name()
		}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return typeOf(t.Elem())
	case reflect.Slice, reflect.Array:
		return typeOf(t.Elem()) + "[]"
	case reflect.Struct:
		return "{" + strings.Join(properties(t), ", ") + "}"
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return t.Name() // "string", or a union that [script.constants] writes
	default:
		return "number"
	}
}

var (
	wordStart       = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	leadingCapitals = regexp.MustCompile(`^[A-Z]+`)
)

func upperSnake(name string) string {
	return strings.ToUpper(wordStart.ReplaceAllString(name, "${1}_$2"))
}
func lowerCamel(name string) string {
	return leadingCapitals.ReplaceAllStringFunc(name, strings.ToLower)
}
