package leaderboard

import (
	"errors"
	"os"
	"testing"
	"time"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// The first release wrote testdata/release-1: eight runs a minute apart, of which the host removed
// the fourth. The PostgreSQL file is its pg_dump, less the schema's name. Never write them again.
func TestTheFirstReleasesBoardOpensWhole(t *testing.T) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		path := dbtest.SQLite(t)
		testenv.Check(t, os.WriteFile(path, testenv.Must(os.ReadFile("testdata/release-1/board.sqlite")), 0o600))
		expectFirstRelease(t, mustOpen(t, path))
	})
	t.Run("postgres", func(t *testing.T) {
		store := mustOpen(t, dbtest.Postgres(t))
		_, err := store.Pool().Exec(string(testenv.Must(os.ReadFile("testdata/release-1/board.postgres.sql"))))
		testenv.Check(t, err)
		expectFirstRelease(t, store)
	})
}

func expectFirstRelease(t *testing.T, store *Store) {
	for board, want := range map[Board]string{
		ghosts:                           "1 Zoë 🚀 7, 2 ANN 7",
		{Game: sim.Bird, Day: today}:     "1 山田 5, 2 Ann 0",
		{Game: sim.Bird, Day: AllTime}:   "1 山田 5, 2 Ann 0",
		{Game: sim.Arcade, Day: AllTime}: "1 Bo 12",
	} {
		for _, entry := range wantBoard(t, store, board, want) {
			run := testenv.Must(replay.Decode(entry.Replay))
			end, err := run.Play()
			if arrived := noon.Add(time.Duration(entry.ID-1) * time.Minute); err != nil || end.Score != entry.Score || !entry.Submitted.Equal(arrived) {
				t.Errorf("%+v plays to %d: %v", entry, end.Score, err)
			}
		}
	}
	common := pilottest.Code(t, sim.Bird, sim.DailySeed(sim.Bird, int(today)), 0)
	for name, isNew := range map[string]bool{"Ann": false, "Di": true} {
		testenv.Expect(t, "a stored run of 0 is new for "+name, mustAdd(t, store, testenv.Must(Verify(named(name), common, noon))).New, isNew)
	}
	const removed = "fp1002000000020m54k59aajwn5beat4mwjgm54kh9aahmn4saa51959825csff6"
	stored := wantBoard(t, store, ghosts, "1 Zoë 🚀 7, 2 ANN 7")[1]
	testenv.Expect(t, "a stored run is new", mustAdd(t, store, unverified("ann", 7, stored.Replay)).New, false)
	if _, err := store.Add(t.Context(), unverified("Rude", 9, removed), WithReplays); !errors.Is(err, ErrRemoved) {
		t.Errorf("the removed run got %v", err)
	}
	testenv.Expect(t, "a new run's rank", mustAdd(t, store, unverified("Cy", 7, "new")).Standings[0].Rank, 3)

	testenv.Check(t, errors.Join(store.Claim(t.Context(), phone, named("Ann"), "", Sequence{}), store.Claim(t.Context(), phone, named("Anna"), "", Sequence{})))
	wantBoard(t, store, ghosts, "1 Zoë 🚀 7, 2 Anna 7, 3 Cy 7")

	_, err := store.RemoveRuns(t.Context(), 8)
	testenv.Check(t, err)
	wantBoard(t, store, Board{Game: sim.Arcade, Day: AllTime}, "1 Bo 2") // a run that was on no board
}
