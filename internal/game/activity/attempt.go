package activity

import (
	"strconv"

	"example.com/flappy/internal/game/coach"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/guide"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// Plan is what a run is to be.
type Plan struct {
	Course Course
	Seed   uint32
	Rivals *flight.Flock // nil for none
}

// Challenge is what sets one kind of flying apart from another.
type Challenge interface {
	// Plan decides the next run.
	Plan() Plan
	// Verdict says how a run went.
	Verdict(result *Result) Verdict
}

// Attempts takes the player through run after run, from title to result. An activity in which the
// player flies embeds it, and adds a [Challenge] and a description of its own.
type Attempts struct {
	session   *Session
	challenge Challenge
	live      flight.Live
	rivals    flight.Formation
	frames    Stopwatch
	ground    float64 // how far the ground had scrolled before this run
	approach  []int   // in practice, the flaps that each run has made before the player takes over
	brief     bool    // the result has other things to say, so it leaves out the advice and the replay
	attempt
}

// attempt is what starts afresh with each run.
type attempt struct {
	phase Phase
	plan  Plan
	card  scorecard
	guide guide.Guide

	heardScore int // the score that was last sounded, since a rewind can pass a pipe twice
	countdown  Count
	sinceCrash float64 // seconds
	milestones milestones
	result     Result
	verdict    Verdict
	advice     coach.Advice
}

// Open goes to the title of a challenge's first run.
func (a *Attempts) Open(session *Session, challenge Challenge) {
	a.session, a.challenge = session, challenge
	a.ToTitle()
}

// ToTitle prepares the next run.
func (a *Attempts) ToTitle() {
	if a.live.Run != nil {
		a.ground += a.live.Distance(a.moment())
	}
	plan := a.challenge.Plan()
	a.attempt = attempt{plan: plan, card: newScorecard(a.session, plan.Course), milestones: newMilestones(plan.Rivals)}
	a.live.Reset(replay.Run{Game: plan.Course.Game, Rules: plan.Course.Rules, Seed: plan.Seed})
	if a.practising() {
		a.live.Skip(a.approach)
		a.heardScore = a.live.Now.Score
	}
	a.rivals.Seek(plan.Rivals, max(0, a.live.Now.Tick-1)) // the picture is a tick behind
}

func (a *Attempts) practising() bool { return a.approach != nil }

// keepTitleTrue prepares the run again if the date or the speed has changed while the title was showing.
func (a *Attempts) keepTitleTrue() {
	if a.card.date != a.session.Calendar.Today() || a.card.speed != a.session.speedOn(&a.plan.Course) {
		a.ToTitle()
	}
}

// Status implements [Activity].
func (a *Attempts) Status() Status {
	return Status{
		Phase: a.phase, Course: a.plan.Course, Flight: &a.live.Flight, Flock: a.plan.Rivals,
		Best: *a.card.best, Practice: a.practising(), Still: a.phase == Paused, Counter: a.card.speed,
	}
}

// Press implements [Activity].
func (a *Attempts) Press(millis float64) {
	switch a.phase {
	case Title, Finished:
		a.takeOff(millis)
	case Flying:
		if a.live.Press(millis) {
			a.session.Sound(sound.Flap) // now rather than on the tick: the ear is quicker than the eye
		}
	case Paused:
		a.countDown()
	case LockedOut:
		a.live.NoteLate(millis) // too late to flap, but it shows how close the crash was
	}
}

// Handle implements [Activity].
func (a *Attempts) Handle(event Event) {
	switch {
	case !a.inProgress():
	case event == Close || a.live.Now.Over():
		a.land()
	case event == TogglePause && a.phase == Paused:
		a.countDown()
	default:
		a.pause()
		if event == Hide {
			a.enter()
		}
	}
}

// Advance implements [Activity].
func (a *Attempts) Advance(millis float64) {
	seconds := a.frames.Lap(millis)
	switch a.phase {
	case Title:
		a.keepTitleTrue()
		if !a.session.ReducedMotion() {
			a.ground += Steady(seconds) * float64(a.plan.Course.Rules.PipeSpeed)
		}
	case Countdown:
		if a.countdown.Pass(a.session, seconds) {
			a.phase = Flying
			a.live.Clock.Start(millis, a.live.Clock.Position(), a.pace())
		}
	case Flying:
		a.fly(millis)
	case LockedOut, Finished:
		a.sinceCrash += seconds
		if a.phase == LockedOut && a.sinceCrash >= a.plan.Course.LockoutSeconds {
			a.phase = Finished
			a.advise()
		}
	}
}

// pace returns how fast the run goes: 1 is full speed.
func (a *Attempts) pace() float64 {
	return a.plan.Course.Pace() * float64(a.session.speedOn(&a.plan.Course)) / 100
}

func (a *Attempts) takeOff(millis float64) {
	s := a.session
	s.ReadCalendar()
	if a.phase == Title {
		a.keepTitleTrue()
	} else {
		a.ToTitle()
	}
	a.live.Start(millis, a.pace())
	a.phase = Flying
	s.DismissNotices()
	s.Announcement = s.Say.Text("spoken.go")
	s.Sound(sound.Flap)
	a.report(ReportStart)
}

func (a *Attempts) pause() {
	if a.phase != Paused {
		a.phase = Paused
		a.session.Announcement = a.session.Say.Text("spoken.paused", "score", strconv.Itoa(a.live.Now.Score))
	}
}

func (a *Attempts) countDown() {
	a.phase = Countdown
	a.frames.Stop()
	a.countdown.Start(a.session, a.plan.Course.CountdownSeconds)
}

func (a *Attempts) fly(millis float64) {
	a.live.Clock.Frame(millis)
	for a.live.StepIfDue() {
		a.card.noteTick()
		a.steer()
	}
	for a.heardScore < a.live.Now.Score {
		a.heardScore++
		a.milestones.pass(a.session.Say, a.heardScore, a.bestToPass(), a.live.Now.Tick)
		a.session.Sound(sound.Score)
		if best := a.bestToPass(); best > 0 && a.heardScore == best+1 {
			a.session.Sound(sound.Flag)
		}
		a.report(ReportScore)
	}
	if a.live.Crashed() {
		a.land()
		soundCrash(a.session, a.live.Now.Crash, a.verdict.Celebrate)
	}
}

// bestToPass returns the score beyond which the run is a new best, or 0 if it cannot be one.
func (a *Attempts) bestToPass() int {
	if a.practising() {
		return 0
	}
	return a.card.bestBefore()
}

// steer sounds the audio guide.
func (a *Attempts) steer() {
	if settings := &a.session.Store.Settings; settings.Is(save.Guide) {
		leadTicks := int(float64(settings.Values[save.Reaction])/1000*a.pace()*sim.TicksPerSecond + 0.5)
		if effect, ok := a.guide.Cue(&a.live.Run.Rules, &a.live.Now, leadTicks); ok {
			a.session.Sound(effect)
		}
	}
}

// enter puts the run in the records, unless it is practice.
func (a *Attempts) enter() Result {
	if a.practising() {
		end, run := a.live.Landing()
		return Result{Run: run, Score: end.Now.Score}
	}
	return a.card.enter(&a.live)
}

// land ends the run in progress. A flyer that has not crashed falls, so that its score is not lost.
func (a *Attempts) land() {
	a.result = a.enter()
	a.live.Flight, _ = a.live.Landing()
	a.conclude()
}

// Stop ends a run in progress where it is, as a buzzer does.
func (a *Attempts) Stop() {
	if a.inProgress() {
		a.result = a.enter()
		a.live.DropOut()
		a.result.Score = a.live.Now.Score
		a.conclude()
	}
}

func (a *Attempts) inProgress() bool {
	return a.phase == Flying || a.phase == Paused || a.phase == Countdown
}

func (a *Attempts) conclude() {
	s := a.session
	a.heardScore, a.phase = a.result.Score, LockedOut
	if a.result.NewRecord && s.Store.Failing() {
		s.Notice = s.Say.Text("notice.not-saved")
	}
	a.verdict = a.challenge.Verdict(&a.result)
	s.Announcement = a.verdict.spoken(s, a.result.Score, *a.card.best)
	if a.practising() { // practice earns no medals, so none is mentioned
		s.Announcement = s.Say.Text(a.verdict.Spoken)
	}
	a.report(ReportGameOver)
}

func (a *Attempts) report(kind ReportType) {
	if a.practising() {
		return
	}
	a.session.Platform.Report(Report{
		Type: kind, Game: a.plan.Course.Game, Score: a.heardScore, Best: max(*a.card.best, a.heardScore),
		Slowed: a.card.speed < 100, Tuned: !a.plan.Course.Standard(), Code: a.result.Code,
	})
}
