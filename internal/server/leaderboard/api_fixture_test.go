package leaderboard

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/servertest"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/web"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const scoresPath = "/api/v1/scores"

var (
	description = servertest.Describe(OpenAPI)
	quiet       = slog.New(slog.DiscardHandler)
)

var testSite = sync.OnceValues(func() (*website.Site, error) { return website.NewBranded(web.Site(), brand.None()) })

func stopped() time.Time { return noon }

// fixture is a leaderboard on loopback, with a clock that only the test moves.
type fixture struct {
	*httptest.Server
	t       *testing.T
	store   *Store
	elapsed atomic.Int64
	stop    context.CancelFunc
}

func newFixture(t *testing.T, location string, changes ...func(*Server)) *fixture {
	t.Helper()
	store := mustOpen(t, location)
	_ = store.Migrate(t.Context()) // as the command does; a test may begin with an outage
	ctx, stop := context.WithCancel(t.Context())
	f := &fixture{t: t, store: store, stop: stop}
	config := Server{
		Store: store, JoinURL: "https://example.com/flappy/", RateLimit: DefaultRateLimit, Log: quiet,
		Now: func() time.Time { return noon.Add(time.Duration(f.elapsed.Load())) },
	}
	for _, change := range changes {
		change(&config)
	}
	handler, err := config.Handler(ctx, testenv.Must(testSite()))
	testenv.Check(t, err)
	f.Server = httptest.NewServer(handler)
	t.Cleanup(f.Close)
	return f
}

func (f *fixture) advance(by time.Duration) { f.elapsed.Add(int64(by)) }

// answer holds whatever an API response may.
type answer struct {
	status int
	body   string
	receiptJSON
	Scores      []entryJSON
	Players     int
	Own         *standingJSON
	Replay      string
	Code, Error string
}

// call sends a request, and checks the response against the OpenAPI description. Any goroutine may
// use it. The header is given as names and values in turn.
func (f *fixture) call(method, path string, body io.Reader, header ...string) answer {
	f.t.Helper()
	request, _ := http.NewRequestWithContext(f.t.Context(), method, f.URL+path, body)
	for i := 0; i < len(header); i += 2 {
		request.Header.Add(header[i], header[i+1])
	}
	response, err := f.Client().Do(request)
	if err != nil {
		f.t.Error(err)
		return answer{}
	}
	defer func() { _ = response.Body.Close() }()
	text, _ := io.ReadAll(response.Body)
	if err := description.Check(request, response, text); err != nil {
		f.t.Errorf("%s %s: %v", method, path, err)
	}
	got := answer{status: response.StatusCode, body: string(text)}
	_ = json.Unmarshal(text, &got) // pages are not JSON
	return got
}

func (f *fixture) get(path string) answer {
	f.t.Helper()
	return f.call("GET", path, nil)
}

func (f *fixture) submit(name, code string) answer {
	f.t.Helper()
	return f.call("POST", scoresPath, bytes.NewReader(server.Encode(submission{Name: name, Replay: code})))
}

func (a answer) want(t *testing.T, status int) answer {
	t.Helper()
	if a.status != status {
		t.Fatalf("got %d %s, want %d", a.status, a.body, status)
	}
	return a
}

func (a answer) wantRefusal(t *testing.T, status int, code, words string) {
	t.Helper()
	if a.status != status || a.Code != code || !strings.Contains(a.Error, words) || !strings.HasSuffix(a.Error, ".") {
		t.Errorf("got %d %s, want %d %s with %q", a.status, a.body, status, code, words)
	}
}

func ghostRun(t *testing.T, seed, score int) string {
	return pilottest.Code(t, sim.Ghost, uint32(seed), score)
}

func dailyRun(t *testing.T, game sim.Game, score int) string {
	return pilottest.Code(t, game, sim.DailySeed(game, int(DayOf(noon))), score)
}

func names(entries []entryJSON) string {
	var list []string
	for _, entry := range entries {
		list = append(list, entry.Name)
	}
	return strings.Join(list, " ")
}

// ask sends a request with no body. The header is given as names and values in turn.
func ask(handler http.Handler, method, path string, header ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, path, nil)
	for i := 0; i < len(header); i += 2 {
		request.Header.Add(header[i], header[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}
