package app

import (
	"example.com/flappy/internal/store"
	"example.com/flappy/internal/text"
	"example.com/flappy/sim"
)

// Leaderboard is a server that ranks runs. Its methods return at once and answer later.
type Leaderboard interface {
	// Submit sends a run, and then calls [App.Submitted].
	Submit(name, code string)
	// Fetch asks for the top of a board, and then calls [App.Fetched].
	Fetch(game sim.Game, daily bool)
	// SendLater calls [App.SendScores] after about that long, or sooner if the network returns.
	SendLater(seconds int)
}

// Reply is a server's answer.
type Reply struct {
	Status    int    // of HTTP, or 0 if nothing came
	Problem   string // the server's reason for a refusal
	BadName   bool
	Standings []Standing
}

// Standing is a part of one board.
type Standing struct {
	Daily   bool
	Rank    int // the player's, after a submission
	Entries []Entry
}

// Entry is a line of a board.
type Entry struct {
	Rank, Score int
	Name, Code  string
}

func (r *Reply) ok() bool { return r.Status/100 == 2 }

// final reports whether sending the same thing again would get the same answer. An answer with no
// reason came from something in between, such as a hotel's network, and not from the server.
func (r *Reply) final() bool {
	const timeout, tooManyRequests = 408, 429
	return r.ok() || r.Status/100 == 4 && r.Status != timeout && r.Status != tooManyRequests && r.Problem != ""
}

const maxRetrySeconds = 30

// board is the state of the dealings with a leaderboard.
type board struct {
	sending      store.Submission // the one that is on its way, if any
	retrySeconds int

	awaited string // the code whose answer the player is looking at
	answer  *Reply // nil until there is one

	daily bool   // which board the menu shows
	top   *Reply // nil while it loads
}

func (a *App) submit() {
	code := a.play.result.code
	if a.store.Settings.Name == "" {
		a.askName(store.Submission{Code: code})
		return
	}
	a.send(code)
}

// send stores the submission before it goes, so that neither a bad connection nor a closed tab loses
// it. The server counts a run once however often it comes.
func (a *App) send(code string) {
	b := &a.board
	b.awaited, b.answer = code, nil
	a.openDialog("standing", "Leaderboard", a.describeAnswer)
	if !a.store.Enqueue(store.Submission{Code: code, Name: a.store.Settings.Name}) {
		b.answer = &Reply{Status: 400, Problem: text.Int(store.MaxUnsent) + " scores are waiting for a connection already."}
	}
	a.SendScores()
}

// SendScores sends the oldest score that is waiting, if any.
func (a *App) SendScores() {
	if a.config.Leaderboard == nil || a.board.sending.Code != "" {
		return
	}
	for _, next := range a.store.Unsent() {
		if next.Name == "" {
			next.Name = a.store.Settings.Name
		}
		if next.Name != "" {
			a.board.sending = next
			a.config.Leaderboard.Submit(next.Name, next.Code)
			return
		}
	}
}

// Submitted answers [Leaderboard.Submit].
func (a *App) Submitted(reply *Reply) {
	b := &a.board
	sent := b.sending
	b.sending = store.Submission{}
	a.changed()

	if !reply.final() {
		if b.answer == nil || !b.answer.final() {
			b.answer = reply // what holds up the oldest score holds up the awaited one too
		}
		b.retrySeconds = min(max(1, 2*b.retrySeconds), maxRetrySeconds)
		a.config.Leaderboard.SendLater(b.retrySeconds)
		return
	}
	b.retrySeconds = 0
	a.store.Dequeue(sent.Code)
	if reply.BadName {
		a.awaitBetterName(sent)
	}
	switch awaited := sent.Code == b.awaited && a.panels.dialog != nil && a.panels.dialog.name == "standing"; {
	case awaited && reply.BadName:
		a.askName(sent)
		a.panels.problem = reply.Problem
	case awaited:
		b.answer = reply
	case reply.BadName:
		a.notify("Your earlier score is waiting for another name, from the menu's Board page. " + reply.Problem)
	case reply.ok():
		a.notify("Your earlier score is on the leaderboard now.")
	default:
		a.notify("Your earlier score was refused. " + reply.Problem)
	}
	a.SendScores()
}

// awaitBetterName keeps a score whose name was refused.
func (a *App) awaitBetterName(refused store.Submission) {
	a.store.Enqueue(store.Submission{Code: refused.Code})
	if a.store.Settings.Name == refused.Name {
		a.store.SetName("")
	}
}

func (a *App) showBoard(daily bool) {
	a.board.daily, a.board.top = daily, nil
	a.config.Leaderboard.Fetch(a.course.game, daily)
}

// Fetched answers the latest [Leaderboard.Fetch].
func (a *App) Fetched(reply *Reply) {
	a.board.top = reply
	a.changed()
}
