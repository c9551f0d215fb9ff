package main

import (
	"context"
	"log/slog"
	"net/http"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server/reload"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/web"
)

// follower serves a brand while somebody edits it. It always serves the latest version that had no mistake.
type follower struct {
	reload.Site
	brand      *brand.Brand
	load       func() (*brand.Brand, error)
	handlerFor func(context.Context, *website.Site) (http.Handler, error)
	retire     context.CancelFunc // ends the current version's live streams, so that their clients reconnect to the next
	log        *slog.Logger
}

// followBrand returns a handler that serves a site, and rebuilds it whenever a file of its brand is saved.
func (c *serveCommand) followBrand(ctx context.Context, site *website.Site, handlerFor func(context.Context, *website.Site) (http.Handler, error), log *slog.Logger) (http.Handler, error) {
	if c.Brand.Dir == "" {
		return handlerFor(ctx, site)
	}
	f := &follower{
		load:       func() (*brand.Brand, error) { return c.Brand.loadFor(c.PublicURL, log) },
		handlerFor: handlerFor, retire: func() {}, log: log,
	}
	// Only pages on this computer reload and show mistakes. A reload would cut a player's run short, and the text
	// of a mistake names the owner's files.
	f.IsEditor = func(r *http.Request) bool { return c.TrustedProxy == nil && c.PublicURL == "" && reload.IsLocal(r) }
	if err := f.show(ctx, site); err != nil {
		return nil, err
	}
	watcher, err := reload.Watch(brand.FolderOf(c.Brand.Dir), mayBeOfBrand)
	if err != nil {
		log.Warn("the brand's folder cannot be watched: restart after an edit", "error", err)
		return f, nil
	}
	go watcher.Run(ctx, func() {
		err := f.refresh(ctx)
		f.ShowMistake(err)
		if err != nil {
			log.Warn("the brand has a mistake, so the last good one stays", "mistake", err)
		}
	})
	return f, nil
}

// mayBeOfBrand reports whether a file could be part of a brand. It leaves out databases and logs, which change all
// the time and would cause endless reloads.
func mayBeOfBrand(path string, isFolder bool) bool {
	kinds := []string{"", ".toml", ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".wav", ".mp3", ".ogg", ".oga"}
	return isFolder || slices.Contains(kinds, strings.ToLower(filepath.Ext(path)))
}

func (f *follower) refresh(ctx context.Context) error {
	b, err := f.load()
	if err != nil || reflect.DeepEqual(b, f.brand) {
		return err
	}
	site, err := website.NewBranded(web.Site(), b)
	if err == nil {
		err = f.show(ctx, site)
	}
	if err == nil {
		f.log.Info("the brand has been read again")
	}
	return err
}

func (f *follower) show(ctx context.Context, site *website.Site) error {
	shown, retire := context.WithCancel(ctx)
	handler, err := f.handlerFor(shown, site)
	if err != nil {
		retire()
		return err
	}
	f.Show(handler)
	f.retire()
	f.brand, f.retire = site.Brand(), retire
	return nil
}
