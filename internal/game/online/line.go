package online

import "example.com/flappy/internal/base/words"

// Connection is a device's two lines to one server. They are separate so that a slow request of one kind does
// not hold up the other.
type Connection struct {
	News Line // polls for the server's state
	Post Line // sends what waits in the account, such as runs
}

// Connect returns a connection whose lines wait at most maxWaitSeconds before they retry.
func Connect(server Server, maxWaitSeconds int) Connection {
	line := Line{server: server, maxWaitSeconds: maxWaitSeconds}
	return Connection{line, line}
}

// NewLine returns one more line to the server.
func (c *Connection) NewLine() Line {
	return Line{server: c.News.server, maxWaitSeconds: c.News.maxWaitSeconds}
}

// Trouble returns why the server cannot be used now, or nil.
func (c *Connection) Trouble() *Refusal {
	if c.Post.Trouble != nil {
		return c.Post.Trouble
	}
	return c.News.Trouble
}

// Line carries one request at a time, and retries it until it is answered. It does not wait for a try to fail,
// since one that hangs can take very long. So tries may overlap, and the first answer counts.
type Line struct {
	Trouble *Refusal // why the request has had no answer so far, or nil

	server         Server
	maxWaitSeconds int
	busy           bool
	turn           int // rises with each request, so that late answers and timers of earlier ones are ignored
}

// Refusal is why a request failed: the server's error code and its message. Both are empty if the server was
// not reached.
type Refusal struct{ Code, Sentence string }

// Is reports whether a refusal, which may be nil, has a code.
func (r *Refusal) Is(code string) bool { return r != nil && r.Code == code }

// Text explains a refusal to the player. It uses the catalogue's sentence for the code if there is one, or
// else the server's own message. If the server was not reached, it uses the sentence with the key unreachable.
func (r *Refusal) Text(say *words.Catalogue, unreachable string) string {
	switch key := "refusal." + r.Code; {
	case say.Has(key):
		return say.Text(key)
	case r.Sentence != "":
		return r.Sentence
	}
	return say.Text(unreachable)
}

// Send starts a request on a line, and abandons any earlier one. The function request is called for each try,
// so the request must be safe to repeat.
//
// It calls done at most once: with the answer, or with a refusal that a retry would not change.
func Send[T any](l *Line, request func() Request, read func(Reader) T, done func(T, *Refusal)) {
	const silentTries = 2 // after this many tries with no answer, the player is told
	l.turn, l.busy = l.turn+1, true
	turn := l.turn
	answered := func(answer *Answer) {
		if turn != l.turn {
			return
		}
		result, refusal, final := interpret(answer, read)
		if !final {
			l.Trouble = refusal
			return
		}
		l.Drop()
		done(result, refusal)
	}
	var try func(nth int)
	try = func(nth int) {
		if nth > silentTries && l.Trouble == nil {
			l.Trouble = &Refusal{}
		}
		l.server.Ask(request(), answered)
		l.Later(float64(min(1+nth, l.maxWaitSeconds)), func() { try(nth + 1) })
	}
	try(1)
}

// Later calls due after a wait, unless the line has been used or dropped by then.
func (l *Line) Later(seconds float64, due func()) {
	turn := l.turn
	l.server.After(seconds, func() {
		if turn == l.turn {
			due()
		}
	})
}

// Drop abandons the line's request and its timers.
func (l *Line) Drop() { l.turn, l.busy, l.Trouble = l.turn+1, false, nil }

// Busy reports whether a request awaits its answer.
func (l *Line) Busy() bool { return l.busy }

func interpret[T any](answer *Answer, read func(Reader) T) (result T, refusal *Refusal, final bool) {
	const timeout, tooManyRequests = 408, 429
	if answer.Status/100 == 2 {
		if result, missing := Read(answer.Value, read); missing == nil {
			return result, nil, true
		}
	}
	// An error without our fields came from something between here and the server, such as a hotel's network.
	// So retry.
	refusal, missing := Read(answer.Value, func(r Reader) *Refusal { return &Refusal{r.Text("code"), r.Text("error")} })
	if missing != nil {
		return result, &Refusal{}, false
	}
	return result, refusal, answer.Status/100 == 4 && answer.Status != timeout && answer.Status != tooManyRequests
}
