// Package flight moves runs through time: the player's own as the presses come, and recorded ones
// beside it. It knows nothing of menus, records or sounds.
package flight

import (
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// Flight is a run at one of its ticks, with the little history that drawing needs. It is a plain
// value, so a copy is a point to come back to.
type Flight struct {
	Run *replay.Run
	Now sim.State

	lastY     sim.Length // before the latest tick
	flapY     sim.Length
	flapTick  int
	scoreTick int
	stopTick  int // at which it is out although it has not crashed, or 0

	passedGaps [mostBeside]int16 // the tops of the latest, by their index
}

// Begin returns a run's flight before its first tick.
func Begin(run *replay.Run) Flight {
	start := run.Start()
	return Flight{Run: run, Now: start, lastY: start.Y}
}

// Step plays one tick, and reports what happened in it.
func (f *Flight) Step() (flapped, scored bool) {
	tick, flaps, score := f.Now.Tick, f.Now.Flaps, f.Now.Score
	f.passedGaps[score%mostBeside] = int16(f.Now.GapTop)
	f.lastY = f.Now.Y
	f.Run.Step(&f.Now)
	if f.Now.Tick == f.stopTick {
		f.DropOut()
	}
	if flapped = f.Now.Flaps > flaps; flapped {
		f.flapTick, f.flapY = tick, f.lastY
	}
	if scored = f.Now.Score > score; scored {
		f.scoreTick = tick
	}
	return flapped, scored
}

// DropOut ends the flight where it is, unless it has crashed.
func (f *Flight) DropOut() {
	if !f.Now.Over() {
		f.Now.Crash = sim.HitPipe // the crash from which a flyer tumbles
	}
}

// StepTo plays on to a tick, or to the crash if that comes first.
func (f *Flight) StepTo(tick int) {
	for f.Now.Tick < tick && !f.Now.Over() {
		f.Step()
	}
}

// Shown returns the moment to draw, in ticks, when the clock stands at a position. That is one tick
// behind, so as to lie between two known states. A crash is shown exactly, so that the flyer is seen
// to touch.
func (f *Flight) Shown(position float64) float64 {
	now := float64(f.Now.Tick)
	if f.Now.Over() {
		return now
	}
	return max(0, now-1, min(position-1, now))
}

// Distance returns how far the flyer has come at a moment, in px.
func (f *Flight) Distance(moment float64) float64 {
	return min(moment, float64(f.Now.Tick)) / sim.TicksPerSecond * float64(f.Run.Rules.PipeSpeed)
}

// Show puts the flyer, the pipes and the score of a moment in a frame. Moments go on after a crash.
func (f *Flight) Show(frame *scene.Frame, moment float64) {
	f.showFlyer(&frame.Flyer, moment)
	frame.Score = f.Now.Score
	frame.SinceScore = Age(moment, f.scoreTick, f.Now.Score > 0)
	frame.Scroll = f.Distance(moment)
	frame.Journey = scene.JourneyAt(&f.Run.Rules, frame.Scroll, f.Now.Score, frame.Flyer.SinceCrash)

	f.showPipes(frame, moment)
}

// ShowBeside describes the flyer at a moment, as seen from one that has come a distance.
func (f *Flight) ShowBeside(flyer *scene.Flyer, moment, distance float64) {
	f.showFlyer(flyer, moment)
	flyer.Box.X += f.Distance(moment) - distance
}

func (f *Flight) showFlyer(flyer *scene.Flyer, moment float64) {
	*flyer = scene.Flyer{
		Box:   scene.BoxOf(f.Now.Hitbox(&f.Run.Rules), 0),
		Speed: scene.Pixels(f.Now.Speed * sim.TicksPerSecond),
		FlapY: scene.Pixels(f.flapY), SinceFlap: Age(moment, f.flapTick, f.Now.Flaps > 0),
		Crash: f.Now.Crash,
	}
	if behind := float64(f.Now.Tick) - moment; behind > 0 {
		flyer.Box.Y -= scene.Pixels(f.Now.Y-f.lastY) * behind
	} else if f.Now.Over() {
		flyer.SinceCrash = -behind / sim.TicksPerSecond
	}
}

// Age returns how many seconds before a moment something happened on a tick, if it did.
func Age(moment float64, tick int, happened bool) float64 {
	if !happened {
		return scene.LongAgo
	}
	return max(0, moment-float64(tick)) / sim.TicksPerSecond
}
