package activity

import (
	"strconv"

	"example.com/flappy/internal/base/text"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/sim"
)

var watchPaces = [...]float64{1, 2, 4, 0.5}

// watchTitleTicks is how long a replay's title is shown. It goes before the flyer reaches the first pipe.
const watchTitleTicks = 2 * sim.TicksPerSecond

// watch is a flock's replay, which follows the run that flies furthest. Its phases are Flying, Paused
// and Finished. Nothing that is watched reaches the records.
type watch struct {
	session *Session
	runs    Lookup
	title   string
	leave   func()
	race    func()    // nil if the runs cannot be raced
	card    scorecard // only to show the player's best

	phase    Phase
	held     bool // the slider's thumb is down
	surveyed bool
	stride   int // the ticks in a single step
	pace     int // an index into watchPaces
	frames   Stopwatch
	playback flight.Playback
}

// Watch plays runs, if there are any, and calls leave when the player stops watching. The title is shown
// for the first two seconds. If it is "", the title for a shared run is used.
func (s *Session) Watch(runs Lookup, title string, leave func()) {
	if runs() == nil {
		return
	}
	s.Begin(func() Activity {
		w := s.newWatch(runs, title, leave)
		w.race = func() { s.Race(s.Derive(w.runs, (*flight.Flock).Opponents)) }
		return w
	})
}

// NewReplay returns the activity of watching runs that cannot be raced. There must be at least one.
func (s *Session) NewReplay(runs Lookup, title string, leave func()) Activity {
	return s.newWatch(runs, title, leave)
}

func (s *Session) newWatch(runs Lookup, title string, leave func()) *watch {
	runs = s.OnScreen(runs)
	flock := runs()
	switch {
	case title != "":
	case len(flock.Runs) > 1:
		title = s.Say.Text("watch.flock")
	default:
		title = s.Say.Text("watch.shared")
	}
	w := &watch{session: s, runs: runs, title: title, leave: leave, phase: Flying, stride: 1, card: newScorecard(s, s.CourseOf(flock))}
	w.playback.Start(flock)
	s.Announcement = s.Say.Text("spoken.watching", "score", strconv.Itoa(w.playback.Standings[0].End.Score))
	return w
}

// Refresh goes on from the same tick, with the players as they stand now.
func (w *watch) Refresh() {
	if flock := w.playback.Flock.Following(w.runs()); flock != w.playback.Flock {
		tick := w.playback.Now.Tick
		w.playback.Start(flock)
		w.seek(tick, w.phase)
		w.surveyed = false
	}
}

func (w *watch) Status() Status {
	return Status{
		Phase: w.phase, Course: w.card.course, Flight: &w.playback.Flight, Flock: w.playback.Flock, Best: *w.card.best,
		Watching: true, Titled: w.showsTitle(), Still: w.phase == Paused && w.surveyed, Counter: w.playback.Flying(),
	}
}

func (w *watch) showsTitle() bool { return w.phase == Flying && w.playback.Now.Tick < watchTitleTicks }

func (w *watch) Press(float64) { w.Handle(TogglePause) }

func (w *watch) Handle(event Event) {
	s := w.session
	switch {
	case w.phase == Flying:
		w.phase, s.Announcement = Paused, s.Say.Text("spoken.paused", "score", strconv.Itoa(w.playback.Now.Score))
	case event != TogglePause:
	case w.phase == Finished:
		w.seek(0, Flying)
	default:
		w.phase, s.Announcement = Flying, s.Say.Text("spoken.playing")
		w.frames.Stop()
	}
}

func (w *watch) Advance(millis float64) {
	ticks := Steady(w.frames.Lap(millis)) * sim.TicksPerSecond
	w.surveyed = w.surveyed || w.playback.Flock.Survey()
	switch {
	case w.phase == Finished:
		w.playback.Advance(ticks)
	case w.phase == Flying && !w.held:
		w.play(ticks * watchPaces[w.pace])
	}
}

