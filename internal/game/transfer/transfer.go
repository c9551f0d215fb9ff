// Package transfer moves a player's records, streaks and settings to another device, in a link or a code.
package transfer

import (
	"strings"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/base/text"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/friends"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
)

// linkKey is what comes before a code in a link's fragment.
const linkKey = "#m="

// Mover sends records and takes them in.
type Mover struct {
	Session *activity.Session
	Links   *friends.Links
	Account *save.LeaderboardAccount // with this page's leaderboard, or nil
	Arrived func()                   // is called once records have been taken in
}

// Open shows the dialog that sends records or takes them in.
func (m *Mover) Open() {
	s := m.Session
	s.Store.ReloadName()
	s.OpenDialog(&activity.Dialog{Name: "move", Describe: func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("move.title")
		dialog.Add(ui.Text, s.Say.Text("move.about"), "")
		dialog.AddButton("send-records", s.Say.Text("move.send"), func() { m.send("") }).Role = ui.Main
		if m.Account != nil && m.Account.Name != "" {
			dialog.AddButton("send-records-and-name", s.Say.Text("move.send-with-name"), func() { m.send(m.Account.Key) })
			dialog.Add(ui.Text, s.Say.Text("move.secret"), "")
		}
		dialog.AddInput(ui.Field, "paste-records", s.Say.Text("move.paste"), "", func(pasted string) {
			if !m.Receive(pasted) {
				s.Problem = s.Say.Text("move.no-code")
			}
		}).Add(ui.Button, s.Say.Text("menu.open"), "")
	}})
}

// send passes on a link, with the leaderboard's key unless that is "".
func (m *Mover) send(key string) {
	s := m.Session
	s.Current().Handle(activity.Hide) // enters a paused run in the records, so that it moves too
	copied := copyOf(s.Store, s.Calendar.Today())
	save.Open(copied).SetLooseKey(key)
	code := encode(pack(copied))
	outgoing := friends.Outgoing{
		Sharing: friends.Sharing{Fragment: linkKey + text.Hyphenate(code), Code: code, Message: s.Say.Text("move.message")},
		Copied:  s.Say.Text("move.copied"), Title: s.Say.Text("move.title"), Code: s.Say.Text("move.code"), How: s.Say.Text("move.how"),
	}
	var notes []string
	if key != "" {
		notes = append(notes, s.Say.Text("move.secret"))
	}
	if m.Links.IsOverlong(outgoing.Sharing) {
		notes = append(notes, s.Say.Text("move.over-limit"))
	}
	outgoing.Note = strings.Join(notes, "\n")
	m.Links.PassOn(outgoing)
}

// Holds reports whether a text is meant for [Mover.Receive].
func Holds(pasted string) bool {
	isLink := strings.HasPrefix(pasted, linkKey)
	return isLink || find(pasted) != ""
}

// Receive shows what the records in a text would change, or why they cannot be read. It reports false
// if the text holds none.
func (m *Mover) Receive(pasted string) bool {
	if !Holds(pasted) {
		return false
	}
	s := m.Session
	body, refusal := decode(find(pasted))
	if refusal != "" {
		s.Complain(s.Say.Text(refusal))
		return true
	}
	theirs := save.Open(unpack(body))
	theirs.SetName(names.Fit(theirs.Settings.Name))
	changes := preview(s, theirs, m.changesKey(theirs))
	s.OpenDialog(&activity.Dialog{Name: "arrival", Role: ui.Guarded, Describe: func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("move.arrival")
		if changes == nil {
			dialog.Add(ui.Text, s.Say.Text("move.nothing"), "")
			return
		}
		dialog.Add(ui.Text, s.Say.Text("move.preview"), "")
		choices := dialog.Add(ui.Group, "", "")
		choices.AddButton("take-records", s.Say.Text("move.take"), func() { m.take(theirs) }).Role = ui.Main
		choices.AddButton("cancel", s.Say.Text("move.cancel"), s.CloseDialog)
		dialog.Children = append(dialog.Children, changes...)
	}})
	return true
}

// changesKey reports whether records come with a leaderboard's key that this device does not use.
func (m *Mover) changesKey(theirs *save.Store) bool {
	mine := m.Session.Store.LooseKey()
	if m.Account != nil {
		mine = m.Account.Key
	}
	return theirs.LooseKey() != "" && theirs.LooseKey() != mine
}

func (m *Mover) take(theirs *save.Store) {
	s := m.Session
	s.Current().Handle(activity.Close)
	s.Store.Merge(theirs, s.Calendar.Today())
	switch {
	case !m.changesKey(theirs):
	case m.Account != nil:
		m.Account.HandOver(save.Player{Key: theirs.LooseKey()}) // the name will come with the server's next answer
	default:
		s.Store.SetLooseKey(theirs.LooseKey())
	}
	saved := !s.Store.Failing()
	m.Arrived()
	if s.Notice = s.Say.Text("move.taken"); !saved {
		s.Notice = s.Say.Text("move.not-saved")
	}
}
