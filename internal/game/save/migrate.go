package save

import (
	"strings"

	"example.com/flappy/replay"
)

// This file holds all that reads the forms of earlier releases. Each migration moves the data into
// today's form, so the rest of the package knows only that.

// migrate takes over the name and the unsent runs that the first two releases stored for all the
// leaderboards of a domain together. They go to the first leaderboard that is opened.
func (a *LeaderboardAccount) migrate() {
	s := a.store
	if name := s.load(settingsName).get("accepted-name"); name != "" {
		if a.Change(func() { a.Name = name }); a.Saved() {
			s.saveSetting("accepted-name", "")
		}
	}
	var runs []Run
	for _, line := range s.load("outbox").list("") {
		code, _, _ := strings.Cut(line, " ") // the first release put a name after the code
		verified, _ := replay.Verify(code)   // a damaged code is sent anyway, and the server refuses it
		runs = append(runs, Run{Code: code, Score: verified.End.Score})
	}
	a.takeRuns("outbox", runs)
}

// migrate takes over the one unsent run that the second release stored for all the contests of a domain.
func (a *ContestAccount) migrate() {
	if doc := a.store.load("contest"); doc.get("run") != "" {
		a.takeRuns("contest", []Run{{Code: doc.get("run"), Score: doc.number("score"), Ticks: doc.number("ticks")}})
	}
}

// takeRuns adds runs to the outbox. It empties the text that they came from only once they are safely stored.
func (a *Account) takeRuns(from string, runs []Run) {
	if len(runs) == 0 {
		return
	}
	a.Change(func() { a.Outbox = append(runs, a.Outbox...) })
	if a.Saved() {
		a.store.save(parseDocument(from, ""))
	}
}
