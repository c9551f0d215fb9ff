// Package held serves a database at a moment that a test chooses. What a release stored can then be
// read on the day that it was written, whatever today's date is.
package held

import (
	"log/slog"
	"net/http"
	"testing"
	"time"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

// ThirdRelease is a moment soon after the samples in the testdata/release-3 folders were written.
var ThirdRelease = time.Date(2027, time.January, 2, 19, 0, 0, 0, time.UTC)

// Leaderboard is "flappy serve --board --time-zone UTC", with a clock that stands still.
func Leaderboard(t testing.TB, location string, moment time.Time) http.Handler {
	t.Helper()
	store := leaderboard.NewStore(open(t, location))
	testenv.Check(t, store.Upgrade(t.Context()))
	board := leaderboard.Server{Store: store, Zone: time.UTC, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return moment }}
	return testenv.Must(board.Handler(t.Context(), site()))
}

// Contest is "flappy contest", with a clock that stands still.
func Contest(t testing.TB, location string, moment time.Time) http.Handler {
	t.Helper()
	db, now := open(t, location), func() time.Time { return moment }
	room := contest.Server{
		Contest: testenv.Must(contest.Open(t.Context(), db, now)), Key: hosting.NewKey(db, "contest", "", now),
		Network: &network.Locator{Now: now}, Log: slog.New(slog.DiscardHandler), Now: now,
	}
	return testenv.Must(room.Handler(site()))
}

func open(t testing.TB, location string) *database.DB {
	db := testenv.Must(database.Open(location))
	t.Cleanup(func() { testenv.Check(t, db.Close()) })
	testenv.Check(t, db.Migrate(t.Context()))
	return db
}

func site() *website.Site { return testenv.Must(website.NewBranded(web.Site(), brand.None())) }
