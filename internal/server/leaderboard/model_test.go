package leaderboard

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/server/identity"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// model is the rules of a leaderboard, done the slow and obvious way: all runs in order of arrival.
type model []Submission

func (m model) board(board Board) []Entry {
	runs := slices.Clone(m)
	slices.SortStableFunc(runs, func(a, b Submission) int { return cmp.Compare(b.score, a.score) })
	var entries []Entry
	listed := map[string]bool{}
	for _, run := range runs {
		if slices.Contains(run.boards(), board) && !listed[run.name.Key()] {
			listed[run.name.Key()] = true
			entries = append(entries, Entry{Rank: len(entries) + 1, Name: run.name.String(), Score: run.score, Replay: run.code})
		}
	}
	return entries
}

// compare checks a whole board, and the standing of everybody on it.
func (m model) compare(t *testing.T, store *Store, board Board) []Entry {
	t.Helper()
	want := m.board(board)
	entries := wantBoard(t, store, board, summary(want))
	for i, entry := range want {
		p := testenv.Must(findPlayer(t.Context(), store, "name_key", named(entry.Name).Key()))
		standing := testenv.Must(store.Standings(t.Context(), p, 2, WithReplays, board))[0]
		near := summary(want[max(i-2, 0):min(i+3, len(want))])
		if standing.Rank != entry.Rank || standing.Players != len(want) || summary(standing.Neighbours) != near || entries[i].Replay != entry.Replay {
			t.Fatalf("%s on %s: got %+v, want rank %d among %s", entry.Name, board.key(), standing, entry.Rank, near)
		}
	}
	return entries
}

// rename has a device take over one name, change it and give it up.
func (m model) rename(t *testing.T, store *Store, from, to identity.Name) model {
	t.Helper()
	orderByName(t, store, "release", to.String()) // if it is in use, so that the two players' runs are joined
	testenv.Check(t, errors.Join(store.Claim(t.Context(), phone, from, "", Sequence{}), store.Claim(t.Context(), phone, to, "", Sequence{})))
	orderByName(t, store, "release", to.String())
	for i := range m {
		if m[i].name == from {
			m[i].name = to
		}
	}
	return m
}

// skipIDs stands in for other players' runs, so that a short test has ties within and across the
// blocks of tie_counts, and on their edges.
func skipIDs(t *testing.T, store *Store, lastID int) {
	t.Helper()
	query := `SELECT setval('runs_id_seq', $1)`
	if !strings.HasPrefix(store.String(), "postgres") {
		query = `INSERT INTO runs (id, fingerprint, game, day, score, received_ms) VALUES ($1, randomblob(32), '', 0, 0, 0)`
	}
	_, err := store.Pool().Exec(query, lastID)
	testenv.Check(t, err)
}

func TestTheStoreAgreesWithASimpleModel(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		random := rand.New(rand.NewPCG(1, 2))
		anyName := func() string { return fmt.Sprint("player ", random.IntN(25)) }
		anyBoard := func() Board {
			return Board{sim.Games()[random.IntN(2)], []Day{AllTime, today, today - 1}[random.IntN(3)], false}
		}
		var m model
		for round := 1; round <= 30; round++ {
			for i := range 10 {
				run, board := unverified(anyName(), random.IntN(4), fmt.Sprint(round, "/", i)), anyBoard()
				run.game, run.day, run.FlownOn = board.Game, board.Day, anyBoard().Day
				mustAdd(t, store, run)
				m = append(m, run)
			}
			skipIDs(t, store, 512*round-5)

			m.compare(t, store, Board{sim.Ghost, today, true})
			if entries := m.compare(t, store, anyBoard()); len(entries) > 0 {
				victim := entries[random.IntN(len(entries))]
				_, err := store.RemoveRuns(t.Context(), victim.ID)
				testenv.Check(t, err)
				m = slices.DeleteFunc(m, func(run Submission) bool { return run.code == victim.Replay })
			}
			m = m.rename(t, store, named(anyName()), named(anyName()))
			banned := named(anyName())
			orderByName(t, store, "ban", banned.String())
			slices.DeleteFunc(slices.Clone(m), func(run Submission) bool { return run.name == banned }).compare(t, store, anyBoard())
			orderByName(t, store, "unban", banned.String())
			if round%5 == 0 {
				name, before := named(anyName()), len(m)
				m = slices.DeleteFunc(m, func(run Submission) bool { return run.name == name })
				removed, err := store.RemoveAll(t.Context(), Filter{Name: name})
				if int(removed) != before-len(m) || errors.Is(err, ErrNotFound) != (removed == 0) {
					t.Fatalf("removed %d runs of %s, want %d: %v", removed, name, before-len(m), err)
				}
			}
		}
		m.compare(t, store, ghosts)
	})
}
