package app

import (
	"example.com/flappy/internal/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// flight is a run in progress, live or replayed, with the little history that drawing needs.
type flight struct {
	run         replay.Run
	before, now sim.State // around the latest tick
	flapTick    int
	flapY       sim.Length
	scoreTick   int
}

func (f *flight) begin(run *replay.Run) {
	f.run = *run
	f.now = run.Start()
	f.before = f.now
}

// record steps a live run.
func (f *flight) record(flap bool) {
	f.before = f.now
	f.run.Record(&f.now, flap)
	f.noteEvents()
}

// replay steps a recorded run.
func (f *flight) replay() {
	f.before = f.now
	f.run.Step(&f.now)
	f.noteEvents()
}

func (f *flight) noteEvents() {
	if f.flapped() {
		f.flapTick, f.flapY = f.before.Tick, f.before.Y
	}
	if f.scored() {
		f.scoreTick = f.before.Tick
	}
}

func (f *flight) flapped() bool { return f.now.Flaps > f.before.Flaps }
func (f *flight) scored() bool  { return f.now.Score > f.before.Score }

// lag returns how many ticks the picture is behind the latest state, given the clock's fraction. A
// crash is shown exactly, so that the flyer is seen to touch.
func (f *flight) lag(fraction float64) float64 {
	if f.now.Over() || f.now.Tick == 0 {
		return 0
	}
	return 1 - fraction
}

// seconds returns the time of the run that is shown.
func (f *flight) seconds(fraction float64) float64 {
	return (float64(f.now.Tick) - f.lag(fraction)) / sim.TicksPerSecond
}

// distance returns how far the shown run has come, in px.
func (f *flight) distance(fraction float64) float64 {
	return f.seconds(fraction) * float64(f.run.Rules.PipeSpeed)
}

// show describes the flyer between its last two ticks. The time runs on after a crash.
func (f *flight) show(flyer *scene.Flyer, fraction, time float64) {
	flyer.Box = scene.BoxOf(f.now.Hitbox(&f.run.Rules), 0)
	flyer.Box.Y -= scene.Pixels(f.now.Y-f.before.Y) * f.lag(fraction)
	flyer.Speed = scene.Pixels(f.now.Speed * sim.TicksPerSecond)
	flyer.FlapY = scene.Pixels(f.flapY)
	flyer.SinceFlap = since(time, f.flapTick, f.now.Flaps > 0)
	flyer.Crash = f.now.Crash
	flyer.SinceCrash = 0
	if f.now.Over() {
		flyer.SinceCrash = since(time, f.now.Tick, true)
	}
}

// since returns the age at a time of something that happened on a tick, if it did.
func since(time float64, tick int, happened bool) float64 {
	if !happened {
		return scene.LongAgo
	}
	return max(0, time-float64(tick)/sim.TicksPerSecond)
}
