package activity

import (
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// moment returns the tick of the run that is shown, with its fraction. It goes on after a crash.
func (a *Attempts) moment() float64 {
	return a.live.Shown(a.live.Clock.Position()) + a.sinceCrash*sim.TicksPerSecond
}

// Show implements [Activity].
func (a *Attempts) Show(frame *scene.Frame) {
	moment := a.moment()
	a.live.Show(frame, moment)
	a.rivals.Show(frame, moment, &a.live.Flight)
	frame.Scroll += a.ground
	frame.Flag = frame.Journey.Flag(&a.live.Run.Rules, a.bestToPass())
	frame.Banner, frame.SinceBanner = a.milestones.banner, flight.Age(moment, a.milestones.tick, a.milestones.banner != "")
	switch a.phase {
	case Flying:
		a.live.ShowPending(&frame.Flyer)
	case Countdown:
		frame.Countdown = a.countdown.Left
	}
}

// Describe implements [Activity], with what all kinds of flying have in common.
func (a *Attempts) Describe(frame *scene.Frame, screen *ui.Control) {
	s, prompts := a.session, &prompts[a.session.Device]
	switch a.phase {
	case Title:
		frame.Prompt = s.Say.Text(prompts.fly)
		if s.Board != nil {
			s.Board.AddStatus(screen, nil)
		}
	case Paused:
		frame.Prompt = s.Say.Text(prompts.goOn)
	case LockedOut:
		frame.Result = a.verdict.shown(s, a.result.Score)
	case Finished:
		frame.Result, frame.Prompt = a.verdict.shown(s, a.result.Score), s.Say.Text(prompts.retry)
		actions := Actions(screen)
		actions.AddButton("share", s.Say.Text("button.share"), a.share)
		a.addPractice(screen, s.Say.Text("practice.button"), s.current)
		if !a.brief {
			a.describeAdvice(screen)
		}
		if s.Board != nil {
			s.Board.AddStatus(screen, &a.result)
		}
	}
	switch {
	case !a.plan.Course.Standard():
		frame.Caption = s.Say.Text("caption.tuned")
	case a.card.speed < 100:
		frame.Caption = s.Say.Text("caption.speed", "percent", strconv.Itoa(a.card.speed))
	case s.Device == Keyboard && (a.phase == Title || a.phase == Paused):
		frame.Caption = s.Say.Text("caption.keys")
	}
}

func (a *Attempts) share() {
	s := a.session
	if a.result.NoCode != nil {
		s.Notice = s.Say.Text("share.too-long")
		return
	}
	s.WithOwnRun(a.result.Code, func(own *flight.Recording) { s.Friends.ShareResult(own, a.plan.Rivals) })
}

// addReplay adds a button for [Attempts.watchRun].
func (a *Attempts) addReplay(screen *ui.Control) {
	if a.hasReplay() {
		Actions(screen).AddButton("watch-run", a.session.Say.Text("button.watch"), a.watchRun)
	}
}

func (a *Attempts) hasReplay() bool { return a.phase == Finished && a.result.NoCode == nil }

// watchRun plays the run that has ended beside its rivals, and then comes back.
func (a *Attempts) watchRun() {
	s := a.session
	s.WithOwnRun(a.result.Code, func(own *flight.Recording) {
		result := s.current
		s.Watch(a.withRivals(own), s.Say.Text("watch.own"), func() { s.Begin(func() Activity { return result }) })
	})
}

// AddLastReplay adds a button to the menu that plays the last solo run. It is for results that may have no
// room for their own "Watch" button: the daily's, and those with a leaderboard's button.
func (s *Session) AddLastReplay(group *ui.Control) {
	if alone, isSolo := s.current.(*solo); isSolo && (s.Board != nil || alone.brief) && alone.hasReplay() {
		group.AddButton("watch-last", s.Say.Text("menu.watch-last"), alone.watchRun)
	}
}

// hasRoom reports whether a solo result can take another button. Three fit the narrowest phone.
func hasRoom(screen *ui.Control) bool {
	const mostButtons = 3
	buttons := 0
	for _, control := range Actions(screen).Children {
		if control.Kind == ui.Button {
			buttons++
		}
	}
	return buttons < mostButtons
}

// Actions returns the screen's row of buttons, which it adds if there is none yet.
func Actions(screen *ui.Control) *ui.Control {
	if actions := screen.Part(ui.Actions); actions != nil {
		return actions
	}
	return screen.Add(ui.Actions, "", "")
}

// milestones raises a banner at the moment that the player passes all rivals, or their own best. The banners
// have nothing to fill in, so looking them up does not allocate.
type milestones struct {
	toBeat int    // -1 with no rivals
	beaten string // the key of the banner for that

	banner string
	tick   int
}

func newMilestones(rivals *flight.Flock) milestones {
	m := milestones{toBeat: -1, beaten: "banner.ahead"}
	if rivals != nil {
		m.toBeat = rivals.Opponents().Leader().End.Score
	}
	return m
}

func (m *milestones) pass(say *words.Catalogue, score, best, tick int) {
	switch passed := score - 1; {
	case passed == m.toBeat:
		m.banner, m.tick = say.Text(m.beaten), tick
	case passed == best && best > 0:
		m.banner, m.tick = say.Text("banner.best"), tick
	}
}
