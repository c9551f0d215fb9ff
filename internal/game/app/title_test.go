package app_test

import (
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func TestTheDailyIsOneTapFromTheTitle(t *testing.T) {
	r := apptest.New(t, "game=bird")
	r.ExpectWords("Today's course")
	r.Use("switch-course")
	now, _ := r.Now()
	testenv.Expect(t, "the course", r.State().Seed, sim.DailySeed(sim.Bird, int(now)/(24*60*60)))
	r.ExpectWords("Today's course · 4 Oct 2024")
	r.ExpectWords("Back to free play")
	r.Score(1)
	r.Use("menu", "course-free")
	r.ExpectWords("streak 1")
}

func TestTheTitleListsTheOtherGames(t *testing.T) {
	r := apptest.New(t, "")
	r.ExpectWords("Ghost Bird Arcade")
	r.Use("switch-to-arcade")
	testenv.Expect(t, "game, now and later", [...]sim.Game{r.State().Game, r.Reopen("").State().Game}, [...]sim.Game{sim.Arcade, sim.Arcade})
	only := apptest.New(t, "", func(_ *apptest.Rig, config *app.Config) { config.OnlyGame = new(sim.Bird) })
	testenv.Expect(t, "on a site with one game", only.Has("switch-to-ghost"), false)
}

func TestTheDailysResultIsBrief(t *testing.T) {
	r := apptest.New(t, "game=bird&daily")
	r.Score(3)
	r.Score(1)
	testenv.Expect(t, "note and caption", r.Picture.Result.Note+r.Picture.Caption, "TODAY'S TOP 3, STREAK 1")
	testenv.Expect(t, "things below the result", len(r.Screen.Part(ui.Actions).Children), 2)
	r.Use("menu", "watch-last")
}

func TestTheAddressLosesWhatThePlayerChoosesAgainst(t *testing.T) {
	for _, c := range []struct{ query, control, overruled string }{
		{"daily&game=bird", "switch-course", "daily"},
		{"daily=off", "switch-course", "daily"},
		{"together&game=bird", "leave", "together"},
		{"daily&game=bird", "switch-to-arcade", "game"},
	} {
		r := apptest.New(t, c.query)
		testenv.Expect(t, "at first", r.Screen.Overruled, "")
		r.Use(c.control)
		testenv.Expect(t, "after "+c.control, r.Screen.Overruled, c.overruled)
	}
}

func TestAnOutageIsToldOnce(t *testing.T) {
	r := apptest.New(t, "", apptest.WithBoard)
	r.Score(1)
	r.Use("submit")
	r.Enter("name", "Ann")
	for len(r.Server.Asked) > 0 {
		r.Server.Reply(0, "")
	}
	testenv.Expect(t, "times in the dialog", strings.Count(r.Words(), "cannot be reached"), 1)
	r.Use(ui.CloseID)
	testenv.Expect(t, "times on the result", strings.Count(r.Words(), "cannot be reached"), 1)
}

func TestTheMenuSaysHowHardEachGameIsAndKeepsItsFieldBehindAButton(t *testing.T) {
	r := apptest.New(t, "")
	r.Use("menu")
	r.ExpectWords("Ghost ghost Medium Bird bird Easy Arcade arcade Hard, like the 2013 game")
	testenv.Expect(t, "a field on the first page", r.Has("paste"), false)
	r.Use("open-paste")
	r.Enter("paste", linkTo(t, 1, "Ana 2"))
	r.ExpectWords("Can you beat 2?")
}

func TestAFrameAsksForAClickUntilItHasTheKeys(t *testing.T) {
	r := apptest.New(t, "")
	r.Focus(false)
	r.Step(0)
	testenv.Expect(t, "without the keys", r.Picture.Prompt, "CLICK TO PLAY")
	r.Focus(true)
	r.Step(0)
	testenv.Expect(t, "with them", r.Picture.Prompt, "PRESS SPACE TO FLY")
}
