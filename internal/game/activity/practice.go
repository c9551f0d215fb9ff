package activity

import (
	"math"
	"slices"
	"strconv"

	"example.com/flappy/internal/game/coach"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
)

// practice is flying the approach to a crash again and again, beside the last attempt. Its runs are
// never entered, reported or shared.
type practice struct {
	Attempts
	course Course
	last   *flight.Recording
	pipe   int      // that is practised, from 0
	parted bool     // this try has left the path of the last one
	origin Activity // the result of the run that counted, to go back to
}

// addPractice adds a button to practise the pipe at which the run has ended. Leaving goes back to origin.
func (a *Attempts) addPractice(screen *ui.Control, label string, origin Activity) {
	s := a.session
	if s.NoPractice || a.plan.Course.Contest {
		return
	}
	Actions(screen).AddButton("practise-pipe", label, func() {
		s.Begin(func() Activity {
			p := &practice{course: a.plan.Course, last: a.lastAttempt(), pipe: a.result.Score, origin: origin}
			p.approach = coach.Approach(&p.last.Run, p.last.End.Tick)
			p.Open(s, p)
			p.countIn()
			return p
		})
	})
}

// lastAttempt returns a copy of the run that has ended.
func (a *Attempts) lastAttempt() *flight.Recording {
	run := a.result.Run
	run.Flaps = slices.Clone(run.Flaps)
	return &flight.Recording{Verified: replay.Verified{Run: run, End: a.live.Now}, Alias: a.session.Say.Text("practice.last")}
}

func (p *practice) Plan() Plan {
	return Plan{Course: p.course, Seed: p.last.Seed, Rivals: flight.FlockOf(p.last)}
}

// countIn takes the place of a title, since the flyer is already in the air.
func (p *practice) countIn() {
	p.milestones = milestones{toBeat: p.pipe, beaten: "practice.made-it"}
	p.parted = false
	p.session.DismissNotices()
	p.countDown()
	p.session.Announcement = p.session.Say.Text("practice.spoken-ready")
}

func (p *practice) Press(millis float64) {
	if p.phase == Finished {
		p.tryAgain()
	} else {
		p.Attempts.Press(millis)
	}
}

func (p *practice) tryAgain() {
	p.ToTitle()
	p.countIn()
}

func (p *practice) Verdict(result *Result) Verdict {
	p.last = p.lastAttempt()
	if result.Score > p.pipe {
		return Verdict{Headline: "practice.made-it", Spoken: "practice.spoken-made-it"}
	}
	return Verdict{Headline: "practice.not-yet", Spoken: "practice.spoken-not-yet"}
}

// Show leaves a crash in sight, with a headline and no panel of scores and medals.
func (p *practice) Show(frame *scene.Frame) {
	p.Attempts.Show(frame)
	frame.Goal = p.pipe + 1
	p.hideLastTryUntilParted(frame)
	if frame.Mode == scene.GameOver {
		frame.Banner, frame.SinceBanner = p.session.Say.Text(p.verdict.Headline), min(p.sinceCrash, scene.BannerSeconds/2)
	}
}

// hideLastTryUntilParted keeps the last try's name off the player's own flyer, since both start in one place.
func (p *practice) hideLastTryUntilParted(frame *scene.Frame) {
	last, own := &frame.Rivals[0].Box, &frame.Flyer.Box
	p.parted = p.parted || math.Abs(last.Y-own.Y) > own.H/2 || math.Abs(last.X-own.X) > own.W/2
	if !p.parted {
		frame.Rivals = frame.Rivals[:0]
	}
}

// Advance speaks the advice, if it is about the pipe that is practised.
func (p *practice) Advance(millis float64) {
	before := p.phase
	p.Attempts.Advance(millis)
	if before == LockedOut && p.phase == Finished && p.result.Score == p.pipe && p.advice.Change != coach.None {
		p.session.Announcement += " " + p.adviceText()
	}
}

func (p *practice) Describe(frame *scene.Frame, screen *ui.Control) {
	s := p.session
	frame.Caption, frame.Result.Hidden = p.withSpeed(s.Say.Text("practice.caption")), true
	switch p.phase {
	case Paused:
		frame.Prompt = s.Say.Text(prompts[s.Device].goOn)
	case Finished:
		frame.Prompt = s.Say.Text(prompts[s.Device].retry)
		if p.result.Score > p.pipe {
			p.addPractice(screen, s.Say.Text("practice.move-on", "pipe", strconv.Itoa(p.result.Score+1)), p.origin)
		} else if p.result.Score == p.pipe {
			p.describeAdvice(screen)
		}
	default:
		return
	}
	Actions(screen).AddButton("leave", s.Say.Text("practice.done"), func() { s.Begin(func() Activity { return p.origin }) })
}
