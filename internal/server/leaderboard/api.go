package leaderboard

import (
	"cmp"
	"context"
	_ "embed"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/internal/server/verify"
	"example.com/flappy/internal/server/website"
)

// OpenAPI describes the routes of a leaderboard.
//
//go:embed openapi.yaml
var OpenAPI []byte

// DefaultRateLimit lets 200 players behind one address each finish a run every two seconds, and ask
// for their standing as often.
const DefaultRateLimit = 200

// The requests a second that a device with a name, and all kiosks together, have to themselves, for
// when others have used up their address's.
const deviceReserve, kioskReserve = 1, 20

// Server says how to serve a leaderboard.
type Server struct {
	Store   *Store
	HostKey string         // "" for a random one that the database keeps
	Zone    *time.Location // in which the stand's days begin; nil for UTC

	// Players are given the address that the host sets on the page, or else JoinURL, or else the
	// likeliest of those at which this computer is listening.
	JoinURL   string
	Listening *net.TCPAddr

	Proxies   []server.Proxy
	RateLimit int // requests a second from one address; 0 for no limit
	Log       *slog.Logger
	Now       func() time.Time
}

// api is a leaderboard being served.
type api struct {
	Server
	site              *website.Site
	core              *server.API
	network           *network.Locator
	hostKey, kioskKey *hosting.Key
	judges            verify.Semaphore

	reserves, kiosks *server.Limiter
	lookUps          chan struct{} // one slot for reserveOf

	live, overview *feed
	overviewFile   server.Memo[overviewSource]
	watchers       watchers
	stopping       <-chan struct{}
}

// Handler returns the site with the leaderboard added. Live streams end when ctx does, since they
// would hold up a shutdown.
func (s Server) Handler(ctx context.Context, site *website.Site) (http.Handler, error) {
	a := newAPI(ctx, s, site)
	pages, err := site.WithPages("leaderboard",
		website.Page{Path: "board", Folder: "leaderboard/screen", Data: map[string]any{"Boards": []string{"today", "daily", "all"}}},
		website.Page{Path: "host", Folder: "leaderboard/host"}, website.Page{Path: "kiosk", Folder: "leaderboard/kiosk"})
	if err != nil {
		return nil, err
	}
	pages.Handle("GET /board/join.svg", a.core.Serve(new(hosting.QRCode).Of(a.joinLink)))
	return a.network.Watch(a.core.Handler(pages, a.routes())), nil
}

// Reveal returns the address that players are given, and the host's key, for the host's eyes. With an
// error of the database, the address is still the best that is known.
func (s Server) Reveal(ctx context.Context) (join network.JoinAddress, hostKey string, err error) {
	a := newAPI(ctx, s, nil)
	settings, err := s.Store.Settings(ctx)
	join = a.network.Address(settings.Address)
	if err != nil {
		return join, s.HostKey, err
	}
	key, err := a.hostKey.Reveal(ctx)
	return join, cmp.Or(key.Key, s.HostKey), err
}

func newAPI(ctx context.Context, s Server, site *website.Site) *api {
	a := &api{
		Server:   s,
		site:     site,
		core:     server.NewAPI(s.Log, s.Proxies),
		network:  &network.Locator{Listening: s.Listening, PublicURL: network.PublicURL(s.JoinURL), Now: s.Now},
		judges:   verify.NewSemaphore(),
		reserves: newLimiter(deviceReserve, s.Now),
		kiosks:   newLimiter(kioskReserve, s.Now),
		lookUps:  make(chan struct{}, 1),
		watchers: watchers{byAddress: map[netip.Addr]int{}},
		stopping: ctx.Done(),
	}
	a.hostKey, a.kioskKey = hosting.NewKey(s.Store.DB, "leaderboard", s.HostKey, s.Now), hosting.NewKey(s.Store.DB, "kiosk", "", s.Now)
	a.live, a.overview = a.newFeed(a.readLive), a.newFeed(a.readOverview)
	return a
}

// now returns the time in the stand's zone.
func (a *api) now() time.Time { return a.Now().In(cmp.Or(a.Zone, time.UTC)) }

// minBurst lets the largest run through under any limit.
const minBurst = 2 * maxBodyBytes / server.RequestBytesAToken

func newLimiter(perSecond int, now func() time.Time) *server.Limiter {
	const burstSeconds = 10
	return server.NewLimiter(perSecond, max(perSecond*burstSeconds, minBurst), now)
}

// routes is what openapi.yaml describes.
func (a *api) routes() server.Routes {
	players := newLimiter(a.RateLimit, a.Now)
	players.Reserve = a.reserveOf
	limited, host := players.Guard, a.hostKey.Guard
	probes := newLimiter(a.RateLimit, a.Now) // so that a monitor and the players cannot starve each other
	return server.Routes{
		"/api/v1/scores":    {"GET": limited(a.listScores), "POST": limited(a.submitScore)},
		"/api/v1/live":      {"GET": limited(a.streamBoards)},
		"/api/v1/runs/{id}": {"GET": limited(a.sendRun)},
		"/api/v1/player":    {"GET": limited(a.showPlayer), "PUT": limited(a.claimName), "DELETE": limited(a.withdrawName)},
		"/api/v1/boards":    {"GET": a.showOverview},

		"/api/v1/host":           {"GET": host(a.showHost)},
		"/api/v1/host/player":    {"GET": host(a.showHistory)},
		"/api/v1/host/orders":    {"POST": host(a.carryOut)},
		"/api/v1/host/settings":  {"PATCH": host(a.configure)},
		"/api/v1/host/contacts":  {"DELETE": host(a.eraseContacts)},
		"/api/v1/host/export":    {"GET": host(a.export)},
		"/api/v1/host/key":       {"POST": host(a.replaceHostKey)},
		"/api/v1/host/kiosk-key": {"POST": host(a.replaceKioskKey)},
		"/api/v1/host/host.svg":  {"GET": host(a.showCode(hostURL))},
		"/api/v1/host/kiosk.svg": {"GET": host(a.showCode(kioskURL))},

		"/api/v1/openapi.yaml": {"GET": server.OpenAPI(OpenAPI)},
		"/healthz":             {"GET": probes.Guard(a.checkHealth)},
	}
}

func (a *api) checkHealth(r *server.Request) error {
	if err := a.Store.Health(r.Context()); err != nil {
		return err
	}
	return r.Send(http.StatusOK, map[string]string{"status": "ok"})
}
