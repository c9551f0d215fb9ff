// Package app is the whole game except the last inch: modes, clock, input, records, races and menus.
//
// It knows no platform. A host reports events and calls [App.Frame] with the time; what comes back
// is a draw list and a description of the controls. Sounds, storage and sharing go out through
// [Host]. An App is not safe for concurrent use, and a Host must not call back into it.
package app

import (
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/store"
	"example.com/flappy/internal/tuning"
	"example.com/flappy/internal/ui"
	"example.com/flappy/sim"
)

// Room that is set aside at the start, so that frames do not allocate.
const (
	mostVisiblePipes = 32   // the widest field at the closest spacing
	usualFlaps       = 8192 // over an hour of play
)

// App is one open game.
type App struct {
	config Config
	host   Host
	store  *store.Store
	query  *tuning.Query
	device Device // the one last used, which decides the wording of prompts

	course  course
	play    play
	watch   watch
	board   board
	display display
	panels  panels
	output  Output

	flapBuffer []int // shared by all live runs, each of which is encoded before the next starts
}

// Output is what a host shows after [App.Frame]. It is valid until the next call.
type Output struct {
	List     *gfx.List
	Sheet    *gfx.Sheet // not nil if the images have changed, and must be baked before List is drawn
	Screen   *ui.Screen // not nil if the controls have changed
	Position int        // of the screen's slider
	Still    bool       // nothing will change before the next event, so the host may stop asking
}

// New returns an app that is idle on the game that the parameters or the player's settings choose.
// The host calls [App.Resize] before the first frame.
func New(host Host, config Config) *App {
	a := &App{config: config, host: host, store: store.Open(host), query: tuning.Parse(config.Params), device: config.Device}
	a.display.frame.Pipes = make([]scene.Pipe, 0, mostVisiblePipes)
	a.display.pipes = make([]sim.Pipe, 0, mostVisiblePipes)
	a.flapBuffer = make([]int, 0, usualFlaps)

	game := sim.Game(a.store.Settings.Values[store.Game])
	if a.query.HasGame {
		game = a.query.Game
	}
	a.course.daily = a.query.Daily
	a.playGame(game)
	a.SendScores()
	return a
}

// Frame brings the game up to a time, in milliseconds on any steady clock, and describes it. A frame
// in which no control changes does not allocate.
func (a *App) Frame(millis float64) *Output {
	a.advance(a.play.clock.secondsUntil(millis))
	a.planFlight()

	out := &a.output
	out.Sheet = a.bake()
	out.List = a.draw()
	out.Screen = a.takeScreen()
	out.Position = a.watchPosition()
	out.Still = a.play.mode == scene.Paused && a.play.countdown == 0 && a.watch.search == nil
	if out.Still {
		a.play.clock.stop()
	}
	return out
}

// State is a summary of the game for programs and tests. The page shows it as window.flappy.state().
type State struct {
	Mode              scene.Mode
	Game              sim.Game
	Seed              uint32
	Score, Best       int
	Tick, Flaps       int
	Y, SpeedPerSecond float64 // of the hitbox's top, in px
}

// State returns the state after the latest tick.
func (a *App) State() State {
	f := &a.play.flight
	return State{
		Mode: a.play.mode, Game: f.run.Game, Seed: f.run.Seed,
		Score: f.now.Score, Best: a.best(), Tick: f.now.Tick, Flaps: f.now.Flaps,
		Y: scene.Pixels(f.now.Y), SpeedPerSecond: scene.Pixels(f.now.Speed * sim.TicksPerSecond),
	}
}
