package leaderboard

import (
	"strconv"
	"strings"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// visit is all that a kiosk knows of the visitor whose turn it is.
type visit struct {
	save.Player      // empty until they have a name; the key is made for this turn alone
	returning   bool // they said that a name on the board is theirs
	known       bool // the server has the name as theirs, so what it says of that name is about them
	contact     string
	profile     profile
	counted     save.Run // the last that the server took

	latest   latest
	improved bool   // it is the best of this turn
	unseen   bool   // it scored, and its result is not on the screen yet
	checking string // a typed name, while the server is asked whether it is free
	madeUp   string // the name on offer to one who cannot type

	byButton     bool // they took their name with the button, and may have nothing else to press
	mayBeHolding bool // the press that began this run may yet prove to be long

	touchedMillis, askedMillis float64 // when they last did something, and were last asked something
}

// unclaimed reports whether the latest run scored, and nobody has yet said whose it is.
func (v *visit) unclaimed() bool { return v.latest.Held }

// turn is the activity of flying at a kiosk, which has no sharing and no way to other activities.
type turn struct {
	activity.Attempts
	kiosk *Kiosk
}

func newTurn(k *Kiosk) *turn {
	t := &turn{kiosk: k}
	t.Open(k.session, t)
	return t
}

func (t *turn) Plan() activity.Plan {
	s := t.kiosk.session
	plan := activity.Plan{Course: activity.Course{Game: s.Game, Tuning: tuning.Standard(s.Game)}, Seed: s.Platform.RandomSeed()}
	if s.Daily {
		plan.Seed = sim.DailySeed(s.Game, s.Calendar.Today().Course)
	}
	return plan
}

func (t *turn) Verdict(result *activity.Result) activity.Verdict {
	if v := t.kiosk.visit; v != nil {
		v.improved = result.NewRecord
	}
	return activity.SoloVerdict(result)
}

// Press takes flying on, from a result that said whose turn it is, as agreeing. So a new best is shown
// for long enough to read that.
func (t *turn) Press(millis float64) {
	const readingMillis = 1000
	switch v, phase := t.kiosk.visit, t.Status().Phase; {
	case phase != activity.Finished && phase != activity.Title:
		t.kiosk.ruleOutHolding()
	case v.Name != "" && v.unclaimed() && v.improved && t.kiosk.millis < v.askedMillis+readingMillis:
		return
	case v.byButton:
		v.mayBeHolding = true
	default:
		t.kiosk.claim()
	}
	t.Attempts.Press(millis)
}

func (t *turn) Advance(millis float64) {
	t.Attempts.Advance(millis)
	if v := t.kiosk.visit; v != nil && v.unseen && t.Status().Phase == activity.Finished {
		t.kiosk.resultShown()
	}
}

func (t *turn) Describe(frame *scene.Frame, screen *ui.Control) {
	t.Attempts.Describe(frame, &ui.Control{}) // its buttons lead away
	if phase := t.Status().Phase; phase == activity.Title || phase == activity.Finished {
		frame.Caption = ""
		t.kiosk.AddStatus(screen, nil)
	}
}

// AddStatus implements [activity.Board], with whose turn it is and how they stand.
func (k *Kiosk) AddStatus(screen *ui.Control, _ *activity.Result) {
	say, v, actions := k.session.Say, k.visit, activity.Actions(screen)
	switch {
	case v == nil:
		if !k.revoked {
			actions.AddButton("play", say.Text("kiosk.play"), k.begin).Role = ui.Main
		}
		if trouble := k.troubleText(len(k.Outbox)); trouble != "" {
			actions.Add(ui.Text, trouble, "").Role = ui.Problem
		}
		return
	case v.Name == "" && v.unclaimed():
		actions.AddButton("submit", say.Text("board.submit"), k.askName).Role = ui.Main
	case v.Name != "" && v.unclaimed():
		actions.AddButton("count", say.Text("kiosk.count"), k.claim).Role = ui.Main
	}
	if v.Name != "" {
		actions.AddButton("not-you", say.Text("kiosk.not-you"), k.notYou)
	}
	if v.Name != "" || v.latest.Code != "" {
		actions.AddButton("done", say.Text("kiosk.done"), k.rest)
	}
	if v.Name != "" {
		actions.Add(ui.Text, say.Text("kiosk.turn", "name", v.Name), "").Role = ui.Main
	}
	if status, role := k.status(); status != "" {
		actions.Add(ui.Text, status, "").Role = role
	}
	if v.byButton {
		actions.Add(ui.Text, say.Text("kiosk.hold"), "")
	}
}

func (k *Kiosk) status() (status string, role ui.Role) {
	say, v, waiting := k.session.Say, k.visit, 0
	for _, run := range k.Outbox {
		if run.By.Key == v.Key && !run.Held {
			waiting++
		}
	}
	switch trouble := k.troubleText(waiting); {
	case v.latest.refusal != nil:
		return v.latest.refusal.Text(say, "board.unreachable"), ui.Problem
	case v.Name == "":
		return "", ""
	case trouble != "":
		return trouble, ui.Problem
	case v.unclaimed():
		return say.Text("kiosk.will-count", "score", strconv.Itoa(v.latest.Score), "name", v.Name), ""
	case waiting > 0:
		return say.Text("board.sending"), ""
	}
	return placeText(say, v.profile.standingOn(k.board()), v.latest.Score), ""
}

// board returns the kind of board that the host has chosen.
func (k *Kiosk) board() string {
	_, board, _ := strings.Cut(k.Stand, " ")
	return board
}

// notYou begins a turn for a newcomer. They may have flown the latest run, or have only just walked up.
func (k *Kiosk) notYou() {
	s, v := k.session, k.visit
	if !v.unclaimed() {
		k.begin()
		return
	}
	k.ask(whoFlewDialog, func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("kiosk.who-flew", "score", strconv.Itoa(v.latest.Score))
		dialog.AddButton("flew-it-myself", s.Say.Text("kiosk.i-did"), k.takeOver)
		dialog.AddButton("flew-it-before", s.Say.Text("kiosk.they-did", "name", v.Name), k.begin)
		if v.byButton {
			dialog.Add(ui.Text, s.Say.Text("kiosk.press-or-wait"), "")
		}
	})
}

// takeOver begins a turn with the latest run in it.
func (k *Kiosk) takeOver() {
	s, game, last := k.session, k.session.Game, k.visit.latest
	k.dropHeld()
	k.rest()
	k.visit = &visit{latest: last, touchedMillis: k.millis}
	s.Store.AddRun(game, 100, save.Outcome{Score: last.Score, Code: last.Code})
	k.askName()
}
