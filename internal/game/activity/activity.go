// Package activity is what a player can be doing: flying alone, racing, watching or practising. Exactly one
// [Activity] goes on at a time, inside a [Session] that outlives it.
package activity

import (
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// Activity is one thing to do. Times are the platform's milliseconds.
type Activity interface {
	// Press takes the game's one button. In flight it does not allocate.
	Press(millis float64)
	// Advance brings the activity up to the time of a frame.
	Advance(millis float64)
	// Handle takes anything else that happens to it.
	Handle(event Event)
	// Status sums up the activity. Whenever the result changes, Describe is called again.
	Status() Status
	// Show fills in what moves in a frame, without allocating.
	Show(frame *scene.Frame)
	// Describe fills in the frame's texts, and adds its controls to a screen.
	Describe(frame *scene.Frame, screen *ui.Control)
}

// Event is something that happens to an activity.
type Event int

// The events.
const (
	Pause       Event = iota // the player cannot fly now
	TogglePause              // the pause key
	Hide                     // as Pause, and the game may be closed with no further warning
	Close                    // the game closes, or another activity follows
)

// Phase is how far an activity has come.
type Phase int

// The phases.
const (
	Title     Phase = iota // before the first press
	Flying                 // the simulation runs
	Paused                 // until the player goes on
	Countdown              // from Paused to Flying
	LockedOut              // just after a crash, when a press was surely meant for the run that has ended
	Finished               // the result, with its buttons
)

// Mode returns the phase as themes and window.flappy know it.
func (p Phase) Mode() scene.Mode {
	return [...]scene.Mode{
		Title: scene.Idle, Flying: scene.Playing, Paused: scene.Paused,
		Countdown: scene.Paused, LockedOut: scene.GameOver, Finished: scene.GameOver,
	}[p]
}

// Status is what the rest of the game may know of an activity. It is compared with ==.
type Status struct {
	Phase    Phase
	Course   Course
	Flight   *flight.Flight // the one that the picture follows
	Flock    *flight.Flock  // the runs that are raced or watched, or nil
	Best     int            // the player's best score, not counting the run in progress
	Watching bool           // the flight is not the player's
	Titled   bool           // a replay shows its title, as it does for its first moments
	Practice bool           // the player flies a stretch again, and it does not count
	Together bool           // several players share the device, and nothing counts
	Still    bool           // nothing will change before the next event
	// Counter makes the status differ when the screen must be described again for any other reason. A round
	// with a clock, for example, puts the seconds left here.
	Counter int
}

// InFlight reports whether the player is flying or about to.
func (s *Status) InFlight() bool { return !s.Watching && (s.Phase == Flying || s.Phase == Countdown) }

// Counts reports whether the flight is a run of the player's own, which may set a record.
func (s *Status) Counts() bool { return !s.Watching && !s.Practice && !s.Together }

// Course is a game as it is to be flown, without its seed.
type Course struct {
	Game sim.Game
	tuning.Tuning
	Contest bool // it is flown at full speed, and the player does not choose it
}

// Standard reports whether the rules are the game's own, so that runs count for records. Runs at a slower
// speed setting still count, in separate records.
func (c *Course) Standard() bool { return c.Rules == c.Game.Rules() && c.Pace() == 1 }
