package leaderboard

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// patience only ends a test that would otherwise hang.
const patience = time.Minute

type stream struct {
	t     *testing.T
	lines *bufio.Scanner
}

func (f *fixture) watch() stream {
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, f.URL+"/api/v1/live", nil)
	testenv.Check(f.t, err)
	response, err := f.Client().Do(request)
	testenv.Check(f.t, err)
	f.t.Cleanup(func() {
		cancel()
		_ = response.Body.Close()
	})
	return stream{f.t, bufio.NewScanner(response.Body)}
}

// await skips to the first event with the given text.
func (s stream) await(text string) {
	s.t.Helper()
	for s.lines.Scan() {
		if strings.Contains(s.lines.Text(), text) {
			return
		}
	}
	s.t.Fatalf("the stream ended without %s: %v", text, s.lines.Err())
}

func TestAWatcherSeesAnotherServersChangesAndMidnight(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		location := fresh()
		one, other := newFixture(t, location), newFixture(t, location)
		live := one.watch()
		live.await(`{"game":"arcade","board":"all","scores":[]}`)
		live.await(`{"database":true}`)

		other.submit("Ann", dailyRun(t, sim.Bird, 2)).want(t, 201)
		live.await(`{"game":"bird","board":"daily","day":"2026-01-31","scores":[{"rank":1,"name":"Ann","score":2`)

		one.advance(24 * time.Hour)
		live.await(`{"game":"bird","board":"daily","day":"2026-02-01","scores":[]}`)

		_, err := other.store.RemoveRuns(t.Context(), 1)
		testenv.Check(t, err)
		live.await(`{"game":"bird","board":"all","scores":[]}`)

		one.stop()
		for live.lines.Scan() {
			t.Log(live.lines.Text())
		}
		testenv.Check(t, live.lines.Err())
	})
}

func TestTheStreamedBoardsAreTheTopTenAfterEveryChange(t *testing.T) {
	t.Parallel()
	f := newFixture(t, dbtest.SQLite(t))
	now := noon
	a := newAPI(t.Context(), Server{Store: f.store, Now: func() time.Time { return now }}, nil)
	check := func(change string) {
		t.Helper()
		now = now.Add(time.Second)
		streamed, _ := a.feed.latestStreamed()
		testenv.Expect(t, "after "+change, string(streamed[1])+"\n", f.get(scoresPath).body) // Ghost's all-time board
	}
	check("nothing")
	for i := range streamedScores + 2 { // the last two change only the count of players
		f.submit(fmt.Sprint("Player ", i), ghostRun(t, i+1, 1)).want(t, 201)
		check(fmt.Sprint("run ", i))
	}
	f.submit("Player 11", ghostRun(t, 99, 3)).want(t, 201)
	check("a new leader")
	orderByName(t, f.store, BanOrder, "Player 3")
	check("a ban")
}

func TestAWatcherIsSentOnlyWhatChangedAndAHeartbeat(t *testing.T) {
	var w watcher
	w.catchUp([]json.RawMessage{[]byte("a"), []byte("b")}, true)
	next := []json.RawMessage{[]byte("a"), []byte("c")}
	w.heartbeat = time.Now().Add(time.Hour)
	if got := string(w.catchUp(next, true)); got != "event: board\ndata: c\n\n" {
		t.Errorf("after a change: %q", got)
	}
	w.heartbeat = time.Now().Add(-heartbeatInterval)
	if got := string(w.catchUp(next, true)); got != "event: status\ndata: {\"database\":true}\n\n" {
		t.Errorf("after a silence: %q", got)
	}
}

func TestWatchersAreLimitedAndOneAddressCannotBeThemAll(t *testing.T) {
	a := newAPI(t.Context(), Server{Store: new(Store), Log: quiet, Now: stopped}, nil)
	fill := func(host int) (entered int) {
		for a.watchers.enter(netip.MustParseAddr(fmt.Sprint("192.0.2.", host))) {
			entered++
		}
		return entered
	}
	testenv.Expect(t, "streams of one address", fill(1), maxWatchersAnAddress)
	got := httptest.NewRecorder()
	a.core.Handler(http.NewServeMux(), a.routes()).ServeHTTP(got, httptest.NewRequest(http.MethodGet, "/api/v1/live", nil)) // from 192.0.2.1
	testenv.Expect(t, "the status of one more", got.Code, http.StatusServiceUnavailable)

	for host := range 20 {
		fill(host)
	}
	testenv.Expect(t, "all streams", a.watchers.total, maxWatchers)
	a.watchers.leave(netip.MustParseAddr("192.0.2.1"))
	testenv.Expect(t, "streams after one has left", fill(99), 1)
}
