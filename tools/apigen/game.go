package main

import (
	"errors"
	"fmt"
	"go/format"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// readers returns the game's types for some schemas, and a function that reads each. They use no
// reflection, which would make the game's module much larger. An object that is null or left out is the zero value.
func (a *api) readers(pkg string, names map[string]string) ([]byte, error) {
	code := fmt.Appendf(nil, "// %s\n\npackage %s\n\nimport %q\n", notice, pkg, module+"internal/game/online")
	for _, schema := range slices.Sorted(maps.Keys(names)) {
		s, name := a.schemas[schema], names[schema]
		if s == nil {
			return nil, fmt.Errorf("the game reads %s, which no route of the %s answers with", schema, pkg)
		}
		var fields, reads strings.Builder
		for _, m := range s.allMembers() {
			goType, read := a.reading(m, names)
			fmt.Fprintf(&fields, "%s %s %s\n", m.key, goType, lineComment(m.meaning))
			fmt.Fprintf(&reads, "%s: %s,\n", m.key, read)
		}
		code = fmt.Appendf(code, "\n// %s is the server's %s. %s\ntype %[1]s struct {\n%[4]s}\n", name, schema, strings.Join(strings.Fields(s.meaning), " "), &fields)
		code = fmt.Appendf(code, "\nfunc read%s(r online.Reader) %s {\nreturn %[2]s{\n%s}\n}\n", upperFirst(name), name, &reads)
	}
	if err := errors.Join(a.errs...); err != nil {
		return nil, err
	}
	return format.Source(code)
}

// reading returns a member's type in the game, and the expression that reads it.
func (a *api) reading(m member, names map[string]string) (goType, read string) {
	reader := "r"
	if m.optional {
		reader = "r.Optional()"
	}
	call := func(method string) string { return fmt.Sprintf("%s.%s(%q)", reader, method, m.key) }
	switch s := m.shape; {
	case s.kind == "string":
		return "string", call("Text")
	case s.kind == "boolean":
		return "bool", call("Bool")
	case s.kind == "integer" && m.isPointer && m.optional:
		return "*int", call("IntIfThere")
	case s.kind == "number", s.kind == "integer" && strings.HasSuffix(m.key, "Ms"): // the game's clock is a float64
		return "float64", call("Number")
	case s.goType.Kind() == reflect.Int64, s.goType.Kind() == reflect.Uint32: // an int of the game has 32 bits
		return s.goType.Kind().String(), s.goType.Kind().String() + "(" + call("Number") + ")"
	case s.kind == "integer":
		return "int", call("Int")
	case s.kind == "object" && names[s.name] != "":
		return names[s.name], fmt.Sprintf("online.Object(%s, %q, read%s)", reader, m.key, upperFirst(names[s.name]))
	case s.kind == "array" && names[s.item.name] != "":
		return "[]" + names[s.item.name], fmt.Sprintf("online.List(%s, %q, read%s)", reader, m.key, upperFirst(names[s.item.name]))
	}
	a.fail("the game cannot read %q: give its schema a name in gameReads", m.key)
	return "", ""
}

func lineComment(meaning string) string {
	if meaning == "" {
		return ""
	}
	return "// " + strings.Join(strings.Fields(meaning), " ")
}
