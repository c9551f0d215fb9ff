package activity

import (
	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/ui"
)

// withName first asks for the player's name, unless they have given one or chosen not to.
func (s *Session) withName(then func()) {
	s.Store.ReloadPlayer()
	if s.Store.Settings.Name != "" || s.Store.Settings.Nameless {
		then()
		return
	}
	answer := func(typed string) {
		if s.Rename(typed) {
			then()
		}
	}
	s.OpenDialog(&Dialog{Name: "share-name", Role: ui.Guarded, Describe: func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("name.title")
		dialog.AddNameField("own-name", s.Say.Text("name.in-links"), s.Store.SuggestedName(), s.Say.Text("button.share"), answer)
		dialog.AddButton("skip-name", s.Say.Text("name.skip"), func() { answer("") })
	}})
}

// AddNameField adds a field for the player's name, with the label of its button.
func (s *Session) AddNameField(dialog *ui.Control, button string, enter func(typed string)) {
	dialog.AddNameField("own-name", s.Say.Text("name.in-links"), s.Store.Settings.Name, button, enter)
}

// Rename takes a name as it was typed, or none, and reports whether it could.
func (s *Session) Rename(typed string) bool {
	name := names.Tidy(typed)
	if names.TooLong(name) {
		s.Problem = s.Say.Text("name.too-long")
		return false
	}
	s.Problem = ""
	if name == "" {
		s.Store.StayNameless()
	}
	s.Store.SetName(name)
	return true
}
