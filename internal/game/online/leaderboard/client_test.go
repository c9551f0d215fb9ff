package leaderboard_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/flappy/internal/server/database"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/internal/server/identity"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const today = 20_000 // as in the rig

const hostKey = "sesame"

// event is a real leaderboard, whose guests are rigs.
type event struct {
	t       *testing.T
	store   *leaderboard.Store
	handler http.Handler
	guests  uint32
}

func noon() time.Time { return time.Unix((today+0.5)*apptest.Day, 0) }

func eachEvent(t *testing.T, test func(*testing.T, *event)) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		store := leaderboard.NewStore(testenv.Must(database.Open(fresh())))
		t.Cleanup(func() { testenv.Check(t, store.Close()) })
		board := leaderboard.Server{Store: store, HostKey: hostKey, JoinURL: "http://example.com/", Log: slog.New(slog.DiscardHandler), Now: noon}
		handler := testenv.Must(board.Handler(t.Context(), testenv.Must(website.New(fstest.MapFS{}))))
		test(t, &event{t: t, store: store, handler: handler})
	})
}

func (e *event) guest(query string) *apptest.Rig {
	e.guests++
	return apptest.New(e.t, query, apptest.WithBoard, func(r *apptest.Rig, _ *app.Config) { r.LastSeed = 1000 * e.guests })
}

// join is a guest who has flown once and given a name.
func (e *event) join(query, name string, score int) *apptest.Rig {
	r := e.guest(query)
	r.Score(score)
	r.Use("submit")
	r.Enter("name", name)
	e.answer(r)
	r.Use("close")
	return r
}

// answer answers all requests, and those that the next frames make.
func (e *event) answer(r *apptest.Rig) {
	for r.Step(0); len(r.Server.Asked) > 0; r.Step(0) {
		r.Server.Serve(e.handler)
	}
}

// wait lets a poll or a retry come due.
func (e *event) wait(r *apptest.Rig) {
	r.Server.Pass(4)
	e.answer(r)
}

func (e *event) score(r *apptest.Rig, pipes int) {
	r.Score(pipes)
	e.answer(r)
}

func (e *event) expect(game sim.Game, day leaderboard.Day, want string) {
	e.t.Helper()
	var rows []string
	for _, entry := range testenv.Must(e.store.Top(e.t.Context(), leaderboard.Board{Game: game, Day: day}, leaderboard.NoLimit, leaderboard.WithoutReplays)) {
		rows = append(rows, fmt.Sprint(entry.Name, " ", entry.Score))
	}
	testenv.Expect(e.t, "the board", strings.Join(rows, ", "), want)
}

func named(name string) identity.Name { return testenv.Must(identity.ParseName(name)) }

// orderByName gives an order as `flappy board` does, and returns how much it changed.
func orderByName(t *testing.T, store *leaderboard.Store, do leaderboard.OrderKind, name string) int64 {
	t.Helper()
	outcome, err := store.CarryOut(t.Context(), leaderboard.Order{Do: do, Name: name}, time.Now())
	testenv.Check(t, err)
	return outcome.Changed
}

func loseAll(r *apptest.Rig) {
	for len(r.Server.Asked) > 0 {
		r.Server.Reply(0, "")
	}
}

func expectNoWords(r *apptest.Rig, unwanted string) {
	r.T.Helper()
	if strings.Contains(r.Words(), unwanted) {
		r.T.Errorf("the screen should not say %q:\n%s", unwanted, r.Words())
	}
}

func TestNoTraceWithoutALeaderboard(t *testing.T) {
	r := apptest.New(t, "")
	r.Score(1)
	r.Use("menu")
	testenv.Expect(t, "leaderboard controls", r.Has("submit") || r.Has("tab-board"), false)
}

func TestARunThatCannotRankSaysWhy(t *testing.T) {
	for query, why := range map[string]string{"GAP_HEIGHT=200": "tuned rules", "": "slow motion"} {
		r := apptest.New(t, query, apptest.WithBoard)
		r.Use("menu", "tab-settings", "speed-75", "close")
		r.Score(1)
		r.ExpectWords(why)
		testenv.Expect(t, "it can be submitted, or is stored", r.Has("submit") || r.Texts["leaderboard@"] != "", false)
	}
}

func TestAFirstNameSendsTheStoredBestsAndThenEveryBetterRun(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		elsewhere := apptest.New(t, "game=bird") // before the site had a board
		elsewhere.Score(4)
		r := elsewhere.Reopen("game=ghost", apptest.WithBoard)
		r.Score(5)
		r.Use("menu", "course-daily")
		r.Score(2)
		r.Score(1)
		e.answer(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "")
		r.Use("submit")
		r.Enter("name", "  ")
		r.ExpectWords("Type a name first.")
		r.Enter("name", " Ann\nLee ")
		e.answer(r)
		r.ExpectWords("Daily: you are number 1 of 1")
		e.expect(sim.Bird, leaderboard.AllTime, "Ann Lee 4")
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann Lee 5")
		e.expect(sim.Ghost, today, "Ann Lee 2")

		r.Use("close")
		r.Score(3)
		r.Tap() // flying again loses nothing
		e.answer(r)
		e.expect(sim.Ghost, today, "Ann Lee 3")
		r.Crash()
		e.answer(r)
		r.ExpectWords("Your best on the leaderboard is still 3.")

		r = r.Reopen("daily", apptest.WithBoard)
		e.score(r, 1)
		r.ExpectWords("Your best on the leaderboard is still 3.")
		r.Fly(6)
		r.RunToTick(r.State().Tick + 60)
		r.Hide() // and the phone discards the tab
		e.answer(r.Reopen("", apptest.WithBoard))
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann Lee 6")
	})
}

