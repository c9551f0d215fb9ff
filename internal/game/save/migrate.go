package save

import (
	"strings"

	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// Only this file reads what earlier releases stored in another form. Each migration moves the data into
// today's form, so that the rest of the package need not know the old one.

// migrate moves the player's name and unsent runs into this account. The first two releases stored those once
// for all the leaderboards of a domain. They go to the first leaderboard that is opened.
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

// migrate moves an unsent run into this account. The second release stored one for all the contests of a domain.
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

// migrateStreak makes a game's streak from those of the first release, which kept one in the records of
// each speed and counted days in UTC. It stores the result in doc.
func (s *Store) migrateStreak(game sim.Game, today Date, doc *document) {
	var parts []streak
	var joined streak
	for _, speed := range Speed.Options() {
		records := s.load(recordsName(game, speed.Value))
		if part := (streak{records.number("daily-day"), records.number("daily-streak")}); part.days > 0 {
			if parts = append(parts, part); part.lastDay > joined.lastDay {
				joined = part
			}
		}
	}
	if parts == nil {
		return
	}
	// Add the earlier streaks that touch the latest one. Adding one may bring another within reach.
	for range parts {
		for _, part := range parts {
			if part.lastDay >= joined.lastDay-joined.days {
				joined.days = max(joined.days, joined.lastDay-part.lastDay+part.days)
			}
		}
	}
	// The player's own date at that time is not known, so a streak that is still alive in UTC is kept alive.
	if today.Course-joined.lastDay <= 1 {
		joined.lastDay = max(joined.lastDay, today.Local-1)
	}
	s.streaks[game].streak = joined
	s.saveStreak(game, doc)
}
