package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"example.com/flappy/internal/server"
)

// api is a server's description, with its types taken apart and its comments filled in.
type api struct {
	server.Description
	source     *source
	operations []operation
	schemas    map[string]*shape
	errs       []error
}

// operation is a route.
type operation struct {
	server.Route
	id, summary, details string
	query                []member
	body                 *shape            // nil if there is none
	content              map[string]*shape // of the answer, by media type; nil unless that is JSON
	meaning              string            // of the answer, unless the route says
}

const jsonType = "application/json"

func describe(description server.Description, source *source) (*api, error) {
	a := &api{Description: description, source: source, schemas: map[string]*shape{}}
	refusals := server.CommonRefusals
	for _, route := range description.Routes {
		a.operations = append(a.operations, a.operationOf(route))
		refusals = slices.Concat(refusals, route.Refusals)
	}
	refusal := a.shapeOf(reflect.TypeFor[server.Refusal]())
	code := refusal.members[slices.IndexFunc(refusal.members, func(m member) bool { return m.key == "code" })].shape
	for _, r := range refusals {
		if !slices.Contains(code.values, value{text: r.Code}) {
			code.values = append(code.values, value{text: r.Code})
		}
	}
	slices.SortFunc(code.values, func(a, b value) int { return cmp.Compare(a.text, b.text) })
	return a, errors.Join(a.errs...)
}

func (a *api) fail(format string, values ...any) {
	a.errs = append(a.errs, fmt.Errorf(format, values...))
}

func (a *api) operationOf(route server.Route) operation {
	// The runtime names a method value like "path/to/contest.(*api).join-fm".
	handler := runtime.FuncForPC(reflect.ValueOf(route.Handler).Pointer()).Name()
	handler = strings.NewReplacer("(*", "", ")", "", "-fm", "").Replace(handler)
	o := operation{Route: route, id: cmp.Or(route.Name, lowerFirst(handler[strings.LastIndex(handler, ".")+1:]))}
	comment := a.source.comments[handler]
	if comment == "" {
		a.fail("%s %s needs a method with a doc comment as its handler", route.Method, route.Path)
	}
	o.summary, o.details, _ = strings.Cut(strings.Replace(comment, ".\n\n", ". ", 1), ". ")
	o.summary = strings.TrimSuffix(o.summary, ".")

	o.query = a.parametersOf(route.Request)
	if body := a.shapeOf(route.Request); len(body.allMembers()) > 0 {
		o.body = body
	}
	content := map[string]reflect.Type{jsonType: route.Answer}
	if reply, ok := reflect.Zero(route.Answer).Interface().(server.Reply); ok {
		content = reply.Content()
	}
	o.content, o.meaning = map[string]*shape{}, a.source.comments[keyOf(route.Answer)]
	for mediaType, t := range content {
		if o.content[mediaType] = nil; t != nil {
			o.content[mediaType] = a.shapeOf(t)
			o.meaning = cmp.Or(o.content[mediaType].meaning, o.meaning)
		}
	}
	if o.meaning == "" && len(route.Successes) == 0 {
		a.fail("%v needs a doc comment, which says what %s answers", route.Answer, route.Path)
	}
	return o
}

// hasID reports whether the path has an {id}, which is always a whole number.
func (o operation) hasID() bool { return strings.Contains(o.Path, "{id}") }

// schemaNames leaves out the structs that have only parameters.
func (a *api) schemaNames() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(a.schemas)), func(name string) bool {
		return a.schemas[name].kind == "object" && len(a.schemas[name].allMembers()) == 0
	})
}