func TestSendingCanBeTurnedOff(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		r := e.join("", "Ann", 1)
		r.Use("standing", "send-off", "close")
		r = r.Reopen("", apptest.WithBoard)
		e.score(r, 3)
		e.score(r, 2)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 1")
		r.Use("submit")
		e.answer(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 2")
		r.Use("send-on")
		e.answer(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 3")
	})
}

func TestATakenNameKeepsTheScoreInSightUntilThereIsAnother(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.join("", "Kite", 3)
		r := e.join("", "kite", 4)
		r.ExpectWords("That name is taken: choose another. 1 score is waiting")
		r = r.Reopen("", apptest.WithBoard)
		e.answer(r)
		r.ExpectWords("That name is taken: choose another. 1 score is waiting")
		r.Use("standing", "any-name")
		e.answer(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Flyer 102 4, Kite 3")
		expectNoWords(r, "waiting")

		r.Enter("rename", "KITE")
		r.Use("correction")
		e.answer(r)
		r.ExpectWords("You play as Flyer 102")
		r.ExpectWords("That name is taken")
		r.Enter("rename", strings.Repeat("é", 21))
		r.ExpectWords("1 to 20")
		testenv.Expect(t, "a long name is stored", strings.Contains(r.Texts["leaderboard@"], "é"), false)
	})
}

func TestACorrectionCarriesTheRunsEvenWhileOneWaitsAndInAnotherTab(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		r := e.join("", "Kiet", 2)
		otherTab := r.Reopen("game=bird", apptest.WithBoard)
		r.Score(3)
		r.Use("standing")
		r.Enter("rename", "Kitte") // while the run is on its way
		r.Use("correction")
		loseAll(r)
		r.Enter("rename", "Kite")
		r.Use("correction")
		e.answer(r)
		r.ExpectWords("1. Kite 3")
		e.score(otherTab, 1)
		e.expect(sim.Ghost, leaderboard.AllTime, "Kite 3")
		e.expect(sim.Bird, leaderboard.AllTime, "Kite 1")
	})
}

func TestTheStatusIsTrueThroughAnOutage(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		r := e.join("", "Ann", 1)
		r.Score(2)
		r.ExpectWords("Sending your score…")
		loseAll(r)
		r.ExpectWords("cannot be reached. 1 score is waiting on this device.")

		r.Score(3)
		loseAll(r)
		r.ExpectWords("1 score is waiting")
		r = r.Reopen("", apptest.WithBoard)
		loseAll(r)
		r.ExpectWords("1 score is waiting")
		r.Use("menu", "tab-board")
		loseAll(r)
		r.Server.Pass(30)
		e.answer(r)
		r.ExpectWords("1. Ann 3")
		expectNoWords(r, "cannot be reached")
		expectNoWords(r, "waiting")

		r.Use("close")
		r.Full = true
		r.Score(4)
		loseAll(r)
		r.ExpectWords("will be lost if you close the game")
		r.Server.Pass(30)
		e.answer(r)
		r.ExpectWords("All time: you are number 1 of 1")
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 4")
	})
}

func TestWhatTheHostDoesReachesThePlayer(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		r := e.join("daily", "Rude", 3)
		testenv.Must(e.store.RemoveRuns(t.Context(), 1))
		e.score(r, 3)
		r.ExpectWords("The host has removed this run")
		e.score(r, 2)
		e.expect(sim.Ghost, today, "Rude 2")

		orderByName(t, e.store, "ban", "Rude")
		e.score(r, 4)
		r.ExpectWords("banned this device from the leaderboard. 1 score is waiting")
		orderByName(t, e.store, "release", "Rude")
		r.Use("standing")
		e.wait(r)
		r.ExpectWords("banned that name")
		r.Enter("name", "Polite")
		e.answer(r)
		e.expect(sim.Ghost, today, "Polite 4")
	})
}

func TestAGuestFarDownFindsTheirRowAndRacesThoseAbove(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		for i := range 30 {
			score := []int{40 - i, 1}[i/25]
			code := pilottest.Code(t, sim.Ghost, sim.DailySeed(sim.Ghost, today), score)
			testenv.Must(e.store.Add(t.Context(), testenv.Must(leaderboard.Verify(named(fmt.Sprint("P", i+1)), code, noon())), leaderboard.WithoutReplays))
		}
		r := e.join("daily", "Ann", 2)
		r.Use("menu", "tab-board")
		e.answer(r)
		r.ExpectWords("Daily: you are number 26 of 31")
		r.ExpectWords("25. P25 16 Watch Race 26. Ann 2 Watch Race 27. P26 1")
		var own []string
		apptest.Walk(&r.Screen.Root, func(c *ui.Control) {
			if c.Role == ui.Own {
				own = append(own, c.Label)
			}
		})
		testenv.Expect(t, "marked rows", fmt.Sprint(own), "[26. Ann]")

		r.Use("watch-daily-1", "close") // and the answer comes too late
		e.answer(r)
		testenv.Expect(t, "rivals after leaving", r.State().Rivals, nil)

		r.Use("standing")
		e.answer(r)
		r.Use("race-above", "race-above")
		e.answer(r)
		var rivals []string
		for _, rival := range r.State().Rivals.All() {
			rivals = append(rivals, rival.Name)
		}
		testenv.Expect(t, "the flock", fmt.Sprint(slices.Sorted(slices.Values(rivals))), "[P22 P23 P24 P25]")
	})
}
