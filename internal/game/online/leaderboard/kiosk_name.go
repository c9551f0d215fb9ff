package leaderboard

import (
	"cmp"
	"strconv"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
)

// The dialogs' names.
const (
	lastCallDialog  = "visitor-last-call"
	namingDialog    = "visitor-name"
	returningDialog = "visitor-returns"
	questionDialog  = "visitor-question"
)

// madeUpNumbers is how many made-up names a kiosk has.
const madeUpNumbers = 10_000

// makeUpName gives the turn a name, and then another if that proves taken before a result has shown it.
func (k *Kiosk) makeUpName() {
	best := &k.visit.best
	best.By.Name = madeUpName(k.session, madeUpNumbers)
	online.Send(&k.lookUp, k.profileRequest(best.By.Name), readProfile, func(found profile, refusal *online.Refusal) {
		if refusal == nil && found.status != "free" && best.Score == 0 {
			k.makeUpName()
		}
	})
}

// ask opens a dialog, and gives up any name that is being checked.
func (k *Kiosk) ask(name string, describe func(dialog *ui.Control)) {
	k.visit.askedMillis, k.visit.checking = k.millis, ""
	k.lookUp.Drop()
	k.session.OpenDialog(&activity.Dialog{Name: name, Role: ui.Guarded, Describe: describe})
}

// askStillThere has the main button start a new turn, since that is the one that a newcomer will press.
func (k *Kiosk) askStillThere() {
	s, best := k.session, &k.visit.best
	k.ask(lastCallDialog, func(dialog *ui.Control) {
		score := strconv.Itoa(best.Score)
		dialog.Label = s.Say.Text("kiosk.still-there")
		dialog.Add(ui.Text, s.Say.Text("kiosk.will-save", "score", score, "name", best.By.Name), "")
		dialog.AddButton("new-turn", s.Say.Text("kiosk.new-turn"), k.takeOver).Role = ui.Main
		choices := dialog.Add(ui.Group, "", "")
		choices.AddButton("save-late", s.Say.Text("kiosk.save", "score", score), k.askName)
		choices.AddButton("fly-on", s.Say.Text("kiosk.fly-on"), s.CloseDialog)
	})
}

func (k *Kiosk) askName() {
	s, v := k.session, k.visit
	k.ask(namingDialog, func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("kiosk.scored", "score", strconv.Itoa(v.best.Score))
		dialog.AddNameField("name", s.Say.Text("board.name-public"), "", s.Say.Text("board.save"), k.check)
		if v.checking != "" {
			dialog.Add(ui.Text, s.Say.Text("board.naming"), "")
		}
		dialog.AddButton("any-name", s.Say.Text("kiosk.any-name", "name", v.best.By.Name), func() { k.nameNewcomer(v.best.By.Name) })
	})
}

// check asks the server whether a name is free.
func (k *Kiosk) check(typed string) {
	s, v := k.session, k.visit
	k.lookUp.Drop()
	name, ok := checkName(s, typed)
	if v.checking = ""; !ok {
		return
	}
	v.checking = name
	online.Send(&k.lookUp, k.profileRequest(name), readProfile, func(found profile, refusal *online.Refusal) {
		if refusal.Is("wrong_key") || refusal == nil && found.status == "free" {
			k.useUncheckedName()
			return
		}
		v.checking = ""
		switch _, board := k.chosen(); {
		case !s.Showing(namingDialog):
		case refusal != nil:
			s.Problem = refusal.Text(s.Say, "board.unreachable")
		case found.status == "visitor":
			best := cmp.Or(found.standingOn(board).score(), found.standingOn(allTime).score())
			k.askReturning(found.name, best, func() { k.name(save.Player{Key: v.best.By.Key, Name: found.name}, true, !found.answered) })
		case found.status == "banned":
			s.Problem = s.Say.Text("refusal.name_banned")
		default:
			s.Problem = s.Say.Text("refusal.name_taken")
		}
	})
}

// useUncheckedName goes on with a typed name that the server does not know, or cannot be asked about.
// It may still belong to an earlier visitor, whose run waits here.
func (k *Kiosk) useUncheckedName() {
	name, earlier := k.visit.checking, save.Run{}
	k.visit.checking = ""
	for _, run := range k.Outbox {
		if !run.Held && names.Same(run.By.Name, name) && run.Score > earlier.Score {
			earlier = run
		}
	}
	switch {
	case !k.session.Showing(namingDialog):
	case earlier.Score > 0:
		// The host's question is left out, since with the earlier visitor's key an answer would replace theirs.
		k.askReturning(earlier.By.Name, earlier.Score, func() { k.name(earlier.By, earlier.Returning, false) })
	default:
		k.nameNewcomer(name)
	}
}

func (k *Kiosk) askReturning(name string, best int, goOn func()) {
	s := k.session
	k.ask(returningDialog, func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("kiosk.is-that-you", "score", strconv.Itoa(best))
		if best == 0 { // their runs are in another game, or the host has removed them
			dialog.Label = s.Say.Text("kiosk.is-that-you-too")
		}
		dialog.Add(ui.Text, s.Say.Text("kiosk.played-before", "name", name), "")
		choices := dialog.Add(ui.Group, "", "")
		choices.AddButton("not-me", s.Say.Text("kiosk.not-me"), k.askName).Role = ui.Main // a second Enter must not take a stranger's name
		choices.AddButton("that-is-me", s.Say.Text("kiosk.that-is-me"), goOn)
	})
}

func (k *Kiosk) nameNewcomer(name string) {
	k.name(save.Player{Key: k.visit.best.By.Key, Name: name}, false, true)
}

// name gives the turn's best its final name. That ends the turn, unless the host's question is to come.
func (k *Kiosk) name(player save.Player, returning, mayAsk bool) {
	s, v := k.session, k.visit
	v.named = true
	k.hold(func(best *save.Run) { best.By, best.Returning = player, returning })
	if k.Question == "" || !mayAsk {
		k.endTurn()
		return
	}
	k.ask(questionDialog, func(dialog *ui.Control) {
		// It gives the score, so that a newcomer who finds it open does not answer it.
		dialog.Label = s.Say.Text("kiosk.question", "score", strconv.Itoa(v.best.Score))
		describeQuestion(s, dialog, k.Question, func(contact string) {
			k.hold(func(best *save.Run) { best.Contact = contact })
			k.endTurn()
		})
	})
}
