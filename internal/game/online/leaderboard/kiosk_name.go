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
	namingDialog    = "visitor-name"
	returningDialog = "visitor-returns"
	questionDialog  = "visitor-question"
	whoFlewDialog   = "visitor-who-flew"
)

// madeUpNumbers is how many made-up names a kiosk has. One that is taken gets a further number.
const madeUpNumbers = 10_000

func (k *Kiosk) ask(name string, describe func(dialog *ui.Control)) {
	k.visit.askedMillis = k.millis
	k.session.OpenDialog(&activity.Dialog{Name: name, Role: ui.Guarded, Describe: describe})
}

func (k *Kiosk) askName() {
	s, v := k.session, k.visit
	v.checking, v.madeUp = "", cmp.Or(v.madeUp, madeUpName(s, madeUpNumbers))
	k.lookUp.Drop()
	k.ask(namingDialog, func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("kiosk.scored", "score", strconv.Itoa(v.latest.Score))
		dialog.AddNameField("name", s.Say.Text("board.name-public"), "", s.Say.Text("board.submit"), k.check)
		if v.checking != "" {
			dialog.Add(ui.Text, s.Say.Text("board.naming"), "")
		}
		dialog.AddButton("any-name", s.Say.Text("kiosk.any-name", "name", v.madeUp), func() { k.nameNewcomer(v.madeUp) })
		dialog.Add(ui.Text, s.Say.Text("kiosk.one-button"), "")
	})
}

// check asks the server whether a name is free.
func (k *Kiosk) check(typed string) {
	s, v := k.session, k.visit
	name, ok := checkName(s, typed)
	if !ok {
		return
	}
	v.checking = name
	online.Send(&k.lookUp, k.profileRequest(name), readVisitor, func(found visitorProfile, refusal *online.Refusal) {
		if refusal.Is("wrong_key") || refusal == nil && found.status == "free" {
			k.nameUnchecked()
			return
		}
		v.checking = ""
		switch {
		case !s.Showing(namingDialog):
		case refusal != nil:
			s.Problem = refusal.Text(s.Say, "board.unreachable")
		case found.status == "visitor":
			best := cmp.Or(found.standingOn(k.board()).score(), found.standingOn(allTime).score())
			k.askReturning(found.name, best, func() {
				k.name(k.newVisitor(found.name), true)
				if !found.answered {
					k.askQuestion()
				}
			})
		case found.status == "banned":
			s.Problem = s.Say.Text("refusal.name_banned")
		default:
			s.Problem = s.Say.Text("refusal.name_taken")
		}
	})
}

// nameUnchecked goes on with a typed name of which the server has said nothing, or cannot. It may still be
// that of a visitor whose runs wait here.
func (k *Kiosk) nameUnchecked() {
	name, best := k.visit.checking, save.Run{}
	k.visit.checking = ""
	k.lookUp.Drop()
	for _, run := range k.Outbox {
		if names.Same(run.By.Name, name) && run.Score > best.Score {
			best = run
		}
	}
	switch {
	case !k.session.Showing(namingDialog):
	case best.Code != "":
		k.askReturning(best.By.Name, best.Score, func() { k.name(best.By, best.Returning) }) // with no question: that key could change an answer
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

func (k *Kiosk) newVisitor(name string) save.Player {
	return save.Player{Key: save.NewKey(k.session.Platform.RandomSeed), Name: name}
}

func (k *Kiosk) nameNewcomer(name string) {
	k.name(k.newVisitor(name), false)
	k.askQuestion()
}

// askQuestion asks the host's question, if there is one. It says of whom, since they may walk away from it.
func (k *Kiosk) askQuestion() {
	s, v := k.session, k.visit
	if k.Question == "" {
		return
	}
	k.ask(questionDialog, func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("kiosk.turn", "name", v.Name)
		describeQuestion(s, dialog, k.Question, func(contact string) {
			s.CloseDialog()
			if contact != "" {
				v.contact = contact
				k.store() // the server takes a contact with a run, and counts the run once
				k.send()
			}
		})
	})
}

// name gives the visitor a name, and with it the latest run.
func (k *Kiosk) name(player save.Player, returning bool) {
	v := k.visit
	v.Player, v.returning, v.known, v.checking = player, returning, returning, ""
	v.latest.refusal = nil
	for _, run := range k.Outbox {
		if run.By.Key == v.Key {
			v.contact = run.Contact // a better run may take the place of the one that carries it
		}
	}
	k.lookUp.Drop()
	k.session.CloseDialog()
	k.claim()
}

// hearOfVisitor follows what the host does to the visitor's name. One that was replaced is banned too, so
// a run that has counted is sent again: its receipt has any new name.
func (k *Kiosk) hearOfVisitor(news visitorProfile) {
	v := k.visit
	if news.status != "banned" {
		v.profile = news.profile
		return
	}
	if v.counted.Code == "" || k.lookUp.Busy() {
		return
	}
	online.Send(&k.lookUp, k.runRequest(v.counted), readReceipt, func(counted receipt, refusal *online.Refusal) {
		if refusal != nil {
			k.unname()
		} else {
			k.settle(v.counted, counted, nil)
		}
	})
}

// unname leaves the visitor playing, to be asked for a name again.
func (k *Kiosk) unname() {
	k.lookUp.Drop()
	k.dropHeld()
	v := k.visit
	*v = visit{latest: v.latest, unseen: v.unseen, touchedMillis: v.touchedMillis}
	v.latest.refusal = &online.Refusal{Code: "name_banned"}
	if k.session.Showing(questionDialog) || k.session.Showing(whoFlewDialog) {
		k.session.CloseDialog()
	}
}
