package leaderboard

import (
	"cmp"
	"context"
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
	site      *website.Site
	core      *server.API
	network   *network.Locator
	host      *hosting.Host
	kioskKey  *hosting.Key
	verifying verify.Semaphore

	reserves, kiosks *server.Limiter
	lookUps          chan struct{} // one slot for reserveOf

	feed         feed
	overviewFile server.Memo[overviewSource, server.Prepared[overviewJSON]]
	watchers     watchers
	stopping     <-chan struct{}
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
	key, err := a.host.Key.ForLink(ctx)
	return join, cmp.Or(key, s.HostKey), err
}

func newAPI(ctx context.Context, s Server, site *website.Site) *api {
	a := &api{
		Server:    s,
		site:      site,
		core:      server.NewAPI(s.Log, s.Proxies),
		network:   &network.Locator{Listening: s.Listening, PublicURL: network.PublicURL(s.JoinURL), Now: s.Now},
		verifying: verify.NewSemaphore(),
		reserves:  newLimiter(deviceReserve, s.Now),
		kiosks:    newLimiter(kioskReserve, s.Now),
		lookUps:   make(chan struct{}, 1),
		watchers:  watchers{byAddress: map[netip.Addr]int{}},
		stopping:  ctx.Done(),
	}
	a.host = &hosting.Host{
		Key: hosting.NewKey(s.Store.DB, "leaderboard", s.HostKey, s.Now), Credential: "hostKey",
		Log: s.Log, Network: a.network, ChosenAddress: a.chosenAddress, JoinLink: a.joinLink,
	}
	a.kioskKey = hosting.NewKey(s.Store.DB, "kiosk", "", s.Now)
	a.feed = feed{api: a, last: &snapshot{tops: tops{Boards: []boardJSON{}, Today: []boardJSON{}, Yesterday: []boardJSON{}}}}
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
