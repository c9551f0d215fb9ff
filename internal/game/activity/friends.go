package activity

import (
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/replay"
)

// Friends is what activities need from package friends, which imports this package.
type Friends interface {
	// ShareResult shares a run that has just ended. The rivals are nil if it was flown alone.
	ShareResult(own *flight.Recording, rivals *flight.Flock)
	// ShowStandings opens a dialog that lists the rivals of a race. If the player watches them from
	// there, back is called when they stop watching.
	ShowStandings(rivals Lookup, back func())
	// RememberOwnRun keeps a run of the player's if it is their best on its course.
	RememberOwnRun(run replay.Verified)
	// WithOwnBest returns a flock with the player's best run on its course, either slowed or at full speed.
	WithOwnBest(flock *flight.Flock, slowed bool) *flight.Flock
}
