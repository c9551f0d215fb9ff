package server

import (
	"context"
	_ "embed"
	"log/slog"
	"maps"
	"net/http"
	"runtime"
	"time"

	"golang.org/x/time/rate"

	"example.com/flappy/internal/board"
	"example.com/flappy/web"
	"example.com/flappy/web/headers"
)

// databaseTimeout is how long a request may wait for the database.
const databaseTimeout = 5 * time.Second

//go:embed openapi.yaml
var openAPI []byte

// Leaderboard says how to serve a leaderboard.
type Leaderboard struct {
	Store     *board.Store
	JoinURL   string // where players find the game
	Proxies   []Proxy
	RateLimit int // requests a second from one address; 0 for no limit
	Log       *slog.Logger
	Now       func() time.Time
}

// api is a leaderboard being served.
type api struct {
	Leaderboard
	stopping <-chan struct{}
	limiter  *limiter
	feed     *feed
	judges   chan struct{} // one slot for each replay being played
	watchers chan struct{} // one slot for each live stream

	// Troubles that come by the thousand are logged now and then.
	logOutage, logFlood rate.Sometimes
}

// Handler returns the site with the leaderboard added. Live streams end when ctx does, since they
// would hold up a shutdown.
func (l Leaderboard) Handler(ctx context.Context, site *Site) (http.Handler, error) {
	a := newAPI(ctx, l)
	mux := http.NewServeMux()
	mux.Handle("/", site.withIndex(web.WithLeaderboard))
	if err := addBoardPage(mux, l.JoinURL); err != nil {
		return nil, err
	}
	for path, methods := range a.routes() {
		mux.Handle(path, methods)
	}
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { refuseUnknownRoute.send(w) })

	security := headers.Security()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		maps.Copy(w.Header(), security)
		mux.ServeHTTP(w, r)
	}), nil
}

func newAPI(ctx context.Context, l Leaderboard) *api {
	const logInterval = 5 * time.Second
	a := &api{
		Leaderboard: l,
		stopping:    ctx.Done(),
		limiter:     newLimiter(l.RateLimit, l.Now),
		judges:      make(chan struct{}, runtime.GOMAXPROCS(0)),
		watchers:    make(chan struct{}, maxWatchers),
		logOutage:   rate.Sometimes{Interval: logInterval},
		logFlood:    rate.Sometimes{Interval: logInterval},
	}
	a.feed = &feed{store: l.Store, now: l.Now, report: a.reportOutage}
	return a
}

// routes is what openapi.yaml describes.
func (a *api) routes() map[string]methods {
	description := newFile(http.Header{"Content-Type": {"application/yaml"}, "Cache-Control": {"no-cache"}}, openAPI, nil)
	return map[string]methods{
		"/api/v1/scores":       {"GET": a.limited(a.listScores), "POST": a.limited(a.submitScore)},
		"/api/v1/live":         {"GET": a.limited(a.streamBoards)},
		"/api/v1/openapi.yaml": {"GET": description},
		"/healthz":             {"GET": a.limited(a.checkHealth)},
	}
}

func (a *api) checkHealth(w http.ResponseWriter, r *http.Request, _ *client) error {
	ctx, cancel := context.WithTimeout(r.Context(), databaseTimeout)
	defer cancel()
	if _, err := a.Store.Revision(ctx); err != nil {
		return err
	}
	sendJSON(w, http.StatusOK, map[string]string{"status": "ok"})
	return nil
}
