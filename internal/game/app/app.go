// Package app is the whole game as a platform sees it.
//
// It knows no platform. A platform reports events and calls [App.Frame] with the time; what comes back
// is a draw list and a description of the controls. Sounds, storage and sharing go out through
// [Platform]. An App is not safe for concurrent use.
package app

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/friends"
	"example.com/flappy/internal/game/together"
	"example.com/flappy/internal/game/transfer"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// App is one open game. It passes events to the current activity, and turns that into a picture and
// controls.
type App struct {
	session *activity.Session // events reach it through [App.event]
	links   *friends.Links
	client  Client
	menu    menu
	display display
	screen  screen
	output  Output

	calendarMillis float64 // when the calendar was last read
}

// Output is what a platform shows after [App.Frame]. It is valid until the next call.
type Output struct {
	Millis   float64 // the frame's time, for a platform that cannot tell when a press was made
	List     *gfx.List
	Sheet    *gfx.Sheet // not nil if the images have changed, and must be baked before List is drawn
	Screen   *ui.Screen // not nil if the controls have changed
	Position int        // of the screen's slider
	Still    bool       // nothing will change before the next event, so the platform may stop asking
}

// New returns an app at the title of the game that the parameters or the player's settings choose.
// The platform calls [App.Resize] before the first frame.
func New(platform Platform, config Config) *App {
	s := activity.NewSession(platform, config.Words, tuning.Parse(config.Params))
	links := friends.NewLinks(s, platform, config.Address)
	s.Device, s.Friends = config.Device, links
	if config.OnlyGame != nil {
		s.Game, s.OneGame = *config.OnlyGame, true
	}
	s.PlayAlone()

	a := &App{session: s, links: links, client: offline{}}
	a.display.open(config.LookOf)
	a.menu = menu{session: s, links: links, languages: config.Languages, canFullScreen: config.CanFullScreen, lookOf: config.LookOf}
	a.menu.mover = transfer.Mover{Session: s, Links: links, Arrived: a.menu.recordsArrived}
	if config.Connect != nil {
		a.connect(config.Connect)
	}
	status := s.Current().Status()
	if s.Query.Together && !s.NoTogether {
		together.Begin(s)
	}
	platform.Report(Report{Type: activity.ReportReady, Game: s.Game, Best: status.Best, Slowed: s.Speed() < 100, Tuned: !status.Course.Standard()})
	return a
}

// Frame brings the game up to a time, in milliseconds on any steady clock, and describes it. A frame
// in which no control changes does not allocate.
func (a *App) Frame(millis float64) *Output {
	s := a.session
	a.watchCalendar(millis)
	if a.client.Follow(millis) {
		a.event()
	}
	if a.menu.followLink() {
		a.event()
	}
	s.Current().Advance(millis)
	status := s.Current().Status()

	a.output = Output{Millis: millis, Sheet: a.display.bake(s, &status), Still: status.Still}
	if a.output.Sheet != nil {
		a.event()
	}
	a.output.Screen = a.takeScreen()
	a.output.List = a.display.draw(millis, s, &status)
	if status.Watching {
		a.output.Position = int(float64(status.Flight.Now.Tick)*ui.SliderMax/float64(status.Flock.Leader().End.Tick) + 0.5)
	}
	return &a.output
}

// watchCalendar reads the time of day once a second, so that a screen that is left open notices a new day. It
// skips that in flight, since asking the platform may allocate.
func (a *App) watchCalendar(millis float64) {
	const everyMillis = 1000
	if millis >= a.calendarMillis+everyMillis && a.session.Current().Status().Phase != activity.Flying {
		a.calendarMillis = millis
		a.session.ReadCalendar()
	}
}

// State is a summary of the game for programs and tests. The page shows it as window.flappy.state().
type State struct {
	Mode              scene.Mode
	Game              sim.Game
	Seed              uint32
	Score, Best       int
	Tick, Flaps       int
	Y, SpeedPerSecond float64 // of the hitbox's top, in px
	Streak            int
	Language          string
	Rivals            *flight.Flock   // nil if there are none
	Match             *together.Match // nil unless several play together
	Practice          bool
}

// State returns the state after the latest tick.
func (a *App) State() State {
	s := a.session
	status := s.Current().Status()
	run, now := status.Flight.Run, &status.Flight.Now
	match, _ := s.Current().(*together.Match)
	return State{
		Mode: status.Phase.Mode(), Game: run.Game, Seed: run.Seed,
		Score: now.Score, Best: bestOf(&status), Tick: now.Tick, Flaps: now.Flaps,
		Y: scene.Pixels(now.Y), SpeedPerSecond: scene.Pixels(now.Speed * sim.TicksPerSecond),
		Streak: s.Store.Streak(run.Game, s.Calendar.Today()), Language: s.Say.Language(), Rivals: status.Flock,
		Match: match, Practice: status.Practice,
	}
}

// bestOf returns the player's best, with the run in progress.
func bestOf(status *activity.Status) int {
	if !status.Counts() {
		return status.Best
	}
	return max(status.Best, status.Flight.Now.Score)
}
