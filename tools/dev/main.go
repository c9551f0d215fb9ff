// Command dev serves the game from its source, and rebuilds it and reloads the page whenever a file is
// saved. It needs only Go, and leaves web/dist alone.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/flappy/internal/publish/site"
	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/internal/server/reload"
	"example.com/flappy/internal/server/website"
)

func main() {
	address := network.Address{Host: "127.0.0.1", Port: 8000}
	flag.Func("addr", "where to listen, as `host:port`; :8000 lets a phone in (default "+address.String()+")",
		func(typed string) error { return address.UnmarshalText([]byte(typed)) })
	flag.Parse()
	log.SetFlags(0)
	if err := run(address); err != nil {
		log.Fatal(err)
	}
}

func run(address network.Address) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if _, err := os.Stat("web/build"); err != nil {
		return fmt.Errorf("run this from the root of the checkout: %w", err)
	}
	listener, err := network.Listen(ctx, address)
	if err != nil {
		return err
	}
	watcher, err := reload.Watch(".", isSource)
	if err != nil {
		return err
	}

	var game reload.Site
	rebuild := func() {
		started := time.Now()
		if err := build(ctx, &game); err != nil {
			game.ShowMistake(err)
			log.Print(err)
			return
		}
		log.Printf("built in %.1f s", time.Since(started).Seconds())
	}
	log.Print("building; the first time takes longest")
	rebuild()
	fmt.Println(network.LocalURL(listener.Addr()))
	var watching sync.WaitGroup
	watching.Go(func() { watcher.Run(ctx, rebuild) })
	defer watching.Wait() // for a build under way to remove its folder
	defer stop()
	return server.Serve(ctx, listener, &game, slog.Default())
}

// isSource reports whether a file or folder may hold part of the game.
func isSource(path string, isFolder bool) bool {
	if isFolder {
		return !slices.Contains([]string{"dist", "docs", "e2e", "node_modules", "python", "testdata"}, filepath.Base(path))
	}
	return !strings.HasSuffix(path, "_test.go") && slices.Contains([]string{".go", ".js", ".css", ".html", ".txt"}, filepath.Ext(path))
}

// fromRoot turns the paths in the builder's messages, which start at the web folder, into ones that start at the root.
var fromRoot = strings.NewReplacer("\n../", "\n", " src/", " web/src/")

// build runs web/build as a program of its own, because that is made from the source too: it holds the
// sentences and the page.
func build(ctx context.Context, game *reload.Site) error {
	folder, err := os.MkdirTemp("", "flappy-dev")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()

	builder := exec.CommandContext(ctx, "go", "run", "./build", "-quick", "-o", folder)
	builder.Dir = "web"
	if printed, err := builder.CombinedOutput(); err != nil {
		return errors.New(strings.TrimSpace(fromRoot.Replace(strings.Replace(string(printed), err.Error(), "", 1))))
	}
	files, err := site.Read(os.DirFS(folder))
	if err != nil {
		return err
	}
	files["sw.js"] = []byte("// No offline copy is kept of a game that is being edited.\n")
	built, err := website.New(files.FS())
	if err == nil {
		game.Show(built)
	}
	return err
}
