package friends

import (
	"slices"

	"example.com/flappy/internal/game/flight"
	"example.com/flappy/replay"
)

// circleOf returns what is remembered of a flock's course.
func (l *Links) circleOf(flock *flight.Flock) *circle {
	return circleOn(l.session.Store, &flock.Runs[0].Run)
}

// RememberOwnRun implements [activity.Friends].
func (l *Links) RememberOwnRun(run replay.Verified) {
	circleOn(l.session.Store, &run.Run).addFlown(run)
}

// withFriends adds to a flock the friends who are remembered on its course, and leaves out those whom
// the player has removed. It returns nil if nobody is left.
func (l *Links) withFriends(flock *flight.Flock) *flight.Flock {
	return l.circleOf(flock).gather(flock)
}

// WithOwnBest implements [activity.Friends].
func (l *Links) WithOwnBest(flock *flight.Flock, slowed bool) *flight.Flock {
	return withBestOf(flock, l.circleOf(flock).best(slowed))
}

// withOwnBestAtAnySpeed is [Links.WithOwnBest] for a list of standings, where a slowed run may count too.
func (l *Links) withOwnBestAtAnySpeed(flock *flight.Flock) *flight.Flock {
	circle := l.circleOf(flock)
	return withBestOf(flock, circle.best(false), circle.best(true))
}

// withBestOf returns a flock in which the player has at most one run. That is the best of their runs in
// the flock and of the remembered ones, any of which may be nil.
func withBestOf(flock *flight.Flock, remembered ...*flight.Recording) *flight.Flock {
	own := slices.DeleteFunc(slices.Concat(flock.Runs, remembered), func(run *flight.Recording) bool { return run == nil || !run.Own })
	if len(own) == 0 {
		return flock
	}
	return withOwn(flock, flight.FlockOf(own...).Leader())
}

// withOwn returns a flock in which one run replaces all of the player's. If the flock has no run of
// the player's, the run is added at the end.
func withOwn(flock *flight.Flock, own *flight.Recording) *flight.Flock {
	at := slices.IndexFunc(flock.Runs, isOwn)
	if at < 0 {
		return flock.With(own)
	}
	return flight.FlockOf(slices.Insert(slices.DeleteFunc(slices.Clone(flock.Runs), isOwn), at, own)...)
}

func isOwn(run *flight.Recording) bool { return run.Own }
