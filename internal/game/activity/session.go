package activity

import (
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/sim"
)

// Session begins activities, and holds what they share and what outlasts them: the platform, the player's
// store and choices, and any open dialog.
type Session struct {
	Platform Platform
	Say      *words.Catalogue
	Store    *save.Store
	Query    *tuning.Query
	Friends  Friends
	Board    Board // nil if no server ranks runs
	Panels

	// What the player chose to play, which a race or a replay does not change.
	Game  sim.Game
	Daily bool

	// Features that are switched off, as on a kiosk. A contest's round has no practice whatever these say.
	NoTogether, NoPractice, NoDaily bool
	NoMedals                        bool // in a contest, "4 more for bronze" would seem to be about third place
	OneGame                         bool // the site has no others

	Calendar Calendar
	Device   Device // the one last used, which decides the wording of prompts
	Voice    sound.Voice
	// What the system's accessibility settings ask for.
	SystemReducedMotion, SystemHighContrast bool

	current    Activity
	tunedBests []*tunedBest
}

// Board is what activities need from the client of a leaderboard or a contest.
type Board interface {
	// Enter takes each run as it goes into the records.
	Enter(result *Result)
	// AddStatus adds the server's news, such as the run's rank, to a result's screen. On a title, the result is nil.
	AddStatus(screen *ui.Control, result *Result)
}

// NewSession returns a session with the choices that the address or else the player's settings make.
// It has no activity until [Session.PlayAlone] or [Session.Begin].
func NewSession(platform Platform, say *words.Catalogue, query *tuning.Query) *Session {
	s := &Session{Platform: platform, Say: say, Store: save.Open(platform), Query: query}
	s.Game, s.Daily = sim.Game(s.Store.Settings.Values[save.Game]), s.Store.Settings.Is(save.Course)
	if query.HasGame {
		s.Game = query.Game
	}
	if query.HasDaily || query.HasSeed {
		s.Daily = query.Daily
	}
	s.ReadCalendar()
	return s
}

// Current returns what is going on.
func (s *Session) Current() Activity { return s.current }

// Begin ends the current activity and starts the next. It takes a function because the next activity must be
// made after the run in progress has gone into the records.
func (s *Session) Begin(next func() Activity) {
	if s.current != nil {
		s.current.Handle(Close)
	}
	s.Panels = Panels{}
	s.current = next()
}

// OpenDialog pauses, and shows a dialog in place of any other.
func (s *Session) OpenDialog(dialog *Dialog) {
	s.current.Handle(Pause)
	s.Dialog, s.Problem = dialog, ""
}

// AdviseOnKeys tells the player which parameters in the page's address cannot be used in the chosen game.
func (s *Session) AdviseOnKeys() {
	for _, notice := range s.Query.Notices(s.Game, s.Say) {
		s.Advice += notice + "\n"
	}
}

// Complain says what went wrong, in the dialog if one is open.
func (s *Session) Complain(message string) {
	if s.Dialog != nil {
		s.Problem = message
	} else {
		s.Notice = message
	}
}

// ReadCalendar asks the platform for the time.
func (s *Session) ReadCalendar() { s.Calendar = calendarOf(s.Platform) }

// Sound plays an effect, unless the player has turned sound off.
func (s *Session) Sound(effect sound.Effect) {
	if s.Store.Settings.Is(save.Sound) {
		s.Platform.Play(s.Voice, effect)
	}
}

// ReducedMotion reports whether decoration must stand still.
func (s *Session) ReducedMotion() bool {
	return s.Store.Settings.Wants(save.Motion, s.SystemReducedMotion)
}

// HighContrast reports whether the picture must be in strong contrast.
func (s *Session) HighContrast() bool {
	return s.Store.Settings.Wants(save.Contrast, s.SystemHighContrast)
}

// Speed returns the chosen speed, in percent.
func (s *Session) Speed() int { return s.Store.Settings.Values[save.Speed] }

// speedOn returns the speed at which a course is flown.
func (s *Session) speedOn(course *Course) int {
	if course.Contest {
		return 100
	}
	return s.Speed()
}

// CourseOf returns the course on which a flock flew. Its rules are the flock's, whatever the address says.
func (s *Session) CourseOf(flock *flight.Flock) Course {
	run := flock.Runs[0]
	course := Course{Game: run.Game, Tuning: s.Query.For(run.Game)}
	course.Rules = run.Rules
	return course
}

// GameName returns what the player calls a game.
func (s *Session) GameName(game sim.Game) string {
	return s.Say.Text(save.Game.Option(int(game)).Label)
}

// RecordsName returns the heading of a game's records at a speed.
func (s *Session) RecordsName(game sim.Game, speedPercent int) string {
	if speedPercent == 100 {
		return s.GameName(game)
	}
	return s.Say.Text("records.slowed", "game", s.GameName(game), "percent", strconv.Itoa(speedPercent))
}
