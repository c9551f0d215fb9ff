package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"time"

	"example.com/flappy/internal/server/database"

	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/sim"
)

// databaseFlag is shared by every command that uses a leaderboard.
type databaseFlag struct {
	DB string `name:"db" placeholder:"FILE|URL" help:"An SQLite file or a postgres:// URL (default: $$FLAPPY_DB, or flappy.db)."`
}

func (f databaseFlag) location() string { return cmp.Or(f.DB, os.Getenv("FLAPPY_DB"), "flappy.db") }

// open connects a server to its database. If the error is only an outage (see [database.DB.IsOutage]), it returns
// the database too. The caller must then close it, or go on and serve.
func (f databaseFlag) open(ctx context.Context, log *slog.Logger) (*database.DB, error) {
	const patience = 10 * time.Second
	db, err := database.Open(f.location())
	if err != nil {
		return nil, err
	}
	defer reportIfSlow(log, db).Stop()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err = db.Migrate(ctx); err != nil && !db.IsOutage(err) {
		_ = db.Close()
		return nil, unusable(db, err)
	}
	return db, err
}

func reportIfSlow(log *slog.Logger, db *database.DB) *time.Timer {
	return time.AfterFunc(2*time.Second, func() { log.Info("waiting for the database to answer, or to be upgraded", "database", db.String()) })
}

// openBoards fails on a mistake, such as a wrong password. It does not fail on an outage, because the game can be
// played without the database, and the store connects once that is back.
func (f databaseFlag) openBoards(ctx context.Context, log *slog.Logger) (*leaderboard.Store, error) {
	db, err := f.open(ctx, log)
	if db == nil {
		return nil, err
	}
	store := leaderboard.NewStore(db)
	if err == nil {
		defer reportIfSlow(log, db).Stop()
		err = store.Upgrade(ctx)
	}
	if err != nil {
		log.Warn("the database is down or full: scores are refused until it is back", "database", db.String(), "error", err)
	} else {
		log.Info("keeping scores", "database", db.String())
	}
	return store, nil
}

// use runs a job on a leaderboard that already exists.
func (f databaseFlag) use(ctx context.Context, job func(*leaderboard.Store) error) error {
	db, err := database.OpenExisting(f.location())
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	if err := db.Migrate(ctx); err != nil {
		return unusable(db, err)
	}
	return job(leaderboard.NewStore(db))
}

func unusable(db *database.DB, err error) error {
	return fmt.Errorf("cannot use the database %s: %w", db, err)
}

// boardFlags choose among the boards.
type boardFlags struct {
	Game  string   `placeholder:"GAME" help:"ghost, bird or arcade (default: all three)."`
	Board string   `placeholder:"all|today|daily" help:"The all-time board (the default), the runs of one day, or those on a daily course."`
	Day   string   `placeholder:"DAY" help:"Which day: today (the default), yesterday or a date such as 2026-01-31. Without --board, both of its boards. Daily courses go by UTC."`
	Zone  timeZone `name:"time-zone" placeholder:"ZONE" help:"The server's --time-zone, for a day's runs and an export's times."`

	chosen []leaderboard.Board
}

// choose reads the flags into f.chosen.
func (f *boardFlags) choose() error {
	games := []string{f.Game}
	if f.Game == "" {
		games = nil
		for _, game := range sim.Games() {
			games = append(games, game.String())
		}
	}
	kinds := []string{f.Board}
	if strings.TrimSpace(f.Board) == "" && strings.TrimSpace(f.Day) != "" {
		kinds = []string{"daily", "today"} // a day has both
	}
	for _, kind := range kinds {
		for _, game := range games {
			board, err := leaderboard.ParseBoard(game, kind, f.Day, time.Now().In(f.Zone.location()))
			if err != nil {
				return err
			}
			f.chosen = append(f.chosen, board)
		}
	}
	return nil
}
