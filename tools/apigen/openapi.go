package main

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/flappy/internal/server"
)

func (a *api) openAPI() ([]byte, error) {
	var paths, credentials, schemas mapping
	for _, o := range a.operations {
		if !slices.Contains(paths, any(o.Path)) {
			paths = paths.with(o.Path, a.path(o.Path))
		}
		for _, c := range o.Credentials {
			if c != server.NoCredential && !slices.Contains(credentials, any(c.Name)) {
				credentials = credentials.with(c.Name, mapping{"type", "http", "scheme", "bearer", "description", c.Description})
			}
		}
	}
	for _, name := range a.schemaNames() {
		schemas = schemas.with(name, definition(a.schemas[name]).with("description", meaningOf(a.schemas[name])))
	}
	text, err := yaml.Dump(node(mapping{
		"openapi", "3.0.3",
		"info", mapping{"title", a.Title, "version", "1", "description", a.Introduction},
		"servers", []any{mapping{"url", "../..", "description", "Relative to this file, so it holds under any path behind a proxy."}},
		"paths", paths,
		"components", mapping{"securitySchemes", credentials, "responses", commonResponses(), "schemas", schemas},
	}), yaml.WithV4Defaults(), yaml.WithLineWidth(120))
	return append([]byte("# "+notice+"\n"), text...), err
}

func (a *api) path(path string) (methods mapping) {
	for _, o := range a.operations {
		if o.Path == path {
			methods = methods.with(strings.ToLower(o.Method), mapping{"operationId", o.id, "summary", o.summary}.
				with("description", o.details).with("security", o.security()).with("parameters", o.parameters()).
				with("requestBody", o.requestBody()).with("responses", o.responses()))
		}
	}
	return methods
}

func (o operation) security() (choices []any) {
	for _, credential := range o.Credentials {
		if credential == server.NoCredential {
			choices = append(choices, mapping{})
		} else {
			choices = append(choices, mapping{credential.Name, []any{}})
		}
	}
	return choices
}

func (o operation) parameters() (list []any) {
	if o.hasID() {
		list = append(list, mapping{"name", "id", "in", "path", "required", true, "schema", mapping{"type", "integer"}})
	}
	for _, m := range o.query {
		meaning := m.meaning
		if most := m.tag.Get("cap"); most != "" {
			meaning = strings.TrimSpace(fmt.Sprintf("%s More than %s is taken as %[2]s.", meaning, most))
		}
		if m.shape.kind == "integer" {
			m.tag += ` min:"0"` // unless it has one, since the first counts
		}
		m.meaning = ""
		list = append(list, mapping{"name", m.key, "in", "query"}.with("required", !m.optional).with("description", meaning).with("schema", memberSchema(m)))
	}
	return list
}

func (o operation) requestBody() mapping {
	if o.body == nil {
		return nil
	}
	limit, _ := server.BodyLimit(o.Request)
	meaning := ""
	if o.body.name == "" { // a schema has its own description
		meaning = o.body.meaning
	}
	return mapping{"description", strings.TrimSpace(fmt.Sprintf("%s At most %d KB.", meaning, limit>>10))}.
		with("required", slices.ContainsFunc(o.body.allMembers(), func(m member) bool { return !m.optional })).
		with("content", mapping{jsonType, mapping{"schema", schema(o.body)}})
}

func (o operation) responses() (responses mapping) {
	var content mapping
	for _, mediaType := range slices.Sorted(maps.Keys(o.content)) {
		media := mapping{}
		if s := o.content[mediaType]; s != nil {
			media = media.with("schema", schema(s))
		}
		content = append(content, mediaType, media)
	}
	successes := o.Successes
	if successes == nil {
		successes = []server.Success{{Status: http.StatusOK, Meaning: o.meaning}}
	}
	for _, success := range successes {
		responses = responses.with(strconv.Itoa(success.Status), mapping{"description", success.Meaning, "content", content})
	}
	if o.Answer.Implements(reflect.TypeFor[http.Handler]()) { // it is a [server.File]
		responses = responses.with("304", mapping{"description", "It has not changed since the answer whose `ETag` is in `If-None-Match`."})
	}
	byStatus := map[int][]server.Refusal{}
	for _, refusal := range o.Refusals {
		byStatus[refusal.Status] = append(byStatus[refusal.Status], refusal)
	}
	for _, status := range slices.Sorted(maps.Keys(byStatus)) {
		responses = responses.with(strconv.Itoa(status), refused(listRefusals(byStatus[status]), nil))
	}
	return append(responses, "429", reference("responses", "RateLimited"), "503", reference("responses", "Unavailable"), "default", reference("responses", "Refused"))
}

