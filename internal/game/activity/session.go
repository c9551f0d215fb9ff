package activity

import (
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// Session is what lasts while the game is open, and what its activities share.
type Session struct {
	Platform Platform
	Say      *words.Catalogue
	Store    *save.Store
	Query    *tuning.Query
	Board    Board // nil if no server ranks runs
	Panels

	AddressBytes int // how much of a shared link the game's address takes

	// What the player chose to play, which a race or a replay does not change.
	Game  sim.Game
	Daily bool

	// What is to be left out, as on a kiosk. A contest's round never offers practice.
	NoTogether, NoPractice, NoDaily bool
	OneGame                         bool // the site has no others

	Calendar Calendar
	Device   Device // the one last used, which decides the wording of prompts
	Voice    sound.Voice
	// What the system's accessibility settings ask for.
	SystemReducedMotion, SystemHighContrast bool

	current    Activity
	linked     *replay.Run // on the course that the address's fragment opened
	outgoing   Outgoing    // the latest that went to the platform
	tunedBests []*tunedBest
}

// Board is a leaderboard or a contest, as far as a run's result has to do with it.
type Board interface {
	// Enter takes each run as it goes into the records.
	Enter(result *Result)
	// AddStatus adds what it has to say to a screen with a result, or with nil to a title.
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

// Begin ends what is going on, so that its run is in the records, and then makes the next activity.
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

// AdviseOnKeys says which of the address's keys the chosen game cannot use.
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
