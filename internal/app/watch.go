package app

import (
	"example.com/flappy/internal/pilot"
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/sound"
	"example.com/flappy/internal/text"
	"example.com/flappy/internal/ui"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

var watchPaces = [...]float64{1, 2, 4, 0.5}

const (
	pilotPipes = 100
	// pilotTicksPerFrame is well under a millisecond of searching in a browser.
	pilotTicksPerFrame = 5000
	// watchTitleTicks ends a replay's title before the flyer reaches the first pipe.
	watchTitleTicks = 2 * sim.TicksPerSecond
)

// watch is the state of watching a recording. Nothing that is watched reaches the records.
type watch struct {
	recording *recording
	pace      int           // an index into watchPaces
	search    *pilot.Search // while the pilot is looking for a run to show
}

func (a *App) watching() bool { return a.watch.recording != nil }

func (a *App) watchRun(run *recording) {
	a.setCourse(run.Game, run)
	a.watch.recording = run
	a.rewind()
	a.setMode(scene.Playing)
	a.announce("Watching a run that scores " + text.Int(run.End.Score) + ".")
}

func (a *App) rewind() {
	a.prepare()
	a.play.flight.begin(&a.watch.recording.Run)
	a.display.scrollBase = 0 // a moment looks the same however it is reached
}

func (a *App) tickWatched() {
	a.play.flight.replay()
	if a.play.flight.now.Tick == watchTitleTicks {
		a.changed()
	}
	if a.play.flight.flapped() && a.pace() <= 1 {
		a.sound(sound.Flap)
	}
}

func (a *App) toggleWatching() {
	if a.play.mode == scene.GameOver {
		a.rewind()
		a.setMode(scene.Playing)
	} else {
		a.togglePause()
	}
}

// seek replays up to a slider position. That is quick enough to need no saved states.
func (a *App) seek(value string) {
	position, ok := text.ParseNumber(value)
	if !ok {
		return
	}
	p, f := &a.play, &a.play.flight
	mode := min(p.mode, scene.Paused)
	tick := int(max(0, min(position/ui.SliderMax, 1))*float64(a.watch.recording.End.Tick) + 0.5)
	if tick < f.now.Tick {
		a.rewind()
	}
	for f.now.Tick < tick {
		f.replay()
	}
	if f.now.Over() {
		a.finish()
	} else {
		a.setMode(mode)
	}
}

func (a *App) watchPosition() int {
	if !a.watching() {
		return 0
	}
	return int(float64(a.play.flight.now.Tick)*ui.SliderMax/float64(a.watch.recording.End.Tick) + 0.5)
}

func (a *App) describeTransport(bar *ui.Control) {
	label, symbol := "Play", "play"
	if a.play.mode == scene.Playing {
		label, symbol = "Pause", "pause"
	}
	bar.AddIcon("pause", label, symbol, a.toggleWatching)
	bar.AddInput(ui.Slider, "seek", "Seek", "", a.seek)
	bar.AddButton("pace", "Speed "+text.Number(a.pace())+"×", func() { a.watch.pace = (a.watch.pace + 1) % len(watchPaces) })
	bar.AddButton("race-watched", "Race", func() { a.race(a.watch.recording) })
	bar.AddIcon("leave", "Stop watching", "close", a.leave)
}

// watchPilot starts a search of the course that the title shows.
func (a *App) watchPilot() {
	a.playGame(a.course.game)
	a.watch.search = pilot.NewSearch(a.play.flight.run, pilotPipes)
}

// planFlight gives the pilot its share of a frame.
func (a *App) planFlight() {
	search := a.watch.search
	if search == nil {
		return
	}
	if a.play.mode != scene.Idle || a.panels.dialog != nil {
		a.watch.search = nil // the player has moved on
		return
	}
	status := search.Advance(pilotTicksPerFrame)
	if status == pilot.Searching {
		return
	}
	a.watch.search = nil
	if status == pilot.Found {
		if code, err := replay.Encode(search.Run()); err == nil {
			a.withRun(code, "THE PILOT", a.watchRun)
			return
		}
	}
	a.notify("The pilot found no way through this course.")
}
