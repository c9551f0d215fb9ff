package app

import (
	"cmp"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/ui"
)

// Languages is the platform's store of translations.
type Languages interface {
	Available() []words.Language
	// Fetch asks for a language. The platform later calls [App.SetWords] or [App.LanguageMissing].
	Fetch(code string)
}

// SetWords changes the language, and nothing else: a run in progress goes on.
func (a *App) SetWords(say *words.Catalogue) {
	s := a.event()
	s.Say, s.Problem = say, ""
	// The player's choice is stored only now that it has loaded. Otherwise a language that cannot be loaded
	// would replace one that can.
	if say.Language() == a.menu.language {
		s.Store.SetLanguage(say.Language())
		a.menu.language = ""
	}
}

// LanguageMissing reports that a language could not be fetched.
func (a *App) LanguageMissing() {
	s := a.event()
	a.menu.language = ""
	s.Complain(s.Say.Text("language.missing"))
}

// restoreLanguage goes back to sentences that the game has had, and drops any choice that is on its way.
func (m *menu) restoreLanguage(say *words.Catalogue) {
	if s := m.session; m.language != "" || s.Say.Language() != say.Language() {
		s.Say, m.language = say, ""
		m.languages.Fetch(say.Language()) // for the platform's own words
	}
}

func (m *menu) addLanguages(dialog *ui.Control) {
	s := m.session
	list := dialog.Add(ui.Select, s.Say.Text("language.setting"), "")
	list.ID = "language"
	for _, language := range m.languages.Available() {
		list.AddOption("language-"+language.Code, language.Name, language.Code == cmp.Or(m.language, s.Say.Language()), func() {
			m.language = language.Code
			m.languages.Fetch(language.Code)
		})
	}
}
