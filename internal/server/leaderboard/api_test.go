package leaderboard

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/server"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func TestASubmissionIsAnsweredWithRankAndNeighbours(t *testing.T) {
	f := newFixture(t, dbtest.SQLite(t))
	for score, name := range strings.Fields("A B C D E F") {
		f.submit(name, ghostRun(t, 1, 2*score)).want(t, 201)
	}
	got := f.submit("  Ann   Lee ", dailyRun(t, sim.Ghost, 5)).want(t, 201)
	if got.Game != "ghost" || got.Name != "Ann Lee" || got.Score != 5 || len(got.Standings) != 2 {
		t.Fatal(got.body)
	}
	daily, all := got.Standings[0], got.Standings[1]
	if daily.Board != "daily" || daily.Day != "2026-01-31" || daily.Rank != 1 ||
		all.Board != "all" || all.Rank != 4 || names(all.Neighbours) != "E D Ann Lee C B" {
		t.Error(got.body)
	}

	worse := f.submit("ann lee", ghostRun(t, 2, 1)).want(t, 201)
	if worse.Score != 1 || len(worse.Standings) != 1 || worse.Standings[0].Rank != 4 {
		t.Errorf("a worse run should get the rank of the best: %s", worse.body)
	}
}

func TestAScoreInTheRequestIsIgnored(t *testing.T) {
	f := newFixture(t, dbtest.SQLite(t))
	body := fmt.Sprintf(`{"name": "Ann", "replay": %q, "score": 999, "game": "arcade"}`, ghostRun(t, 1, 2))
	if got := f.call("POST", scoresPath, strings.NewReader(body)).want(t, 201); got.Score != 2 || got.Game != "ghost" {
		t.Error(got.body)
	}
}

func TestARunCountsOnceHoweverItIsSpelled(t *testing.T) {
	f := newFixture(t, dbtest.SQLite(t))
	code := ghostRun(t, 1, 3)
	first := f.submit("Ann", code).want(t, 201)
	if again := f.submit("Ann", code).want(t, 200); again.body != first.body {
		t.Errorf("got %s after %s", again.body, first.body)
	}
	f.submit("Bo", replay.Link(f.URL, strings.ToUpper(code))).wantRefusal(t, 409, "taken", "another name")

	_, err := f.store.RemoveRuns(t.Context(), 1)
	testenv.Check(t, err)
	f.submit("Ann", code).wantRefusal(t, 410, "removed", "removed")
}

func TestRefusalsGiveTheCause(t *testing.T) {
	f := newFixture(t, dbtest.SQLite(t))
	code := ghostRun(t, 1, 3)
	slowed, err := replay.Decode(code)
	testenv.Check(t, err)
	tuned := slowed
	slowed.Slowed = true
	tuned.Rules.GapMargin, tuned.Flaps = 0, []int{0}

	f.submit(" ", code).wantRefusal(t, 422, "bad_name", "Enter a name")
	f.submit("Ann", "").wantRefusal(t, 422, "bad_replay", "No replay code")
	f.submit("Ann", code[:20]).wantRefusal(t, 422, "bad_replay", "cut short")
	f.submit("Ann", pilottest.Encode(t, tuned)).wantRefusal(t, 422, "tuned", "standard rules")
	f.submit("Ann", pilottest.Encode(t, slowed)).wantRefusal(t, 422, "slowed", "full speed")
	for _, body := range []string{"", "name=Ann", "[]", `{"name": 7}`, "{}{}"} {
		f.call("POST", scoresPath, strings.NewReader(body)).wantRefusal(t, 400, "bad_request", "JSON")
	}
	for query, words := range map[string]string{
		"game=owl": "ghost, bird or arcade", "board=weekly": "today, all or daily", "day=soon": "2026-01-31",
		"limit=0": "1 to 100", "limit=ten": "1 to 100", "replays=some": "true or false",
	} {
		f.get(scoresPath+"?"+query).wantRefusal(t, 400, "bad_request", words)
	}
	f.call("DELETE", scoresPath, nil).wantRefusal(t, 405, "bad_method", "method")
	f.get("/api/v2/scores").wantRefusal(t, 404, "not_found", "openapi")

	if got := f.get(scoresPath); !strings.Contains(got.body, `"scores":[]`) {
		t.Errorf("the board should be an empty list: %s", got.body)
	}
}

