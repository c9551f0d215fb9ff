package online

import "example.com/flappy/internal/base/words"

// Connection is a device's dealings with one server.
type Connection struct {
	News Line // asks how things stand
	Post Line // sends what waits in the account
}

// Connect returns a connection whose lines wait at most so long between tries.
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

// Line carries one request at a time, and repeats it until it is answered. It does not wait for a try
// to fail, since one that hangs can take very long: tries overlap, and the first answer counts.
type Line struct {
	Trouble *Refusal // why the request has had no answer so far, or nil

	server         Server
	maxWaitSeconds int
	busy           bool
	turn           int // rises to make the answers and timers of earlier requests void
}

// Refusal is why a request came to nothing. Its fields are empty if the server was not reached.
type Refusal struct{ Code, Sentence string }

// Is reports whether there is a refusal with a code.
func (r *Refusal) Is(code string) bool { return r != nil && r.Code == code }

// Text puts a refusal in the player's language if it can. Unreachable is the key for one with no reason.
func (r *Refusal) Text(say *words.Catalogue, unreachable string) string {
	switch key := "refusal." + r.Code; {
	case say.Has(key):
		return say.Text(key)
	case r.Sentence != "":
		return r.Sentence
	}
	return say.Text(unreachable)
}

// Send puts a request on a line, in place of any other. It must be safe to repeat, and is made anew for
// each try. Done is called at most once: with what was read, or with a refusal that would not change.
func Send[T any](l *Line, request func() Request, read func(Reader) T, done func(T, *Refusal)) {
	const silentTries = 2 // after which no answer is trouble too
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

// Drop gives up the line's request.
func (l *Line) Drop() { l.turn, l.busy, l.Trouble = l.turn+1, false, nil }

// Busy reports whether a request awaits its answer.
func (l *Line) Busy() bool { return l.busy }

func interpret[T any](answer *Answer, read func(Reader) T) (result T, refusal *Refusal, final bool) {
	const timeout, tooManyRequests = 408, 429
	if answer.Status/100 == 2 {
		if result, missing := Read(answer.Value, read); missing.Required == nil {
			return result, nil, true
		}
	}
	// An error that is not in our form came from something in between, such as a hotel's network.
	refusal, missing := Read(answer.Value, func(r Reader) *Refusal { return &Refusal{r.Text("code"), r.Text("error")} })
	if missing.Required != nil {
		return result, &Refusal{}, false
	}
	return result, refusal, answer.Status/100 == 4 && answer.Status != timeout && answer.Status != tooManyRequests
}
