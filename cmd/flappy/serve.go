package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/pkg/browser"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/internal/server/website"
)

// serveCommand serves the game until it is interrupted.
type serveCommand struct {
	Addr  network.Address `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}). Use :8080 to let other devices in, and port 0 for any free port."`
	Log   logFlag         `embed:""`
	Brand brandFlag       `embed:""`

	Board        bool              `group:"Leaderboard" help:"Keep a leaderboard, and show it at /board."`
	Database     databaseFlag      `group:"Leaderboard" embed:""`
	PublicURL    network.PublicURL `group:"Leaderboard" placeholder:"URL" help:"The address that players are given (default: this computer's, on its network)."`
	HostKey      string            `group:"Leaderboard" placeholder:"KEY" help:"The key to the host's page (default: $$FLAPPY_BOARD_KEY, or a random one that the database keeps)."`
	TimeZone     timeZone          `group:"Leaderboard" placeholder:"ZONE" help:"Where today's board starts afresh at midnight, such as America/Los_Angeles (default: this computer's)."`
	TrustedProxy []server.Proxy    `group:"Leaderboard" placeholder:"IP|RANGE" help:"A proxy whose X-Forwarded-For header is believed. May be repeated."`
	RateLimit    *uint16           `group:"Leaderboard" placeholder:"N" help:"API requests a second from one address (default: 200; 0 for no limit)."`
}

// logFlag is --log-format.
type logFlag struct {
	Format choice `name:"log-format" default:"text" enum:"text,json" placeholder:"text|json" help:"The form of the log on standard error (default: ${default})."`
}

func (f logFlag) to(stream io.Writer) *slog.Logger {
	if f.Format == "json" {
		return slog.New(slog.NewJSONHandler(stream, nil))
	}
	return slog.New(slog.NewTextHandler(stream, nil))
}

func (c *serveCommand) Validate() (err error) {
	if c.Board {
		// A contest's key comes from another variable. If they shared one, a contest's host could open the
		// leaderboard's page too.
		c.HostKey, err = parseHostKey(cmp.Or(c.HostKey, os.Getenv("FLAPPY_BOARD_KEY")))
		return err
	}
	if c.Database.DB != "" || c.PublicURL != "" || c.HostKey != "" || c.TimeZone.zone != nil || c.TrustedProxy != nil || c.RateLimit != nil {
		return errors.New("--db, --public-url, --host-key, --time-zone, --trusted-proxy and --rate-limit are for a leaderboard: add --board")
	}
	return nil
}

func parseHostKey(typed string) (string, error) {
	key := strings.TrimSpace(typed)
	if strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "", errors.New("the host's key travels in an HTTP header: use only English letters, digits and signs")
	}
	return key, nil
}

func (c *serveCommand) Run(ctx context.Context, con *console) error {
	log := c.Log.to(con.err)
	site, err := c.Brand.serve(c.PublicURL, log)
	if err != nil {
		return err
	}
	listener, err := network.Listen(ctx, c.Addr)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()

	url := network.LocalURL(listener.Addr())
	greeting, page := url+"\n", url
	handlerFor := func(_ context.Context, site *website.Site) (http.Handler, error) { return site, nil }
	if c.Board {
		store, err := c.Database.openBoards(ctx, log)
		if err != nil {
			return err
		}
		defer func() { _ = store.Close() }()
		board := leaderboard.Server{
			Store: store, HostKey: c.HostKey, Zone: c.TimeZone.location(),
			JoinURL: string(c.PublicURL), Listening: listener.Addr().(*net.TCPAddr),
			Proxies: c.TrustedProxy, RateLimit: c.rateLimit(), Log: log, Now: time.Now,
		}
		handlerFor = board.Handler
		page += "board"
		greeting += invitation(ctx, board, url, hasColour(con.out))
	}
	handler, err := c.followBrand(ctx, site, handlerFor, log)
	if err != nil {
		return err
	}
	if err := greet(con, greeting, page, log); err != nil {
		return err
	}
	return server.Serve(ctx, listener, handler, log)
}

func (c *serveCommand) rateLimit() int {
	if c.RateLimit == nil {
		return leaderboard.DefaultRateLimit
	}
	return int(*c.RateLimit)
}

// greet prints a server's addresses, and at a terminal opens a page.
func greet(con *console, greeting, page string, log *slog.Logger) error {
	// The greeting goes out in one write, so that a script may read its first line and close the pipe without
	// causing an error.
	_, err := io.WriteString(con.out, greeting)
	if err == nil && isTerminal(con.out) {
		go openBrowser(page, log)
	}
	return err
}

// openBrowser may not return until the browser is closed.
func openBrowser(url string, log *slog.Logger) {
	browser.Stdout, browser.Stderr = nil, nil
	if err := browser.OpenURL(url); err != nil {
		log.Info("no browser could be started: open the address yourself") // it is not logged, since it may hold a key
	}
}
