package leaderboard

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/identity"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

var (
	noon   = time.Date(2026, time.January, 31, 12, 0, 0, 0, time.UTC)
	today  = DayOf(noon)
	ghosts = Board{Game: sim.Ghost, Day: AllTime}
)

func mustOpen(t testing.TB, location string) *Store {
	t.Helper()
	db, err := database.Open(location)
	testenv.Check(t, err)
	t.Cleanup(func() { testenv.Check(t, db.Close()) })
	return NewStore(db)
}

func eachStore(t *testing.T, test func(*testing.T, *Store)) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		store := mustOpen(t, fresh())
		testenv.Check(t, store.Migrate(t.Context())) // as the command does, since it may outlast a batch's limit
		test(t, store)
	})
}

func named(text string) identity.Name { return testenv.Must(identity.ParseName(text)) }

// usualRows is as many players as the host's page asks for at first.
const usualRows = 50

// orderByName gives an order as `flappy board` does, and returns how much it changed.
func orderByName(t *testing.T, store *Store, do OrderKind, name string) int64 {
	t.Helper()
	outcome, err := store.CarryOut(t.Context(), Order{Do: do, Name: name}, time.Now())
	testenv.Check(t, err)
	return outcome.Changed
}

// unverified makes a submission without playing it, which only this package can.
func unverified(name string, score int, code string) Submission {
	return Submission{name: named(name), game: sim.Ghost, score: score, code: code, received: noon}
}

func mustAdd(t *testing.T, store *Store, submissions ...Submission) (last Receipt) {
	t.Helper()
	for _, submission := range submissions {
		var err error
		last, err = store.Add(t.Context(), submission, WithReplays)
		testenv.Check(t, err)
	}
	return last
}

func summary(entries []Entry) string {
	var lines []string
	for _, e := range entries {
		lines = append(lines, fmt.Sprint(e.Rank, " ", e.Name, " ", e.Score))
	}
	return strings.Join(lines, ", ")
}

func wantBoard(t *testing.T, store *Store, board Board, want string) []Entry {
	t.Helper()
	entries, err := store.Top(t.Context(), board, NoLimit, WithReplays)
	testenv.Check(t, err)
	if got := summary(entries); got != want {
		t.Fatalf("%s is %q, want %q", board.key(), got, want)
	}
	return entries
}

func TestABoardHoldsEachPlayersBestWithTiesToTheEarlierRun(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, unverified("Ann", 3, "a"), unverified("Bo", 7, "b"), unverified("ANN", 7, "c"), unverified("bo", 7, "d"), unverified("Bo", 1, "e"))
		entries := wantBoard(t, store, ghosts, "1 Bo 7, 2 ANN 7")
		if first := entries[0]; first.Replay != "b" || !first.Submitted.Equal(noon) {
			t.Errorf("the first entry is %+v", first)
		}
		wantBoard(t, store, Board{Game: sim.Bird, Day: AllTime}, "")
	})
}

func TestARunCountsOnceForWhoeverSentItFirst(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		if !mustAdd(t, store, unverified("Ann", 3, "a")).New {
			t.Error("the first copy is not new")
		}
		if again := mustAdd(t, store, unverified("ann", 3, "a")); again.New || again.Standings[0].Rank != 1 {
			t.Errorf("the second copy got %+v", again)
		}
		if _, err := store.Add(t.Context(), unverified("Bo", 3, "a"), WithReplays); !errors.Is(err, ErrTaken) {
			t.Errorf("another name got %v", err)
		}
		wantBoard(t, store, ghosts, "1 Ann 3")
	})
}

func TestADailyRunKeepsItsDayWhenItIsSentAgainMuchLater(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		daily := unverified("Ann", 3, "a")
		daily.day = today
		standings := mustAdd(t, store, daily, unverified("Ann", 3, "a")).Standings
		if len(standings) != 2 || standings[0].Board.Day != today || standings[1].Board != ghosts {
			t.Errorf("the standings are %+v", standings)
		}
	})
}

func TestARemovedRunGivesWayToTheNextBestAndStaysAway(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, unverified("Ann", 2, "a"), unverified("Ann", 9, "b"), unverified("Bo", 5, "c"))
		id := wantBoard(t, store, ghosts, "1 Ann 9, 2 Bo 5")[0].ID

		if _, err := store.RemoveRuns(t.Context(), id, 999); !errors.Is(err, ErrNotFound) {
			t.Errorf("removing a run that is not there: %v", err)
		}
		wantBoard(t, store, ghosts, "1 Ann 9, 2 Bo 5")

		if removed, err := store.RemoveRuns(t.Context(), id, id); removed != 1 || err != nil {
			t.Errorf("removed %d: %v", removed, err)
		}
		for _, name := range []string{"Ann", "Bo"} {
			if _, err := store.Add(t.Context(), unverified(name, 9, "b"), WithReplays); !errors.Is(err, ErrRemoved) {
				t.Errorf("%s sent it again and got %v", name, err)
			}
		}
		wantBoard(t, store, ghosts, "1 Bo 5, 2 Ann 2")
	})
}

func TestServersThatStartTogetherShareOneBoard(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		const runs = 40
		location := fresh()
		stores := []*Store{mustOpen(t, location), mustOpen(t, location), mustOpen(t, location)}
		counted := make(chan int, runs*len(stores))
		var group sync.WaitGroup
		for server, store := range stores {
			group.Go(func() {
				if err := store.Migrate(t.Context()); err != nil {
					t.Errorf("starting server %d: %v", server, err)
				}
			})
		}
		group.Wait()
		for run := range runs {
			for server, store := range stores {
				group.Go(func() {
					switch receipt, err := store.Add(t.Context(), unverified(fmt.Sprint(run, "/", server), 2+run, fmt.Sprint(run)), WithReplays); {
					case receipt.New:
						counted <- run
					case !errors.Is(err, ErrTaken):
						t.Errorf("run %d on server %d: %v", run, server, err)
					}
				})
			}
		}
		group.Wait()
		entries, err := stores[0].Top(t.Context(), ghosts, NoLimit, WithReplays)
		testenv.Check(t, err)
		if len(counted) != runs || len(entries) != runs {
			t.Fatalf("%d runs were counted and %d are listed, want %d", len(counted), len(entries), runs)
		}

		before, err := stores[1].Revision(t.Context())
		testenv.Check(t, err)
		_, err = stores[2].RemoveRuns(t.Context(), entries[0].ID)
		testenv.Check(t, err)
		if after, err := stores[1].Revision(t.Context()); after == before || err != nil {
			t.Errorf("another store's removal left the revision at %d: %v", after, err)
		}
	})
}

func TestTheLargestNameAndCodeFit(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		name := strings.Repeat("\ufdfa", 20) // folds to eighteen letters each
		code := pilottest.Code(t, sim.Ghost, 1, 2000)
		if got := mustAdd(t, store, unverified(name, 2000, code)).Standings[0].Neighbours[0]; got.Name != name || got.Replay != code {
			t.Error("the entry came back changed")
		}
	})
}
