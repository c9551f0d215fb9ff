// Package coach looks at how a run ended: where to practise it from, and how close it was. It says
// only what it has flown with the real simulation.
package coach

import (
	"math"
	"slices"

	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

const (
	// approachTicks is about how long before a crash its practice begins.
	approachTicks = 3 * sim.TicksPerSecond
	// blameTicks is how long before a crash a tap may be its cause: about one pipe.
	blameTicks = 3 * sim.TicksPerSecond / 2
	// closeTicks is the most by which a tap can be off and still be called close: 150 ms.
	closeTicks = 18
	// stepMillis is how finely advice is given.
	stepMillis = 10
)

// Approach returns the flaps of a run up to the one that is nearest three seconds before its crash.
// Practice begins on that flap, so the flyer is rising when the player takes over, as at any start.
func Approach(run *replay.Run, crashTick int) []int {
	wanted := crashTick - approachTicks
	last, _ := slices.BinarySearch(run.Flaps, wanted)
	if last == len(run.Flaps) || last > 0 && wanted-run.Flaps[last-1] < run.Flaps[last]-wanted {
		last--
	}
	return slices.Clone(run.Flaps[:last+1])
}

// Change is a change to one tap.
type Change int

// The changes.
const (
	None Change = iota // no change to one tap would have done
	Sooner
	Later
	OneFewer
	OneMore
)

// Advice is a change with which the flyer would have passed the pipe that it did not reach or pass. All
// other taps stay as they were, and none is added after them.
type Advice struct {
	Change Change
	Millis int // for Sooner and Later
}

// Attempt is a run that has crashed.
type Attempt struct {
	Run      replay.Run // whose flaps end at the crash
	End      sim.State
	FromTick int     // up to which the flaps were made for the player, as the first of any run is
	LateTick int     // of a tap that came too late to be flown, or 0
	Pace     float64 // 1 is full speed
}

// Advise returns the smallest such change to an attempt.
func Advise(a *Attempt) Advice {
	run, t := &a.Run, newTrial(a)
	first := max(a.FromTick+1, a.End.Tick-blameTicks)
	blamed, _ := slices.BinarySearch(run.Flaps, first)

	ticksPerMilli := a.Pace * sim.TicksPerSecond / 1000
	for millis := stepMillis; float64(millis)*ticksPerMilli < closeTicks+0.5; millis += stepMillis {
		ticks := float64(millis) * ticksPerMilli
		for i := len(run.Flaps) - 1; i >= blamed; i-- {
			if t.passesMoved(i, run.Flaps[i], -ticks) {
				return Advice{Sooner, millis}
			}
			if t.passesMoved(i, run.Flaps[i], ticks) {
				return Advice{Later, millis}
			}
		}
		if a.LateTick > 0 && t.passesMoved(len(run.Flaps), a.LateTick, -ticks) {
			return Advice{Sooner, millis}
		}
	}

	for i := blamed; i < len(run.Flaps); i++ {
		if t.passes(i, noTap) {
			return Advice{Change: OneFewer}
		}
	}
	for tick := first; tick < a.End.Tick && a.LateTick == 0; tick++ {
		if t.passes(len(run.Flaps), tick) {
			return Advice{Change: OneMore}
		}
	}
	return Advice{}
}

const noTap = -1

// trial flies the end of a run again and again, each time with one tap changed.
type trial struct {
	*Attempt
	from sim.State // before any tap that may change
}

func newTrial(a *Attempt) *trial {
	t := &trial{a, a.Run.Start()}
	for t.from.Tick < a.End.Tick-blameTicks-closeTicks-1 {
		a.Run.Step(&t.from)
	}
	return t
}

// passesMoved moves a tap by some ticks and a fraction. Which tick it then lands on depends on when in
// its own it was made, so both must do.
func (t *trial) passesMoved(flap, tick int, by float64) bool {
	const rounding = 1e-6 // 50 ms is 6 ticks, and not a little more or less
	earliest, latest := tick+int(math.Floor(by+rounding)), tick+int(math.Ceil(by-rounding))
	return earliest > t.FromTick && t.passes(flap, earliest) && t.passes(flap, latest)
}

// passes flies without the run's flap of some index, if it has one, and with a tap at a tick.
func (t *trial) passes(without, tap int) bool {
	state, flaps, next := t.from, t.Run.Flaps, t.from.Flaps
	for !state.Over() && state.Score <= t.End.Score {
		recorded := next < len(flaps) && flaps[next] == state.Tick
		kept := recorded && next != without
		if kept && state.Tick == tap {
			return false // a tick takes one tap, so the game would not fly it so
		}
		if recorded {
			next++
		}
		sim.Step(&t.Run.Rules, &state, kept || state.Tick == tap)
	}
	return state.Score > t.End.Score
}