func commonResponses() mapping {
	retry := mapping{"Retry-After", mapping{"required", true, "description", "Seconds to wait.", "schema", mapping{"type", "integer"}}}
	var all []string
	for _, refusal := range server.CommonRefusals {
		all = append(all, fmt.Sprintf("- `%s` (%d): %s", refusal.Code, refusal.Status, refusal.Message))
	}
	return mapping{
		"RateLimited", refused(listRefusals([]server.Refusal{server.ErrTooFast}), retry),
		"Unavailable", refused(listRefusals([]server.Refusal{server.ErrUnavailable, server.ErrBusy}), retry),
		"Refused", refused("Beside its own refusals, any route may give these:\n\n"+strings.Join(all, "\n"), nil),
	}
}

func listRefusals(refusals []server.Refusal) string {
	var lines []string
	for _, refusal := range refusals {
		lines = append(lines, "`"+refusal.Code+"`: "+refusal.Message)
	}
	if len(lines) == 1 {
		return lines[0]
	}
	return "- " + strings.Join(lines, "\n- ")
}

func refused(meaning string, headers mapping) mapping {
	return mapping{"description", meaning}.with("headers", headers).with("content", mapping{jsonType, mapping{"schema", reference("schemas", "Refusal")}})
}

func reference(section, name string) mapping {
	return mapping{"$ref", "#/components/" + section + "/" + name}
}

// meaningOf adds a list of the values that have comments.
func meaningOf(s *shape) string {
	list := ""
	for _, v := range s.values {
		if v.meaning != "" {
			list += "\n- `" + v.text + "`: " + v.meaning
		}
	}
	return strings.TrimSpace(s.meaning + "\n" + list)
}

func schema(s *shape) mapping {
	if s.name != "" {
		return reference("schemas", s.name)
	}
	return definition(s)
}

func definition(s *shape) mapping {
	var values, parts, required []any
	var properties, item mapping
	for _, v := range s.values {
		values = append(values, v.text)
	}
	for _, part := range s.parts {
		parts = append(parts, schema(part))
	}
	for _, m := range s.members {
		if properties = properties.with(m.key, memberSchema(m)); !m.optional {
			required = append(required, m.key)
		}
	}
	if s.item != nil {
		item = schema(s.item)
	}
	return mapping{"type", s.kind}.with("format", s.format).with("enum", values).with("items", item).
		with("allOf", parts).with("required", required).with("properties", properties)
}

// memberSchema adds what the member's comment and tags say.
func memberSchema(m member) mapping {
	var more mapping
	least, most := "minimum", "maximum"
	if m.shape.kind == "array" {
		least, most = "minItems", "maxItems"
	}
	for _, tag := range [][2]string{{"min", least}, {"max", most}, {"default", "default"}, {"example", "example"}} {
		if text, ok := m.tag.Lookup(tag[0]); ok {
			more = append(more, tag[1], literal(text, m.shape.kind))
		}
	}
	if m.shape.name == "" {
		m.meaning = cmp.Or(m.meaning, m.shape.meaning)
	}
	more = more.with("nullable", m.nullable).with("description", m.meaning)
	if m.shape.name != "" && more != nil {
		return append(mapping{"allOf", []any{schema(m.shape)}}, more...) // nothing may stand beside a $ref
	}
	return append(schema(m.shape), more...)
}

// literal reads the value of a tag.
func literal(text, kind string) any {
	if number, err := strconv.ParseInt(text, 10, 64); err == nil && kind != "string" {
		return number
	}
	if kind == "boolean" {
		return text == "true"
	}
	return text
}
