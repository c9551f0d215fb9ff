package server

import (
	"net/http"
	"reflect"
	"slices"
	"strings"
)

// Route is one method on one path, with all that is needed both to serve it and to describe it.
// tools/apigen writes the OpenAPI files, the pages' types and the game's readers from the routes.
type Route struct {
	Method string
	Path   string // a pattern of [http.ServeMux]

	// Handler is the method that was given to [Handle]. Its name is the route's operationId, and
	// its doc comment is the route's description.
	Handler         any
	Request, Answer reflect.Type
	Name            string // if it is not the handler's

	Credentials []Credential // any one of them will do; none means that the route is open to all
	Successes   []Success    // the usual one first; none means 200
	Refusals    []Refusal    // apart from [CommonRefusals]

	serve Endpoint
}

// Success is a status that a route answers with, and what that means.
type Success struct {
	Status  int
	Meaning string
}

// Credential is a kind of key that a request carries as "Authorization: Bearer KEY".
type Credential struct{ Name, Description string }

// NoCredential stands among a route's credentials if it may also be used without a key.
var NoCredential Credential

// Description is a whole API.
type Description struct {
	Title, Introduction string
	Routes              []Route
	Constants           []Constant
}

// Constant is a value of the server's that its pages need too.
type Constant struct {
	Name    string // as JavaScript spells it
	Value   any
	Meaning string
}

// Nothing is the request of a route that has no query and no body.
type Nothing struct{}

// Handle makes a route, such as "GET /api/v1/scores", of a typed handler. The handler is given the
// request's query and body in a struct (see [Parameter]). What it returns is sent as JSON, unless it is a [Reply].
func Handle[In, Out any](pattern string, handler func(*Request, In) (Out, error)) Route {
	method, path, _ := strings.Cut(pattern, " ")
	route := Route{Method: method, Path: path, Handler: handler, Request: reflect.TypeFor[In](), Answer: reflect.TypeFor[Out]()}
	form := formOf(route.Request)
	route.serve = func(r *Request) error {
		var sent In
		if err := form.read(r, &sent); err != nil {
			return err
		}
		answer, err := handler(r, sent)
		if err != nil {
			return err
		}
		if reply, ok := any(answer).(Reply); ok {
			return reply.Send(r)
		}
		r.Charge(sendJSON(r.Writer, r.Status, answer))
		return nil
	}
	return route
}

// Named gives the route an operationId other than its handler's name.
func (r Route) Named(name string) Route {
	r.Name = name
	return r
}

// Behind puts a guard in front of the route, which runs before the body is read. The last one added runs first.
func (r Route) Behind(guard func(Endpoint) Endpoint) Route {
	r.serve = guard(r.serve)
	return r
}

// Takes says which keys the route looks at. The handler or a guard must check them.
func (r Route) Takes(credentials ...Credential) Route {
	r.Credentials = credentials
	return r
}

// Answers adds a status of success. The first is sent unless the handler sets [Request.Status].
func (r Route) Answers(status int, meaning string) Route {
	r.Successes = slices.Concat(r.Successes, []Success{{status, meaning}})
	return r
}

// Refuses adds refusals that the route may give.
func (r Route) Refuses(refusals ...Refusal) Route {
	r.Refusals = slices.Concat(r.Refusals, refusals)
	return r
}

func (r Route) endpoint(request *Request) error {
	request.Status = http.StatusOK
	if len(r.Successes) > 0 {
		request.Status = r.Successes[0].Status
	}
	return r.serve(request)
}
