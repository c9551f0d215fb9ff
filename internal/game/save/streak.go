package save

import "example.com/flappy/sim"

// Date is a day in two calendars, each counted from 1970-01-01.
type Date struct {
	Course int // in UTC, which decides the daily course
	Local  int // where the player is, which decides a streak
}

// streak is days in a row with a daily run in one game, at any speed.
type streak struct{ lastDay, days int }

func (s *streak) isAlive(today Date) bool { return today.Local-s.lastDay <= 1 }

// knownStreak caches a streak, since screens ask for it often. It is read from storage again when it is not fresh.
type knownStreak struct {
	streak
	fresh bool
}

// Streak returns the player's streak in a game. It lasts until a whole day is missed.
func (s *Store) Streak(game sim.Game, today Date) int {
	known := &s.streaks[game]
	if !known.fresh {
		s.readStreak(game, today)
	}
	if !known.isAlive(today) {
		return 0
	}
	return known.days
}

// ExtendStreak notes that a daily course was flown on a date.
func (s *Store) ExtendStreak(game sim.Game, played Date) {
	doc, current := s.readStreak(game, played), &s.streaks[game].streak
	switch since := played.Local - current.lastDay; {
	case since == 1:
		*current = streak{played.Local, current.days + 1}
	case since == -1 && current.days == 1: // the player has travelled west, where it is still the day before
		current.days++
	case since > 1 || since < -1 || current.days == 0:
		*current = streak{played.Local, 1}
	}
	s.saveStreak(game, doc)
}

func (s *Store) saveStreak(game sim.Game, doc *document) {
	doc.setNumber("day", s.streaks[game].lastDay)
	doc.setNumber("days", s.streaks[game].days)
	s.save(doc)
}

func (s *Store) readStreak(game sim.Game, today Date) *document {
	doc, known := s.load("streak-"+game.String()), &s.streaks[game]
	switch stored := (streak{doc.number("day"), doc.number("days")}); {
	case stored.days > 0 && (!s.failed || known.days == 0):
		known.streak = stored
	case known.days == 0:
		s.migrateStreak(game, today, doc)
	}
	known.fresh = true
	return doc
}
