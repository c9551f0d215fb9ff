package main

import (
	"go/token"
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/sim"
)

// shape is a type of JSON.
type shape struct {
	name    string // among the schemas; "" if it is written out wherever it is used
	meaning string
	goType  reflect.Type
	kind    string // as OpenAPI names it
	format  string

	values  []value  // of a string that has only these
	item    *shape   // of an array
	parts   []*shape // of an object: the structs that it embeds
	members []member // of an object: its own
}

// member is a member of an object, or a parameter.
type member struct {
	key, meaning       string
	shape              *shape
	optional, nullable bool
	isPointer          bool
	tag                reflect.StructTag
}

// allMembers includes those of the embedded structs.
func (s *shape) allMembers() (members []member) {
	for _, part := range s.parts {
		members = append(members, part.allMembers()...)
	}
	return append(members, s.members...)
}

var kinds = map[reflect.Kind]string{
	reflect.Bool: "boolean", reflect.String: "string", reflect.Float64: "number", reflect.Slice: "array", reflect.Struct: "object",
	reflect.Int: "integer", reflect.Int32: "integer", reflect.Int64: "integer", reflect.Uint32: "integer",
}

func keyOf(t reflect.Type) string { return t.PkgPath() + "." + t.Name() }

// schemaName names an exported type as Go does, and placeJSON as Place. Any other type has no name.
func schemaName(t reflect.Type) string {
	if t == reflect.TypeFor[network.JoinAddress]() {
		return "Address" // which in Go is the address that a server listens on
	}
	name, isJSON := strings.CutSuffix(t.Name(), "JSON")
	if !strings.HasPrefix(t.PkgPath(), module) || !isJSON && !token.IsExported(name) {
		return ""
	}
	return upperFirst(name)
}

func (a *api) shapeOf(t reflect.Type) *shape {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name := schemaName(t)
	if known := a.schemas[name]; known != nil {
		if known.goType != t {
			a.fail("%v and %v would both be the schema %s", known.goType, t, name)
		}
		return known
	}
	s := &shape{name: name, goType: t, kind: kinds[t.Kind()], meaning: a.source.comments[keyOf(t)], values: a.source.values[keyOf(t)]}
	if name != "" {
		a.schemas[name] = s
	}
	switch {
	case t == reflect.TypeFor[time.Time]():
		s.kind, s.format = "string", "date-time"
	case t == reflect.TypeFor[server.Date]():
		s.format = "date"
	case t == reflect.TypeFor[server.Game]():
		for _, game := range sim.Games() {
			s.values = append(s.values, value{text: game.String()})
		}
	case t.Kind() == reflect.Int64, t.Kind() == reflect.Uint32:
		s.format = "int64"
	case s.kind == "array":
		s.item = a.shapeOf(t.Elem())
	case s.kind == "object":
		a.addMembers(s)
	case s.kind == "":
		a.fail("%v has no form in JSON that can be described", t)
	}
	return s
}

func (a *api) addMembers(object *shape) {
	for field := range object.goType.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		_, isParameter := server.ParameterOf(field)
		switch {
		case field.Anonymous:
			if part := a.shapeOf(field.Type); len(part.allMembers()) > 0 {
				object.parts = append(object.parts, part)
			}
		case key == "-", isParameter, !field.IsExported():
		case key == "":
			a.fail("%v.%s needs a json tag", object.goType, field.Name)
		default:
			m := a.memberOf(object.goType, field, key)
			m.optional = slices.Contains([]string{"omitempty", "omitzero"}, options)
			// A request's pointer to a number or a boolean only tells one that is left out from a zero.
			m.nullable = m.isPointer && !m.optional && m.shape.kind == "object"
			object.members = append(object.members, m)
		}
	}
}

func (a *api) memberOf(owner reflect.Type, field reflect.StructField, key string) member {
	m := member{key: key, meaning: a.source.comments[keyOf(owner)+"."+field.Name], shape: a.shapeOf(field.Type), tag: field.Tag}
	m.isPointer = field.Type.Kind() == reflect.Pointer
	if list, ok := field.Tag.Lookup("enum"); ok {
		m.shape = &shape{kind: "string", goType: field.Type}
		for text := range strings.SplitSeq(list, ",") {
			m.shape.values = append(m.shape.values, value{text: text})
		}
	}
	return m
}

// parametersOf returns the query of a type of request.
func (a *api) parametersOf(request reflect.Type) (query []member) {
	for field := range request.Fields() {
		if field.Anonymous {
			query = append(query, a.parametersOf(field.Type)...)
		} else if parameter, ok := server.ParameterOf(field); ok {
			m := a.memberOf(request, field, parameter.Key)
			m.optional = field.Tag.Get("required") == ""
			query = append(query, m)
		}
	}
	return query
}
