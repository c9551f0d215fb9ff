package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/url"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/sim"
)

// contestCommand serves a contest until it is interrupted.
type contestCommand struct {
	Game         string            `placeholder:"GAME" help:"The game to begin with: ghost (the default), bird or arcade. The host's page can change it."`
	Addr         network.Address   `default:":8080" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}, on every network)."`
	Database     databaseFlag      `embed:""`
	PublicURL    network.PublicURL `placeholder:"URL" help:"The address that players are given (default: this computer's, on its network). The host's page can change it."`
	HostKey      string            `placeholder:"KEY" help:"The key to the host's page (default: $$FLAPPY_HOST_KEY, or a random one that the database keeps)."`
	Brand        brandFlag         `embed:""`
	TrustedProxy []server.Proxy    `placeholder:"IP|RANGE" help:"A proxy whose X-Forwarded-For header is believed. May be repeated."`
	Log          logFlag           `embed:""`

	game sim.Game
}

func (c *contestCommand) Validate() (err error) {
	if c.HostKey, err = parseHostKey(cmp.Or(c.HostKey, os.Getenv("FLAPPY_HOST_KEY"))); err != nil {
		return err
	}
	if c.Game != "" {
		c.game, err = server.ParseGame(c.Game)
	}
	return err
}

func (c *contestCommand) Run(ctx context.Context, con *console) error {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50) // by default, garbage may take as much memory again as a large contest's state
	}
	log := c.Log.to(con.err)
	site, err := c.Brand.serve(c.PublicURL, log)
	if err != nil {
		return err
	}
	game, err := c.firstGame(site.Brand().Games())
	if err != nil {
		return err
	}
	listener, err := network.Listen(ctx, c.Addr)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()

	db, err := c.Database.open(ctx, log)
	if db == nil {
		return err
	}
	defer func() { _ = db.Close() }()
	if err != nil {
		return unusable(db, err)
	}
	key := hosting.NewKey(db, "contest", c.HostKey, time.Now)
	linkKey, err := key.ForLink(ctx)
	if err != nil {
		return unusable(db, err)
	}
	present, err := contest.Open(ctx, db, time.Now)
	if err != nil {
		return unusable(db, err)
	}
	go present.Follow(ctx)
	log.Info("keeping the contest", "database", db.String())

	listening := listener.Addr().(*net.TCPAddr)
	room := contest.Server{
		Contest: present, Key: key, Game: game, Proxies: c.TrustedProxy, Log: log, Now: time.Now,
		Network: &network.Locator{Listening: listening, PublicURL: c.PublicURL, Now: time.Now},
	}
	handler, err := room.Handler(site)
	if err != nil {
		return err
	}

	local, hostPage := network.LocalURL(listening), "host#"+url.PathEscape(linkKey)
	if err := greet(con, c.greeting(room.Address(), local, hostPage), local+hostPage, log); err != nil {
		return err
	}
	return server.Serve(ctx, listener, handler, log)
}

// greeting gives the host's pages at this computer's loopback address. That address still works after a change of
// network. A browser also lets a page there keep the laptop awake, which it may refuse to a page that came over
// plain HTTP from a network address.
func (c *contestCommand) greeting(join network.HostAddress, local, hostPage string) string {
	text := join.Address.URL + "\n\nPlayers join at that address."
	if join.AddressIsSet {
		text += " It was set on the host's page: change it there if it is out of date."
	}
	if public := string(c.PublicURL); public != "" {
		text += "\nFrom another computer, open " + public + "screen and " + public + hostPage
	}
	return text + "\nBig screen:  " + local + "screen\nHost's page: " + local + hostPage +
		"\n\nWhoever has the address of the host's page is the host, so keep it off the projector.\n"
}

// firstGame returns the game of the first round. It refuses a --game that the brand leaves out.
func (c *contestCommand) firstGame(allowed []sim.Game) (sim.Game, error) {
	switch {
	case c.Game == "":
		return allowed[0], nil
	case !slices.Contains(allowed, c.game):
		return 0, fmt.Errorf("the brand offers only the %s game: leave out --game, or change brand.toml", allowed[0])
	}
	return c.game, nil
}
