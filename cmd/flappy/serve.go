package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"

	"github.com/pkg/browser"
	"golang.org/x/term"

	"example.com/flappy/internal/server"
	"example.com/flappy/web"
)

// serveCommand serves the game until it is interrupted.
type serveCommand struct {
	Addr server.Address `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}). Use :8080 to let other devices in, and port 0 for any free port."`
}

func (c *serveCommand) Run(ctx context.Context, con *console) error {
	log := slog.New(slog.NewTextHandler(con.err, nil))
	site, err := server.NewSite(web.Site())
	if err != nil {
		return err
	}
	listener, err := server.Listen(ctx, c.Addr)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()

	url := server.LocalURL(listener.Addr())
	if _, err := fmt.Fprintln(con.out, url); err != nil {
		return err
	}
	if isTerminal(con.out) {
		go openBrowser(url, log)
	}
	return server.Serve(ctx, listener, site, log)
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// openBrowser may not return until the browser is closed.
func openBrowser(url string, log *slog.Logger) {
	browser.Stdout, browser.Stderr = nil, nil
	if err := browser.OpenURL(url); err != nil {
		log.Info("no browser could be started: open the address yourself", "url", url)
	}
}
