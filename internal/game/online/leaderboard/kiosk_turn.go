package leaderboard

import (
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

const (
	// A visitor who does nothing for lastCallMillis is asked "Still there?". From then on, a newcomer's
	// press starts a new turn, and cannot inherit this one's best. At leftMillis the turn ends by itself.
	lastCallMillis, leftMillis = 8_000, 20_000
	// A press that comes sooner than this after a dialog has opened was meant for the game.
	readingMillis = 1_500
	// This is how long the screen says what became of a turn.
	outcomeMillis = 9_000
)

// visit is all that a kiosk knows of the visitor whose turn it is.
type visit struct {
	// best is held in the outbox from the moment that it is flown, so that a reload cannot lose it.
	// It has a key that is made for this turn alone, and a made-up name until the visitor gives theirs.
	best     save.Run
	named    bool   // they have given it, so nothing is left but the host's question
	checking string // a typed name, while the server is asked whether it is free

	touchedMillis, askedMillis float64 // when they last did something, and were last asked something
}

// Touch reports that somebody is there.
func (k *Kiosk) Touch() {
	if k.Busy() {
		k.visit.touchedMillis = k.millis
	}
}

// Press reports whether the game's button was for the kiosk itself, and not for flying.
func (k *Kiosk) Press() (taken bool) {
	k.Touch()
	switch s := k.session; {
	case !k.Busy():
		k.beginTurn()
	case k.visit.named, s.Showing(namingDialog), s.Showing(lastCallDialog):
		k.takeOver()
	default:
		return false
	}
	return true
}

// takeOver ends the turn and begins the next. That serves a newcomer, and also a visitor who has only one
// button with which to finish.
func (k *Kiosk) takeOver() {
	if k.millis >= k.visit.askedMillis+readingMillis {
		k.beginTurn()
	}
}

// followTurn deals with a visitor who has walked away, and with a server that is silent about a name.
func (k *Kiosk) followTurn() (changed bool) {
	s, v, status := k.session, k.visit, k.session.Current().Status()
	if status.InFlight() {
		k.Touch()
	}
	switch quiet := k.millis - v.touchedMillis; {
	case quiet > leftMillis, v.named && !s.Showing(questionDialog):
		k.endTurn()
	case v.checking != "" && k.lookUp.Trouble != nil:
		k.useUncheckedName()
	case quiet < lastCallMillis, v.named, s.Showing(lastCallDialog):
		return false
	case v.best.Score > 0 || status.Flight.Now.Score > 0:
		s.Current().Handle(activity.Close) // a run that was left paused lands, and may be the best
		k.askStillThere()
	default:
		return false
	}
	return true
}

// beginTurn starts a turn, in the game and on the course that the host has chosen.
func (k *Kiosk) beginTurn() {
	k.outcome = outcome{}
	if k.endTurn(); !k.revoked {
		k.visit = &visit{touchedMillis: k.millis}
		k.visit.best.By.Key = save.NewKey(k.session.Platform.RandomSeed)
		k.makeUpName()
	}
}

// endTurn sends the turn's best under the name that it has, and forgets all else of the visitor.
func (k *Kiosk) endTurn() {
	s := k.session
	s.Begin(func() activity.Activity {
		s.Store = save.Open(save.Memory{})
		game, board := k.chosen()
		if chosen, known := sim.GameNamed(game); known {
			s.Game = chosen
		}
		s.Daily = board == daily
		next := &turn{kiosk: k}
		next.Open(s, next)
		return next
	})
	if k.Busy() && k.visit.best.Score > 0 {
		k.outcome = outcome{Run: k.visit.best, say: s.Say, untilMillis: k.millis + outcomeMillis}
	}
	k.visit = nil
	k.lookUp.Drop()
	k.release()
	k.restoreLanguage()
}

// turn is the activity of flying at a kiosk, which has no sharing and no way to other activities.
type turn struct {
	activity.Attempts
	kiosk *Kiosk
}

func (t *turn) Plan() activity.Plan {
	s := t.kiosk.session
	plan := activity.Plan{Course: activity.Course{Game: s.Game, Tuning: tuning.Standard(s.Game)}, Seed: s.Platform.RandomSeed()}
	if s.Daily {
		plan.Seed = sim.DailySeed(s.Game, s.Calendar.Today().Course)
	}
	return plan
}

func (t *turn) Verdict(result *activity.Result) activity.Verdict { return activity.SoloVerdict(result) }

// Status asks for frames during a pause too, since they are the turn's clock.
func (t *turn) Status() activity.Status {
	status := t.Attempts.Status()
	status.Still = false
	return status
}

func (t *turn) Describe(frame *scene.Frame, screen *ui.Control) {
	t.Attempts.Describe(frame, &ui.Control{}) // its buttons lead away
	if phase := t.Status().Phase; phase == activity.Title || phase == activity.Finished {
		frame.Caption = ""
		t.kiosk.AddStatus(screen, nil)
	}
}

// AddStatus implements [activity.Board], with the way to finish.
func (k *Kiosk) AddStatus(screen *ui.Control, _ *activity.Result) {
	say, v, actions := k.session.Say, k.visit, activity.Actions(screen)
	switch {
	case v == nil || v.named:
	case v.best.Score > 0:
		actions.Role = ui.Central
		actions.AddButton("save", say.Text("kiosk.save", "score", strconv.Itoa(v.best.Score)), k.askName).Role = ui.Main
		actions.Add(ui.Text, say.Text("kiosk.or-wait", "name", v.best.By.Name), "")
	case k.outcome.say != nil: // for one who finished with the button, and so began this turn
		actions.Add(ui.Text, k.outcome.text(), "")
	}
}
