package leaderboard

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"strings"
	"testing"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// device is a guest's phone.
type device struct {
	f   *fixture
	key string
}

func (f *fixture) device(number int) device { return device{f, fmt.Sprintf("%032d", number)} }

func (d device) call(method, path string, body any) answer {
	d.f.t.Helper()
	return d.f.call(method, path, bytes.NewReader(server.Encode(body)), "Authorization", "bearer "+d.key)
}

func (d device) submit(name, code string) answer {
	return d.call("POST", scoresPath+"?replays=false", submission{Name: name, Replay: code})
}

func (d device) claim(name string) answer {
	return d.call("PUT", "/api/v1/player", nameRequest{Name: name})
}

func eachFixture(t *testing.T, test func(*testing.T, *fixture), changes ...func(*Server)) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) { test(t, newFixture(t, fresh(), changes...)) })
}

func TestANameIsOwnedRenamedAndBanned(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		first, second := f.device(1), f.device(2)
		first.submit("Kite", ghostRun(t, 1, 33)).want(t, 201)
		second.submit("kite", ghostRun(t, 2, 34)).wantRefusal(t, 409, "name_taken", "taken")
		f.submit("kite", ghostRun(t, 2, 34)).wantRefusal(t, 409, "name_taken", "taken")
		second.claim("KITE").wantRefusal(t, 409, "name_taken", "taken")
		second.claim(strings.Repeat("k", 21)).wantRefusal(t, 422, "bad_name", "too long")
		for _, key := range []string{"", "short"} {
			device{f, key}.claim("Bo").wantRefusal(t, 400, "bad_key", "16 to 128")
		}

		testenv.Expect(t, "the new name", first.claim(" Kate ").want(t, 200).Name, "Kate")
		testenv.Expect(t, "the name of a late run", first.submit("Kite", ghostRun(t, 1, 2)).want(t, 201).Name, "Kate")
		second.submit("kite", ghostRun(t, 2, 3)).want(t, 201)
		testenv.Expect(t, "the board", names(f.get(scoresPath).Scores), "Kate kite")

		orderByName(t, f.store, "ban", "Kate")
		first.claim("Other").wantRefusal(t, 403, "banned", "device")
		second.claim("Kate").wantRefusal(t, 403, "name_banned", "choose another")
		f.get("/api/v1/runs/1").wantRefusal(t, 404, "not_found", "no such run")
		testenv.Expect(t, "the board", names(first.call("GET", scoresPath, nil).want(t, 200).Scores), "kite")
	})
}

func TestTwoGuestsWhoTapOnceAndFallBothCount(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		fall := dailyRun(t, sim.Bird, 0)
		f.device(1).submit("Ann", fall).want(t, 201)
		testenv.Expect(t, "the second's rank", f.device(2).submit("Bo", fall).want(t, 201).Standings[0].Rank, 2)
	})
}

func TestAGuestFindsTheirRowAndFetchesOneReplay(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		for rank := 1; rank <= 31; rank++ {
			if got := f.device(rank).submit(fmt.Sprint(rank), ghostRun(t, 1, 32-rank)).want(t, 201); strings.Contains(got.body, "replay") {
				t.Fatal(got.body)
			}
		}
		got := f.device(26).call("GET", scoresPath+"?Replays=False", nil).want(t, 200)
		if got.Players != 31 || got.Own.Rank != 26 || names(got.Own.Neighbours) != "22 23 24 25 26 27 28" || strings.Contains(got.body, "replay") {
			t.Fatal(got.body)
		}
		testenv.Expect(t, "the replay", f.get(fmt.Sprint("/api/v1/runs/", got.Own.Neighbours[3].ID)).want(t, 200).Replay, ghostRun(t, 1, 7))
		testenv.Expect(t, "a stranger's row", f.device(99).call("GET", scoresPath, nil).want(t, 200).Own, nil)
		testenv.Expect(t, "a replay that was not declined", f.get(scoresPath).Scores[0].Replay, ghostRun(t, 1, 31))
		for _, id := range []string{"99", "x"} {
			f.get("/api/v1/runs/"+id).wantRefusal(t, 404, "not_found", "no such run")
		}
		if all := f.get("/api/v1/boards").want(t, 200).body; !strings.Contains(all, `"rank":31`) || strings.Contains(all, "replay") {
			t.Error(all)
		}
	})
}

func TestAFloodStopsNeitherTheBigScreenNorANamedDevice(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		exhaust := func(path string) {
			for range minBurst {
				f.get(path)
			}
			f.get(path).want(t, 429)
		}
		exhaust("/healthz")
		named := f.device(1)
		named.claim("Ann").want(t, 200)

		exhaust(scoresPath)
		f.device(2).submit("Bo", ghostRun(t, 1, 2)).want(t, 429)
		named.submit("Ann", ghostRun(t, 1, 3)).want(t, 201)
		named.call("GET", scoresPath, nil).want(t, 200)
		f.get("/board").want(t, 200)
		if all := f.get("/api/v1/boards").want(t, 200).body; !strings.Contains(all, "Ann") {
			t.Error(all)
		}
		for range minBurst {
			named.call("GET", scoresPath, nil)
		}
		named.call("GET", scoresPath, nil).want(t, 429)
	}, func(l *Server) { l.RateLimit = 1 })
}

func TestADeletedFileIsAnOutageWithItsCauseInTheLog(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be deleted")
	}
	var log bytes.Buffer
	path := dbtest.SQLite(t)
	f := newFixture(t, path, func(l *Server) { l.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	f.submit("Ann", ghostRun(t, 1, 2)).want(t, 201)
	testenv.Check(t, os.Remove(path))
	f.submit("Bo", ghostRun(t, 1, 3)).want(t, 503)
	f.get("/healthz").want(t, 503)
	if all := f.get("/api/v1/boards").body; !strings.Contains(all, `"database":false`) {
		t.Error(all)
	}
	f.Close() // so that nothing more is logged
	if !strings.Contains(log.String(), "deleted, renamed or replaced") {
		t.Error(log.String())
	}
}
