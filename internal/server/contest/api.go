package contest

import (
	"context"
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
	joinsASecond, joinsAtOnce = 200, 2000 // from one address, which may be a whole room
	runsASecond, runsAtOnce   = 4, 40     // from one player; a run takes a second or more to fly
)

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
// Public requests that only read have no rate limit. They are answered from memory, which costs about as much
// as refusing them, and a limit would let a flood shut the real players out. Requests that write are limited:
// runs for each player, and joins for each address.
type api struct {
	Server
	site        *website.Site
	joins, runs *server.Limiter
	finale      server.Memo[int64, server.Prepared[finaleJSON]]
	host        *hosting.Host
	lastPoll    map[int]time.Time // when each player, by id, last polled this server; used only inside [Contest.Read]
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
	a := &api{
		Server:   c,
		site:     site,
		lastPoll: map[int]time.Time{},
		joins:    server.NewLimiter(joinsASecond, joinsAtOnce, c.Now),
		runs:     server.NewLimiter(runsASecond, runsAtOnce, c.Now),
	}
	a.host = &hosting.Host{
		Key: c.Key, Credential: "host", Log: c.Log, Network: c.Network,
		ChosenAddress: func(context.Context) (network.AddressChoice, error) { return c.chosenAddress(), nil },
		JoinLink:      func() string { return c.Address().Address.URL },
	}
	return a
}

// Address returns where players join.
func (c Server) Address() network.HostAddress { return c.Network.ForHost(c.chosenAddress()) }

func (c Server) chosenAddress() (choice network.AddressChoice) {
	c.Contest.Read(func(s *State) { choice = s.Settings.Address })
	return choice
}

// language returns the language in which names are generated.
func (a *api) language() (code string) {
	a.Contest.Read(func(s *State) { code = languages.Match(s.Settings.Language, a.site.Brand().Language) })
	return code
}

// nextGame returns the game that players practise. The next round has it too, unless its order names another.
func (a *api) nextGame(s *State) sim.Game {
	if game, err := a.site.AllowedGame(s.Settings.Game.Over(a.Game.String())); err == nil {
		return game
	}
	return a.Game
}
