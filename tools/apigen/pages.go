package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/server"
)

// declarations returns the types against which tsc checks web/pages: one for each schema, and
// Routes, which pages/shared/api.js reads.
func (a *api) declarations() []byte {
	text := []byte("// " + notice + "\n")
	for _, name := range a.schemaNames() {
		text = fmt.Appendf(text, "\n%sexport type %s = %s;\n", jsDoc(a.schemas[name].meaning), name, scriptDefinition(a.schemas[name]))
	}
	var routes []string
	for _, o := range a.operations {
		if path, inAPI := strings.CutPrefix(o.Path, "/api/v1/"); inAPI {
			answer := "never"
			if s := o.content[jsonType]; s != nil {
				answer = scriptType(s)
			}
			routes = append(routes, fmt.Sprintf("%s%q: %s", jsDoc(o.summary+"."), o.Method+" "+path, object("fields: "+o.fields(), "answer: "+answer)))
		}
	}
	return fmt.Appendf(text, "\nexport type Routes = %s;\n", object(routes...))
}

// fields joins the id in a request's path with its body, or if it has none, with its query.
func (o operation) fields() string {
	fields := &shape{kind: "object", members: o.query}
	if o.body != nil {
		fields = &shape{kind: "object", parts: []*shape{o.body}}
	}
	if o.hasID() {
		fields.members = slices.Concat([]member{{key: "id", shape: &shape{kind: "integer"}}}, fields.members)
	}
	return scriptType(fields)
}

func scriptType(s *shape) string {
	if s.name != "" {
		return s.name
	}
	return scriptDefinition(s)
}

func scriptDefinition(s *shape) string {
	var parts []string
	switch {
	case s.values != nil:
		for _, v := range s.values {
			parts = append(parts, strconv.Quote(v.text))
		}
		return strings.Join(parts, " | ")
	case s.kind == "integer":
		return "number"
	case s.kind == "array":
		return "Array<" + scriptType(s.item) + ">"
	case s.kind != "object":
		return s.kind
	}
	for _, part := range s.parts {
		parts = append(parts, scriptType(part))
	}
	var members []string
	for _, m := range s.members {
		key, kind := m.key, scriptType(m.shape)
		if m.optional {
			key += "?"
		}
		if m.nullable {
			kind += " | null"
		}
		members = append(members, jsDoc(m.meaning)+key+": "+kind)
	}
	if members != nil {
		parts = append(parts, object(members...))
	}
	return cmp.Or(strings.Join(parts, " & "), "Record<string, never>")
}

// object gives each member a line, so that two changes seldom conflict.
func object(members ...string) string {
	return "{\n  " + strings.ReplaceAll(strings.Join(members, ";\n"), "\n", "\n  ") + ";\n}"
}

// jsDoc returns a comment, which an editor shows wherever the thing is used.
func jsDoc(meaning string) string {
	if meaning == "" {
		return ""
	}
	return "/** " + strings.Join(strings.Fields(meaning), " ") + " */\n"
}

// constantsModule is for the hosts' pages. Each one's bundle keeps the constants that it uses.
func constantsModule(constants []server.Constant) []byte {
	text := []byte("// " + notice + "\n")
	for _, c := range constants {
		literal := string(server.Encode(c.Value))
		if strings.HasPrefix(literal, "[") {
			literal = "/** @type {const} */ (" + literal + ")"
		}
		text = fmt.Appendf(text, "\n%sexport const %s = %s;\n", jsDoc(c.Meaning), c.Name, literal)
	}
	return text
}
