package activity

import (
	"strconv"

	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// race is flying a flock's course beside it.
type race struct {
	Attempts
	rivals Lookup
}

// Race goes to the title of a race against runs, if there are any. If one of them is the player's own, it is
// replaced by their best on that course, and again whenever they set a new best.
func (s *Session) Race(runs Lookup) {
	if runs() == nil {
		return
	}
	s.Begin(func() Activity {
		r := &race{rivals: s.OnScreen(s.Derive(runs, s.withBestForOwn))}
		r.Open(s, r)
		r.announce()
		return r
	})
}

func (s *Session) withBestForOwn(flock *flight.Flock) *flight.Flock {
	if flock.Own() == nil {
		return flock
	}
	flock = s.Friends.WithOwnBest(flock, s.Speed() < 100)
	if len(flock.Runs) > 1 {
		return flock
	}
	return flight.FlockOf(&flight.Recording{Verified: flock.Runs[0].Verified, Alias: s.Say.Text("flock.your-best"), Own: true})
}

// Refresh updates the rivals, and with them the announcement or the verdict.
func (r *race) Refresh() {
	before := r.plan.Rivals
	r.Follow(r.rivals())
	switch {
	case r.plan.Rivals == before:
	case r.phase == Title:
		r.announce()
	case r.phase.Mode() == scene.GameOver:
		r.verdict = r.compare()
	}
}

func (r *race) announce() {
	r.session.Announcement = r.session.Say.Text("spoken.race", "score", strconv.Itoa(r.opponents().Leader().End.Score))
}

func (r *race) Plan() Plan {
	flock := r.rivals()
	return Plan{r.session.CourseOf(flock), flock.Runs[0].Seed, flock}
}

func (r *race) opponents() *flight.Flock { return r.plan.Rivals.Opponents() }

// place returns the place of the run that has ended, and the nearest run that it did not beat, or nil.
func (r *race) place() (place int, next *flight.Recording) {
	place = 1
	for _, standing := range r.opponents().Standings() {
		if standing.End.Score > r.result.Score {
			place++
		}
		if standing.End.Score >= r.result.Score {
			next = standing.Recording
		}
	}
	return place, next
}

// placeText fills in a sentence's {place} and {all}.
func (r *race) placeText(sentence string) string {
	place, _ := r.place()
	return r.session.Say.Text(sentence, "place", strconv.Itoa(place), "all", strconv.Itoa(len(r.opponents().Runs)+1))
}

func (r *race) Verdict(result *Result) Verdict {
	r.remember(result)
	return r.compare()
}

// compare says how the run that has ended did against its rivals.
func (r *race) compare() Verdict {
	verdict := lost
	place, next := r.place()
	switch {
	case next == nil:
		verdict = won
	case place == 1:
		verdict = drew
	case len(r.opponents().Runs) > 1:
		verdict = GameOver // second of twelve is no loss
	}
	if len(r.opponents().Runs) > 1 {
		verdict.Detail = r.placeText("spoken.place")
	}
	return verdict
}

// remember stores two things that the records leave out. One is the player's best on this course. The other is
// that a race on yesterday's daily course extends the streak: the course changes at midnight in UTC, which in
// much of the world is in the middle of the day.
func (r *race) remember(result *Result) {
	s := r.session
	if result.NoCode == nil {
		s.Friends.RememberOwnRun(replay.Verified{Run: result.Run, Code: result.Code, End: r.live.Now})
	}
	if result.Standard && result.Run.Seed == sim.DailySeed(result.Run.Game, r.card.date.Course-1) {
		s.Store.ExtendStreak(result.Run.Game, r.card.date)
	}
	r.rivals() // look them up now, so that the work does not delay the next run's first flap
}

// comeBack returns to the race as it was left.
func (r *race) comeBack() { r.session.Begin(func() Activity { return r }) }

func (r *race) Describe(frame *scene.Frame, screen *ui.Control) {
	s, crowd := r.session, len(r.opponents().Runs) > 1
	switch {
	case crowd && (r.phase == Title || r.phase == Finished):
		Actions(screen).AddButton("standings", s.Say.Text("flock.standings"), func() { s.Friends.ShowStandings(r.rivals, r.comeBack) })
	case r.phase == Finished:
		Actions(screen).AddButton("retry", s.Say.Text("button.retry"), r.ToTitle)
	}
	if r.phase == Title {
		Actions(screen).AddButton("watch-rivals", s.Say.Text("button.watch"), func() { s.Watch(r.rivals, "", r.comeBack) })
	}
	r.Attempts.Describe(frame, screen)
	r.addReplay(screen)
	if r.phase == Title || r.phase == Finished {
		Actions(screen).AddButton("leave", s.Say.Text("button.leave"), s.PlayAlone)
	}

	toBeat, tuned := strconv.Itoa(r.opponents().Leader().End.Score), !r.plan.Course.Standard()
	switch {
	case r.phase.Mode() == scene.GameOver:
		r.describeResult(frame, crowd)
	case tuned:
		frame.Caption = s.Say.Text("caption.race-tuned", "score", toBeat)
	default:
		frame.Caption = s.Say.Text("caption.race", "score", toBeat)
	}
	frame.Caption = r.withSpeed(frame.Caption)
	r.addTodaysCourse(frame, screen)
	if tuned {
		frame.Result.Note = s.Say.Text("caption.tuned")
	}
}

// addTodaysCourse says so if the race is on a daily course that has been replaced.
func (r *race) addTodaysCourse(frame *scene.Frame, screen *ui.Control) {
	s := r.session
	if r.phase != Title && r.phase.Mode() != scene.GameOver {
		return
	}
	day, daily := s.Calendar.DayOf(r.live.Run)
	if !daily || day >= s.Calendar.Today().Course {
		return
	}
	if r.phase == Title {
		Actions(screen).Add(ui.Text, s.Say.Text("daily.replaced", "date", DateText(s.Say, day)), "")
	} else {
		frame.Result.Note = s.Say.Text("note.new-course")
	}
	screen.Part(ui.Toolbar).AddButton("todays-course", s.Say.Text("daily.today"), func() {
		s.Game, s.Daily = r.plan.Course.Game, true
		s.PlayAlone()
	})
}

// withSpeed adds the speed to a caption, unless it is full.
func (a *Attempts) withSpeed(caption string) string {
	if a.card.speed == 100 {
		return caption
	}
	return a.session.Say.Text("caption.at-speed", "caption", caption, "percent", strconv.Itoa(a.card.speed))
}

// describeResult compares the run with the nearest rival that it did not beat, or after a win with the best rival.
func (r *race) describeResult(frame *scene.Frame, crowd bool) {
	place, rival := r.place()
	if rival == nil {
		rival = r.opponents().Leader()
	}
	sentence := "caption.race-result"
	if crowd || rival.Name != "" && !rival.Own {
		sentence = "caption.race-named"
	}
	frame.Caption = r.session.Say.Text(sentence, "score", strconv.Itoa(r.result.Score), "name", gfx.Capitals(rival.Label()), "rival", strconv.Itoa(rival.End.Score))
	switch {
	case crowd && place == 1:
		frame.Result.Note = r.placeText("headline.place")
	case crowd:
		frame.Result.Headline = r.placeText("headline.place")
	}
}
