package remote

import (
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/platform/bridge"
)

var (
	fetch = bridge.Declare("fetch(ticket: number, method: string, path: string, token: string, json: string): void")
	wait  = bridge.Declare("wait(ticket: number, millis: number): void")
)

// Server is the server that a page came from, reached through that page.
type Server struct {
	page       *bridge.Page
	awaited    []awaited
	lastTicket int
}

// awaited is something that the page will answer later, with an event that carries the ticket.
type awaited struct {
	ticket int
	done   func(*online.Answer)
}

// Ask implements [online.Server].
func (s *Server) Ask(r online.Request, done func(*online.Answer)) {
	var body bridge.Object
	for _, field := range r.Body {
		body.Add(field.Name, field.Value)
	}
	s.page.Request(fetch, s.await(done), r.Method, r.Path, r.Token, body.JSON())
}

// After implements [online.Server].
func (s *Server) After(seconds float64, due func()) {
	s.page.Request(wait, s.await(func(*online.Answer) { due() }), int(seconds*1000))
}

func (s *Server) await(done func(*online.Answer)) (ticket int) {
	s.lastTicket++
	s.awaited = append(s.awaited, awaited{s.lastTicket, done})
	return s.lastTicket
}

func (s *Server) answered(_ *bridge.Page, m *bridge.Message) {
	ticket, answer := m.Int(), &online.Answer{Status: m.Int()}
	if m.More() {
		answer.Value = readValue(m)
	}
	for i, waiting := range s.awaited {
		if waiting.ticket == ticket {
			s.awaited = append(s.awaited[:i], s.awaited[i+1:]...)
			waiting.done(answer)
			return
		}
	}
	m.Expect(false)
}

// readValue reads JSON as web/src/remote.js lays it out: a key, a scalar, a count and then the members.
func readValue(m *bridge.Message) online.Value {
	value := online.Value{Key: m.Text(), Scalar: m.Text(), Members: make([]online.Value, m.Int())}
	for i := range value.Members {
		value.Members[i] = readValue(m)
	}
	return value
}
