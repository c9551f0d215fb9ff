package contest

import (
	_ "embed"
	"log/slog"
	"net/http"
	"time"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/sim"
)

const (
	maxBodyBytes = 64 << 10 // half an hour at thirty taps a second

	joinsASecond, joinsAtOnce = 200, 2000 // from one address, which may be a whole room
	runsASecond, runsAtOnce   = 4, 40     // from one player; a run takes a second or more to fly
)

// OpenAPI describes the routes of a contest.
//
//go:embed openapi.yaml
var OpenAPI []byte

// Server says how to serve a contest.
type Server struct {
	Contest *Contest
	Key     *hosting.Key
	Game    sim.Game // until the host chooses another
	Network *network.Locator
	Proxies []server.Proxy
	Log     *slog.Logger
	Now     func() time.Time
}

// api is a contest being served.
//
// What anyone may read is answered from memory, for about the cost of refusing it, and so has no
// limit that a flood could use up. What writes is limited: runs by player, and joins by address.
type api struct {
	Server
	site        *website.Site
	joins, runs *server.Limiter
	finale      server.Memo[int64]
	joinCode    hosting.QRCode
	lastPoll    map[int]time.Time // of each player at this server, by id; used only inside [Contest.Read]
}

// Handler returns the site with the contest added.
func (c Server) Handler(site *website.Site) (http.Handler, error) {
	pages, err := site.WithPages("contest", website.Page{Path: "host", Folder: "contest/host"}, website.Page{Path: "screen", Folder: "contest/screen"})
	if err != nil {
		return nil, err
	}
	return c.Network.Watch(server.NewAPI(c.Log, c.Proxies).Handler(pages, newAPI(c, site).routes())), nil
}

func newAPI(c Server, site *website.Site) *api {
	return &api{
		Server:   c,
		site:     site,
		lastPoll: map[int]time.Time{},
		joins:    server.NewLimiter(joinsASecond, joinsAtOnce, c.Now),
		runs:     server.NewLimiter(runsASecond, runsAtOnce, c.Now),
	}
}

// routes is what openapi.yaml describes.
func (a *api) routes() server.Routes {
	host := a.Key.Guard
	return server.Routes{
		"/api/v1/contest":          {"GET": a.showContest},
		"/api/v1/contest/players":  {"POST": a.joins.Guard(a.join), "PATCH": host(a.setStatuses)},
		"/api/v1/contest/claims":   {"POST": a.joins.Guard(a.claim), "PATCH": host(a.answerClaims)},
		"/api/v1/contest/me":       {"GET": a.showPhone},
		"/api/v1/contest/runs":     {"POST": a.submitRun, "PATCH": host(a.strikeSeveral)},
		"/api/v1/contest/screen":   {"GET": a.showScreen},
		"/api/v1/contest/finale":   {"GET": a.showFinale},
		"/api/v1/contest/join.svg": {"GET": a.joinCode.Of(a.joinURL)},

		"/api/v1/contest/host":          {"GET": host(a.showHost)},
		"/api/v1/contest/host.svg":      {"GET": host(a.showHostCode)},
		"/api/v1/contest/settings":      {"PATCH": host(a.configure)},
		"/api/v1/contest/rounds":        {"POST": host(a.startRound)},
		"/api/v1/contest/rounds/end":    {"POST": host(a.order("ended the round", a.Contest.End))},
		"/api/v1/contest/rounds/hold":   {"POST": host(a.hold)},
		"/api/v1/contest/rounds/reveal": {"POST": host(a.order("skipped the finale", a.Contest.Reveal))},
		"/api/v1/contest/rounds/{id}":   {"PATCH": host(a.discard)},
		"/api/v1/contest/finish":        {"POST": host(a.order("finished the contest", a.Contest.Finish)), "DELETE": host(a.order("resumed the contest", a.Contest.Resume))},
		"/api/v1/contest/players/{id}":  {"GET": host(a.showPlayer), "PATCH": host(a.rename)},
		"/api/v1/contest/runs/{id}":     {"PATCH": host(a.strike)},
		"/api/v1/contest/sweep":         {"POST": host(a.sweep)},
		"/api/v1/contest/undo":          {"POST": host(a.undo)},
		"/api/v1/contest/next":          {"POST": host(a.order("began a new contest", a.Contest.Begin))},
		"/api/v1/contest/contests/{id}": {"DELETE": host(a.erase)},
		"/api/v1/contest/key":           {"POST": host(a.replaceKey)},
		"/api/v1/contest/export":        {"GET": host(a.export)},

		"/api/v1/openapi.yaml": {"GET": server.OpenAPI(OpenAPI)},
		"/healthz":             {"GET": a.checkHealth},
	}
}

func (a *api) checkHealth(r *server.Request) error {
	if err := a.Contest.db.Health(r.Context()); err != nil {
		return err
	}
	return r.Send(http.StatusOK, map[string]string{"status": "ok"})
}

// Address returns where players join.
func (c Server) Address() network.HostAddress {
	var choice network.AddressChoice
	c.Contest.Read(func(s *State) { choice = s.Settings.Address })
	return c.Network.ForHost(choice)
}

func (a *api) joinURL() string { return a.Address().Address.URL }

// language returns that of generated names.
func (a *api) language() (code string) {
	a.Contest.Read(func(s *State) { code = languages.Match(s.Settings.Language, a.site.Brand().Language) })
	return code
}

// nextGame returns the game that players practise, and that a round has unless told otherwise.
func (a *api) nextGame(s *State) sim.Game {
	if game, err := a.site.Offered(s.Settings.Game.Over(a.Game.String())); err == nil {
		return game
	}
	return a.Game
}
