package save

import "example.com/flappy/sim"

// Merge takes in another device's records, streaks and settings. No record or streak is lowered, and
// doing it twice changes nothing more. The other's settings replace these.
func (s *Store) Merge(other *Store, today Date) {
	for _, game := range sim.Games() {
		s.mergeStreak(game, other, today) // before the records change, since migrateStreak reads them
		for _, speed := range Speed.Options() {
			if theirs := other.Records(game, speed.Value); theirs.Runs > 0 || theirs.Best > 0 {
				r, doc := s.refresh(game, speed.Value)
				r.merge(theirs)
				r.write(doc)
				s.save(doc)
			}
		}
	}
	s.mergeSettings(other)
}

func (s *Store) mergeStreak(game sim.Game, other *Store, today Date) {
	other.readStreak(game, today)
	doc, theirs := s.readStreak(game, today), other.streaks[game].streak
	if theirs.days > 0 && theirs.lastDay <= today.Local+1 { // any later is a wrong clock
		s.streaks[game].join(theirs, today)
		s.saveStreak(game, doc)
	}
}

// join takes the later of two streaks, with the days of the earlier if no day lies between them. Where
// it is tomorrow already, a short streak can be later than a long one that is still alive, which then stays.
func (s *streak) join(other streak, today Date) {
	if s.days == 0 || other.lastDay > s.lastDay {
		*s, other = other, *s
	}
	switch {
	case other.days == 0:
	case other.lastDay >= s.lastDay-s.days:
		s.days = max(s.days, s.lastDay-other.lastDay+other.days)
	case other.days > s.days && other.isAlive(today):
		*s = other
	}
}

func (s *Store) mergeSettings(other *Store) {
	s.ReloadName()
	other.ReloadName()
	theirs := &other.Settings
	for setting := range settingCount {
		if theirs.Values[setting] != s.Settings.Values[setting] {
			s.Choose(setting, theirs.Values[setting])
		}
	}
	if theirs.Language != "" {
		s.SetLanguage(theirs.Language)
	}
	if theirs.Name != "" && theirs.Name != s.Settings.Name {
		s.SetName(theirs.Name)
	}
}
