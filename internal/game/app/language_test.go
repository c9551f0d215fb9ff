package app_test

import (
	"testing"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/tools/testenv"
)

type translations struct{ fetched string }

func (*translations) Available() []words.Language { return languages.All() }
func (t *translations) Fetch(code string)         { t.fetched = code }

func TestChangingTheLanguageKeepsTheRun(t *testing.T) {
	platform := new(translations)
	r := apptest.New(t, "", func(_ *apptest.Rig, config *app.Config) { config.Languages = platform })
	r.Fly(1)
	r.Use("menu", "tab-settings", "language-es")
	paused := r.State()
	testenv.Expect(t, "fetched", platform.fetched, "es")

	r.LanguageMissing()
	r.Step(0)
	r.ExpectWords("could not be downloaded")
	testenv.Expect(t, "stored, though it never came", save.Open(r).Settings.Language, "")
	r.Use("language-es")

	spanish := languages.Catalogue("es")
	r.SetWords(spanish)
	r.Step(0)
	r.ExpectWords(spanish.Text("menu.settings"))
	testenv.Expect(t, "the theme's words", r.Stage.Labels.Score, spanish.Text("theme.score"))
	testenv.Expect(t, "stored", save.Open(r).Settings.Language, "es")
	paused.Language = "es"
	testenv.Expect(t, "the run", r.State(), paused)
}
