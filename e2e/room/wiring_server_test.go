package room_test

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"testing/fstest"

	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/tools/testenv"
)

// This file alone knows how a server is put together.

// process is a running server.
type process struct {
	http.Handler
	db   *database.DB
	beat func() // what the server does by itself, every so often
}

func createDatabase(path string) error {
	db, err := database.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(db.Migrate(context.Background()), db.Close())
}

func (s *site) launch() *process {
	ctx, log, now := context.Background(), slog.New(slog.DiscardHandler), s.room.now
	noFiles := testenv.Must(website.New(fstest.MapFS{}))
	p := &process{db: testenv.Must(database.Open(s.database)), beat: func() {}}
	must(p.db.Migrate(ctx))
	if s.service == aBoard {
		board := leaderboard.Server{Store: leaderboard.NewStore(p.db), HostKey: chosenHostKey, Zone: s.zone, JoinURL: s.address, Log: log, Now: now}
		p.Handler = testenv.Must(board.Handler(ctx, noFiles))
		return p
	}
	present := testenv.Must(contest.Open(ctx, p.db, now))
	present.Random = s.random
	key, network := hosting.NewKey(p.db, "contest", chosenHostKey, now), &network.Locator{PublicURL: network.PublicURL(s.address), Now: now}
	testenv.Must(key.Reveal(ctx)) // as the command does, to print it
	p.Handler = testenv.Must(contest.Server{Contest: present, Key: key, Network: network, Log: log, Now: now}.Handler(noFiles))
	p.beat = func() { _ = present.Sync(ctx) } // it fails while the database is away
	return p
}

func (p *process) stop() { must(p.db.Close()) }
