package e2e

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/leaderboard"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

// noon keeps the server and the players on one day, whenever the test runs.
var noon = time.Date(2030, 5, 1, 12, 0, 0, 0, time.UTC)

func withLeaderboard(t *testing.T) http.Handler {
	t.Helper()
	store := leaderboard.NewStore(testenv.Must(database.Open(dbtest.SQLite(t))))
	t.Cleanup(func() { _ = store.Close() })
	board := leaderboard.Server{
		Store: store, JoinURL: "http://192.168.1.20:8080/", RateLimit: leaderboard.DefaultRateLimit,
		Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return noon },
	}
	return testenv.Must(board.Handler(t.Context(), testenv.Must(website.New(web.Site()))))
}

// guest opens the game as a phone on an event's network does: over plain HTTP.
func guest(t *testing.T, url string) *player.Player {
	t.Helper()
	p := player.New(t, player.Phone)
	p.Inject("Date.now = () => Date.parse('" + noon.Format(time.RFC3339) + "')")
	p.Open(strings.Replace(url, "127.0.0.1", browser.InsecureHost, 1))
	return p
}

// A room's phones have no service worker, no crypto.subtle and no crypto.randomUUID.
func TestTwoPhonesOnPlainHTTPAndAProjector(t *testing.T) {
	testenv.OnlyInCI(t)
	const hostile = "<img src=x> 名前 WWWWW"
	url := serve(t, withLeaderboard(t))
	projector := player.NewInRealTime(t, player.Screen{Width: 1920, Height: 1080, Ratio: 1})
	projector.Visit(url + "board")

	ann := guest(t, url+"?daily")
	testenv.Expect(t, "the context is secure", player.Value[bool](ann, "isSecureContext"), false)
	ann.Score(3, ann.Tap)
	ann.Use("submit")
	ann.Enter("name", strings.Repeat("👩‍🚀", 21))
	ann.AwaitText("Too long: 21 characters of at most 20.")
	checkAnn := ann.ExpectAccessible
	checkAnn("board-name")
	ann.Enter("name", hostile)
	ann.AwaitText("Daily: you are number 1 of 1")
	projector.AwaitText(hostile)

	bo := guest(t, url)
	bo.SetScreen(player.Screen{Width: 320, Height: 568, Ratio: 2, Touch: true})
	bo.Score(1, bo.Tap)
	bo.Use("submit")
	bo.Enter("name", strings.ToLower(hostile))
	bo.AwaitText("That name is taken")
	checkBo := bo.ExpectAccessible
	checkBo("board-taken")
	bo.Enter("name", "Bo")
	bo.AwaitText("All time: you are number 2 of 2")
	bo.AwaitText("1. " + hostile)
	testenv.Expect(t, "every name is whole", player.Value[bool](bo,
		"[...document.querySelectorAll('.row span')].every((name) => name.scrollWidth <= name.clientWidth)"), true)
	checkBo("board-standing")

	bo.Use("close", "standing")
	bo.Await("document.activeElement.matches('.row[aria-current=true]')")

	bo.Use("race-above")
	bo.Await("flappy.state().rivals.length === 1")
	testenv.Expect(t, "the course of the race", bo.State().Seed, ann.State().Seed)
	bo.Score(4, bo.Tap)
	bo.AwaitText("Daily: you are number 1 of 2")
	checkBo("board-race-result")
	projector.AwaitText("Bo")
	projector.ExpectAccessible("board-projector")

	ann.Reopen()
	ann.Use("menu", "tab-board")
	ann.AwaitText("1. Bo")
	ann.Enter("rename", "Ann")
	checkAnn("board-whose-name")
	ann.Use("correction")
	ann.AwaitText("2. Ann")
	projector.AwaitText("Ann")
	checkAnn("board-menu")
	ann.Use("watch-daily-1")
	ann.Await("flappy.state().mode === 'playing'")
	ann.Crash()
	ann.AwaitText("End of replay. Score 4, best 3.")
	ann.ExpectCleanConsole()
}

func TestAScoreSurvivesABadConnectionAndCountsOnce(t *testing.T) {
	testenv.OnlyInCI(t)
	api := withLeaderboard(t)
	var answersLost atomic.Bool
	var posts atomic.Int32
	answersLost.Store(true)
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			posts.Add(1)
			if answersLost.Load() {
				api.ServeHTTP(httptest.NewRecorder(), r)
				panic(http.ErrAbortHandler)
			}
		}
		api.ServeHTTP(w, r)
	}))

	p := guest(t, url)
	p.Score(2, p.Tap)
	p.Use("submit")
	p.Enter("name", "Ann")
	p.AwaitText("1 score is waiting")
	p.Use("close")
	p.Snap("board-waiting-result")
	p.Reopen()
	p.AwaitText("The leaderboard cannot be reached. 1 score is waiting on this device.")
	p.ExpectAccessible("board-waiting")
	answersLost.Store(false)
	p.Await("!document.body.innerText.includes('waiting')")
	testenv.Expect(t, "it was sent more than once", posts.Load() > 1, true)
	testenv.Expect(t, "entries", player.Value[int](p, "fetch('api/v1/scores?game=ghost&board=all').then((r) => r.json()).then((r) => r.scores.length)"), 1)
}

func TestWithoutABoardThereIsNoTraceOfOne(t *testing.T) {
	p := open(t, player.Laptop, "")
	p.Score(1, p.Space)
	p.Use("menu")
	if text := strings.ToLower(p.Text()); strings.Contains(text, "board") || strings.Contains(text, "submit") {
		t.Errorf("the page says:\n%s", text)
	}
	for _, request := range p.Requests() {
		if strings.Contains(request, "api/") {
			t.Errorf("the page asked for %s", request)
		}
	}
}
