package activity

import (
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/flight"
)

// Lookup returns the runs that a screen shows, as they stand now, or nil if none is left. A screen keeps a
// Lookup instead of a copy of the runs, so that a new best, a new name or a ban shows at once.
//
// It is called after every event. To keep that quick, it returns the same flock until something has changed.
type Lookup func() *flight.Flock

// Fixed returns a lookup of runs that never change.
func Fixed(flock *flight.Flock) Lookup { return func() *flight.Flock { return flock } }

// Refresh has the activity look up its runs again, if it has a method Refresh for that.
func (s *Session) Refresh() {
	if current, ok := s.current.(interface{ Refresh() }); ok {
		current.Refresh()
	}
}

// Follow updates the rivals. At the title they are simply replaced. Once a run has begun it keeps the rivals'
// runs, and only their names change or they leave: see [flight.Flock.Following].
func (a *Attempts) Follow(now *flight.Flock) {
	if a.phase == Title {
		if !now.Equal(a.plan.Rivals) {
			a.ToTitle()
		}
		return
	}
	if rivals := a.plan.Rivals.Following(now); rivals != a.plan.Rivals {
		a.plan.Rivals, a.milestones.toBeat = rivals, newMilestones(rivals).toBeat
		a.rivals.Seek(rivals, int(a.moment()))
	}
}

// Derive returns a lookup that applies work to the runs of another. It caches the result until those runs, the
// device's storage or the language change.
func (s *Session) Derive(source Lookup, work func(*flight.Flock) *flight.Flock) Lookup {
	type inputs struct {
		flock   *flight.Flock
		changes int
		say     *words.Catalogue
	}
	var used inputs
	var result *flight.Flock
	return func() *flight.Flock {
		if now := (inputs{source(), s.Store.Changes(), s.Say}); now != used {
			used, result = now, nil
			if now.flock != nil {
				result = work(now.flock)
			}
		}
		return result
	}
}

// OnScreen returns a lookup that is safe to draw from. Every run has a name or an alias, and the flock never
// becomes nil. If all the players go, as when the host bans them, their runs stay with no names.
func (s *Session) OnScreen(source Lookup) Lookup {
	var last *flight.Flock
	aliased := s.Derive(source, s.WithAliases)
	return func() *flight.Flock {
		if now := aliased(); now != nil {
			last = now
		} else {
			last = last.Following(nil)
		}
		return last
	}
}

// WithAliases gives each run an alias, such as "You" or "Rival", which is shown if the run has no name.
func (s *Session) WithAliases(flock *flight.Flock) *flight.Flock {
	aliased, alone := &flight.Flock{}, len(flock.Opponents().Runs) == 1
	for i, original := range flock.Runs {
		run := *original
		switch {
		case run.Alias != "":
		case run.Own:
			run.Alias = s.Say.Text("flock.you")
		case alone:
			run.Alias = s.Say.Text("flock.rival")
		default:
			run.Alias = s.Say.Text("flock.unnamed", "number", strconv.Itoa(i+1))
		}
		aliased.Runs = append(aliased.Runs, &run)
	}
	return aliased
}

// withRivals returns a lookup of a run that has ended, together with the rivals that it was flown against.
func (a *Attempts) withRivals(own *flight.Recording) Lookup {
	rivals := a.plan.Rivals
	if rivals == nil {
		return Fixed(flight.FlockOf(own))
	}
	return func() *flight.Flock { return rivals.Following(a.challenge.Plan().Rivals).With(own) }
}
