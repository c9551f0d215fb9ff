// Package online is how the game talks to the server that it came from. The platform does the HTTP and
// the JSON, so that the module carries neither and the platform knows no route.
package online

// Server is the platform's way to reach the server. Its methods return at once, and call back later.
type Server interface {
	// Ask sends a request. It calls done exactly once, even if no answer comes.
	Ask(request Request, done func(*Answer))
	// After calls due once, after a wait. It calls sooner if the network comes back or the player returns to
	// the page. The wait varies at random by a quarter either way, so that the phones in a room do not all ask
	// at once.
	After(seconds float64, due func())
}

// Watch returns a server that calls changed before each of its callbacks. A client uses it to have the screen
// described again after every answer and timer.
func Watch(server Server, changed func()) Server { return watched{server, changed} }

type watched struct {
	server  Server
	changed func()
}

func (w watched) Ask(request Request, done func(*Answer)) {
	w.server.Ask(request, func(answer *Answer) { w.changed(); done(answer) })
}

func (w watched) After(seconds float64, due func()) {
	w.server.After(seconds, func() { w.changed(); due() })
}

// Request is an HTTP request.
type Request struct {
	Method string
	Path   string  // relative to the page, with any query: "api/v1/scores?game=bird"
	Token  string  // sent as "Authorization: Bearer", unless empty
	Body   []Field // sent as a JSON object, unless empty
}

// Field is a member of a request's body.
type Field struct {
	Name  string
	Value any // a string, an int or a bool
}

// With returns the request with one more member in its body.
func (r Request) With(name string, value any) Request {
	r.Body = append(r.Body, Field{name, value})
	return r
}

// Answer is an HTTP response.
type Answer struct {
	Status int // 0 if nothing came, or something other than JSON, such as a hotel's login page
	Value
}

// Value is a piece of JSON. A [Reader] turns it into a type.
type Value struct {
	Key     string // its name in an object, or its index in an array
	Scalar  string // a string's text, or a number or a boolean as JSON writes it
	Members []Value
}

// Escape makes a text safe as a value in a request's query.
func Escape(text string) string {
	const hex = "0123456789ABCDEF"
	var escaped []byte
	for _, char := range []byte(text) {
		escaped = append(escaped, '%', hex[char>>4], hex[char&15])
	}
	return string(escaped)
}
