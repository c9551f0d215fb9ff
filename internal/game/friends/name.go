package friends

import (
	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/ui"
)

// hasDecidedOnName reports whether the player has given a name for their links, or has chosen to have none.
func (l *Links) hasDecidedOnName() bool {
	settings := &l.session.Store.Settings
	return settings.Name != "" || settings.Nameless
}

// askForNameIfNeeded calls then as soon as the player has decided on a name, which may be at once.
func (l *Links) askForNameIfNeeded(then func()) {
	s := l.session
	s.Store.ReloadName()
	if l.hasDecidedOnName() {
		then()
		return
	}
	answer := func(typed string) {
		if l.rename(typed) {
			then()
		}
	}
	s.OpenDialog(&activity.Dialog{Name: "share-name", Role: ui.Guarded, Describe: func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("name.title")
		dialog.AddNameField("own-name", s.Say.Text("name.in-links"), s.Store.SuggestedName(), s.Say.Text("button.share"), answer)
		dialog.AddButton("skip-name", s.Say.Text("name.skip"), func() { answer("") })
	}})
}

// AddNameField adds to the menu a field in which the player can change their name or delete it. A player
// who has never been asked for a name does not get the field.
func (l *Links) AddNameField(menu *ui.Control) {
	if s := l.session; l.hasDecidedOnName() {
		menu.AddNameField("own-name", s.Say.Text("name.in-links"), s.Store.Settings.Name, s.Say.Text("name.save"), func(typed string) {
			if l.rename(typed) {
				s.CloseDialog()
				s.Notice = s.Say.Text("name.saved")
			}
		})
	}
}

// rename stores the name that the player typed, and reports whether it was accepted. An empty name means
// that they want none.
func (l *Links) rename(typed string) bool {
	s, name := l.session, names.Tidy(typed)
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