func (w *watch) play(ticks float64) {
	flapped, scored := w.playback.Advance(ticks)
	if flapped && watchPaces[w.pace] <= 1 {
		w.session.Sound(sound.Flap)
	}
	if scored {
		w.session.Sound(sound.Score)
	}
	if w.playback.Now.Over() {
		w.finish()
		soundCrash(w.session, w.playback.Now.Crash, false)
	}
}

func (w *watch) finish() {
	w.phase = Finished
	w.session.Announcement = endOfReplay.spoken(w.session, w.playback.Now.Score, *w.card.best)
}

// seek goes to a tick, and to a phase unless the replay ends there.
func (w *watch) seek(tick int, phase Phase) {
	w.playback.Seek(tick)
	w.phase = phase
	if w.playback.Now.Over() {
		w.finish()
	}
}

func (w *watch) slide(value string) {
	if position, ok := text.ParseNumber(value); ok {
		phase := w.phase
		if phase == Finished {
			phase = Paused
		}
		w.seek(int(max(0, min(position/ui.SliderMax, 1))*float64(w.playback.Standings[0].End.Tick)+0.5), phase)
	}
}

// stepOn and stepBack pause at the nearest multiple of the stride.
func (w *watch) stepOn()   { w.seek((w.playback.Now.Tick/w.stride+1)*w.stride, Paused) }
func (w *watch) stepBack() { w.seek(max(0, w.playback.Now.Tick-1)/w.stride*w.stride, Paused) }

func (w *watch) Show(frame *scene.Frame) {
	if frame.Plain = w.phase == Paused; frame.Plain {
		w.playback.ShowTick(frame)
	} else {
		w.playback.Show(frame)
	}
}

func (w *watch) Describe(frame *scene.Frame, screen *ui.Control) {
	s := w.session
	if w.showsTitle() {
		frame.Prompt = w.title
	}
	frame.Result = endOfReplay.shown(s, w.playback.Standings[0].End.Score)
	switch tick := s.Say.Text("caption.tick", "tick", strconv.Itoa(w.playback.Now.Tick)); {
	case len(w.playback.Standings) > 1:
		if list := w.describeStandings(screen); w.phase == Paused {
			list.Add(ui.Text, tick, "")
		}
	case w.phase == Paused:
		screen.Add(ui.Standings, tick, "")
	}

	bar := screen.Add(ui.Transport, s.Say.Text("watch.controls"), "")
	label, symbol := "button.play", "play"
	if w.phase == Flying {
		label, symbol = "button.pause", "pause"
	}
	bar.AddIcon("pause", s.Say.Text(label), symbol, func() { w.Handle(TogglePause) })
	bar.AddSlider("seek", s.Say.Text("watch.seek"), w.slide, func(down bool) { w.held = down })
	if w.phase == Flying {
		bar.AddButton("pace", s.Say.Text("watch.pace", "times", text.Number(watchPaces[w.pace])), func() { w.pace = (w.pace + 1) % len(watchPaces) })
	} else {
		bar.AddIcon("step-back", s.Say.Text("watch.step-back"), "back", w.stepBack)
		bar.AddIcon("step-on", s.Say.Text("watch.step-on"), "on", w.stepOn)
	}
	if w.race != nil {
		bar.AddButton("race-watched", s.Say.Text("button.race"), w.race)
	}
	bar.AddIcon("leave", s.Say.Text("watch.stop"), "close", w.leave)
}

// describeStandings changes only when a run crashes, so the frames between allocate nothing.
func (w *watch) describeStandings(screen *ui.Control) *ui.Control {
	say, standings, flying := w.session.Say, w.playback.Standings, w.playback.Flying()
	heading := say.Text("watch.flying", "flying", strconv.Itoa(flying), "all", strconv.Itoa(len(standings)))
	if flying == 0 {
		heading = say.Text("flock.standings")
	}
	if len(standings) > scene.FlockColors {
		standings = standings[:flight.NamedInACrowd]
	}
	list := screen.Add(ui.Standings, heading, "")
	for i, standing := range standings {
		if row := AddStanding(list, say, standing); i < flying {
			row.Label, row.Value = standing.Label(), "" // they all have the score that the picture shows
		}
	}
	return list
}
