package save

import "example.com/flappy/sim"

// Merge adds another device's records and streaks to these, and replaces these settings with its own. No
// record or streak is ever lowered, and merging the same store twice changes nothing more.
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
	if theirs.days > 0 && theirs.lastDay <= today.Local+1 { // a later day can only come from a wrong clock
		s.streaks[game].join(theirs, today)
		s.saveStreak(game, doc)
	}
}

// join merges two streaks. If they touch or overlap, they become one long streak. If there is a gap, the later
// one wins, with one exception. The later one may come from a time zone where it is tomorrow already, and must
// not replace a longer streak that the player can still extend today.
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
