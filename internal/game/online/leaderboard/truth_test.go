package leaderboard_test

import (
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/online"
	client "example.com/flappy/internal/game/online/leaderboard"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func TestANameForLinksIsOnlySuggested(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		r := e.guest("")
		save.Open(r.Memory).SetName("Ann")
		r = r.Reopen("", apptest.WithBoard)
		e.score(r, 3)
		e.expect(sim.Ghost, leaderboard.AllTime, "")
		r.Use("submit")
		testenv.Expect(t, "the field, and tabs or switches", [...]any{r.Screen.Root.Find("name").Value, r.Has("board-all") || r.Has("send-on")}, [...]any{"Ann", false})
		r.Enter("name", "Kite")
		e.answer(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Kite 3")
		testenv.Expect(t, "the name in links", save.Open(r.Memory).Settings.Name, "Ann")
	})
}

func TestARunWaitsForItsOwnServer(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		r := e.join("", "Ann", 1)
		r.Score(3)
		loseAll(r)
		other := r.Reopen("", func(next *apptest.Rig, config *app.Config) { config.Connect = client.Connect(&next.Server, "/b/") })
		for _, call := range other.Server.Asked {
			testenv.Expect(t, "what the other server is sent", call.Method+call.Token, "GET")
		}
		e.answer(r.Reopen("", apptest.WithBoard))
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 3")
	})
}

func TestTheKeyMovesOnlyWhenAskedFor(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		r := e.join("", "Ann", 1)
		key := save.Open(r.Memory).LeaderboardAccount("").Key
		r.Use("menu", "tab-records", "move", "send-records")
		testenv.Expect(t, "a plain link has the key", strings.Contains(r.Sharing.Fragment, key), false)

		r.Use("menu", "tab-records", "move", "send-records-and-name")
		r.ExpectWords("Do not share it")
		next := e.guest("")
		next.Open(r.Sharing.Fragment)
		next.ExpectWords("Who you are on the leaderboard")
		next.Use("take-records")
		e.answer(next)
		e.score(next, 4)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 4")
	})
}

func TestAnOldRecordDoesNotDisplaceAWaitingRun(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		r := e.join("", "Rude", 11)
		orderByName(t, e.store, "ban", "Rude")
		orderByName(t, e.store, "release", "Rude")
		e.score(r, 8)
		r.Use("submit")
		expectNoWords(r, "Rude")
		r.Enter("name", "Polite")
		e.answer(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Polite 8")
	})
}

func TestABanHoldsRunsAndForgetsARename(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		r := e.join("", "Ann", 1)
		orderByName(t, e.store, "ban", "Ann")
		r.Score(3)
		r.Use("standing")
		r.Enter("rename", "Bea")
		r.Use("correction")
		e.answer(r)
		r.ExpectWords("banned this device")
		orderByName(t, e.store, "unban", "Ann")
		e.wait(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 3")
		expectNoWords(r, "banned")
	})
}

func TestTheLineUnderAResultFollowsTheBoard(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		r := e.join("", "Ann", 6)
		r.ExpectWords("number 1 of 1")
		e.join("", "Bo", 7)
		e.wait(r)
		r.ExpectWords("number 2 of 2")

		r.Score(5)
		r.Score(2)
		loseAll(r)
		r.ExpectWords("1 score is waiting")
		e.wait(r)
		r.ExpectWords("Your best on the leaderboard is still 6.")
	})
}

func TestALesserRunCountsWhenTheHostRemovesOneWhoseAnswerWasLost(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		r := e.join("", "Ann", 1)
		r.Score(9)
		for i := range r.Server.Asked {
			r.Server.Asked[i].Done = func(*online.Answer) {}
		}
		r.Server.Serve(e.handler)
		testenv.Must(e.store.RemoveAll(t.Context(), leaderboard.Filter{}))
		r.Score(7)
		r.Score(4)
		e.wait(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 7")
	})
}

func TestAnEmptiedNameLeavesTheBoard(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		r := e.join("", "Ann", 2)
		r.Use("standing")
		r.Enter("rename", " ")
		e.answer(r)
		r.Use("close")
		e.score(r, 3)
		e.expect(sim.Ghost, leaderboard.AllTime, "")
		r.Use("submit")
		r.Enter("name", "Bea")
		r.Use("correction")
		e.answer(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Bea 3")
	})
}

func TestPeopleWhoShareABrowserKeepTheirOwnRuns(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		r := e.join("", "Ann", 5)
		handOver := func(name string) {
			r.Use("standing")
			r.Enter("rename", name)
			r.Use("another-person", "close")
		}
		r.Score(7)
		loseAll(r)
		handOver("Bo")
		e.score(r, 2)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 7, Bo 2")
		e.join("", "Cy", 1)
		handOver("Cy")
		e.answer(r)
		r.Use("submit")
		r.ExpectWords("That name is taken")
		r.Enter("name", "ann")
		r.Use("close")
		e.score(r, 8)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 8, Bo 2, Cy 1")
	})
}

func TestABannedRivalsNameLeavesTheScreen(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.join("", "Rude", 5)
		r := e.join("", "Ann", 2)
		r.Use("standing")
		e.answer(r)
		r.Use("race-above")
		e.answer(r)
		testenv.Expect(t, "the rival", r.State().Rivals.Runs[0].Name, "Rude")
		orderByName(t, e.store, "ban", "Rude")
		e.wait(r)
		testenv.Expect(t, "the rival", r.State().Rivals.Runs[0].Name, "")
	})
}