func TestALargeBodyIsRefusedWithOrWithoutALength(t *testing.T) {
	f := newFixture(t, dbtest.SQLite(t))
	body := strings.Repeat(" ", maxBodyBytes+1)
	f.call("POST", scoresPath, strings.NewReader(body)).wantRefusal(t, 413, "too_large", "256 KB")
	f.call("POST", scoresPath, io.MultiReader(strings.NewReader(body))).wantRefusal(t, 413, "too_large", "256 KB")
}

func TestABodyThatBreaksOffIsWorthRetrying(t *testing.T) {
	conn, err := net.Dial("tcp", newFixture(t, dbtest.SQLite(t)).Listener.Addr().String())
	testenv.Check(t, err)
	defer func() { _ = conn.Close() }()
	_, err = io.WriteString(conn, "POST "+scoresPath+" HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
	testenv.Check(t, err)
	testenv.Check(t, conn.(*net.TCPConn).CloseWrite())
	if status, _ := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(status, "408") {
		t.Error(status)
	}
}

func TestReadingBoardsAcrossMidnight(t *testing.T) {
	f := newFixture(t, dbtest.SQLite(t))
	f.submit("Ann", dailyRun(t, sim.Bird, 1)).want(t, 201)
	f.submit("Cy", ghostRun(t, 1, 1)).want(t, 201)
	expect := func(boards map[string]string) {
		t.Helper()
		for query, want := range boards {
			if got := names(f.get(scoresPath+query).want(t, 200).Scores); got != want {
				t.Errorf("%q lists %q, want %q", query, got, want)
			}
		}
	}
	expect(map[string]string{"": "Cy", "?game=&board=&limit=": "Cy", "?board=daily": "", "?Game=+BIRD&board=Daily": "Ann"})

	f.advance(13 * time.Hour)
	f.submit("Bo", dailyRun(t, sim.Bird, 2)).want(t, 201)
	expect(map[string]string{
		"?game=bird&board=daily": "", "?game=bird&day=yesterday": "Bo Ann",
		"?game=bird&limit=1": "Bo", "?game=bird&limit=5000": "Bo Ann",
	})
}

func TestTheGameIsMarkedAndEveryPageIsSecured(t *testing.T) {
	handler := newFixture(t, dbtest.SQLite(t)).Config.Handler
	for _, path := range []string{"/", "/index.html"} {
		if got := ask(handler, "GET", path); !strings.Contains(got.Body.String(), "data-leaderboard") {
			t.Errorf("%s is %q", path, got.Body)
		}
	}
	for path, want := range map[string]int{
		"/board": 200, "/board/": 302, "/board/join.svg": 200, "/board/nothing": 404, "/healthz": 200,
		scoresPath: 200, "/_headers": 404,
	} {
		if got := ask(handler, "HEAD", path); got.Code != want || got.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("%s: status %d, header %v", path, got.Code, got.Header())
		}
	}
	if got := ask(handler, "GET", "/board/"); got.Header().Get("Location") != "../board" || got.Code != http.StatusFound {
		t.Errorf("/board/ leads to %q", got.Header().Get("Location"))
	}
}

func FuzzParseScoresQuery(f *testing.F) {
	f.Add("game=Bird&board=daily&day=2026-1-1&limit=7")
	route := server.Handle("GET /", func(_ *server.Request, sent scoresRequest) (bool, error) {
		which, err := ParseBoard(string(sent.Game), string(sent.Board), sent.Day, noon)
		if err != nil {
			return false, server.BadRequest(err)
		}
		return which.Game.String() != "" && which.Day >= 0 && sent.Limit >= 1 && sent.Limit <= 100, nil
	})
	handler := server.NewAPI(slog.New(slog.DiscardHandler), nil).Handler(http.NewServeMux(), []server.Route{route})
	f.Fuzz(func(t *testing.T, text string) {
		request, got := httptest.NewRequestWithContext(t.Context(), "GET", "/", nil), httptest.NewRecorder()
		request.URL.RawQuery = text
		handler.ServeHTTP(got, request)
		var refusal server.Refusal
		if got.Code == http.StatusOK && got.Body.String() != "true\n" {
			t.Errorf("accepted %q", text)
		} else if _ = json.Unmarshal(got.Body.Bytes(), &refusal); len(refusal.Message) > 600 {
			t.Errorf("the refusal repeats too much: %s", refusal.Message)
		}
	})
}

func TestTheDescriptionIsServed(t *testing.T) {
	if got := newFixture(t, dbtest.SQLite(t)).get("/api/v1/openapi.yaml"); got.body != string(OpenAPI) {
		t.Errorf("status %d", got.status)
	}
}
