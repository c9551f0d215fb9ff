package activity

import (
	"strconv"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// solo is flying alone, in free play or on the daily course.
type solo struct {
	Attempts
	course Course
}

// PlayAlone goes to the title of the game and the course that the player has chosen.
func (s *Session) PlayAlone() { s.Begin(func() Activity { return newSolo(s) }) }

func newSolo(s *Session) *solo {
	alone := &solo{course: Course{Game: s.Game, Tuning: s.Query.For(s.Game)}}
	s.AdviseOnKeys()
	alone.Open(s, alone)
	alone.brief = alone.onDaily()
	return alone
}

func (o *solo) Plan() Plan {
	s, plan := o.session, Plan{Course: o.course}
	switch {
	case s.Daily:
		plan.Seed = sim.DailySeed(o.course.Game, s.Calendar.Today().Course)
	case s.Query.HasSeed:
		plan.Seed = s.Query.Seed
	default:
		plan.Seed = s.Platform.RandomSeed()
	}
	return plan
}

func (o *solo) Verdict(result *Result) Verdict { return SoloVerdict(result) }

func (o *solo) Describe(frame *scene.Frame, screen *ui.Control) {
	o.Attempts.Describe(frame, screen)
	switch {
	case o.phase == Title:
		o.addGames(screen)
		o.addDaily(screen)
	case o.phase == Finished && !o.brief && hasRoom(screen):
		o.addReplay(screen)
	}
	if o.onDaily() {
		o.describeDaily(frame)
	}
}

// onDaily reports whether the runs count for the daily course.
func (o *solo) onDaily() bool { return o.session.Daily && o.course.Standard() }

// describeDaily says how the day is going, in one line: the caption, or on a result its note.
func (o *solo) describeDaily(frame *scene.Frame) {
	s, game, today := o.session, o.course.Game, o.session.Calendar.Today()
	best := s.Store.Records(game, o.card.speed).DailyBest(o.card.date.Course)
	day := s.Say.Text("caption.daily", "best", strconv.Itoa(best), "streak", strconv.Itoa(s.Store.Streak(game, today)))
	switch {
	case o.phase.Mode() != scene.GameOver:
		frame.Caption = o.withSpeed(day)
	case o.card.date.Course != today.Course:
		frame.Result.Note = s.Say.Text("note.new-course")
	default:
		frame.Result.Note = day
	}
}
