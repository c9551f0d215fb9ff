package leaderboard

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

// BenchmarkReading compares boards of ten thousand and a million players. It reads the two in
// shuffled turns and reports medians, so that other work on the machine slows both alike.
func BenchmarkReading(b *testing.B) {
	dbtest.EachKind(b, func(b *testing.B, fresh func() string) {
		smallAt, largeAt := fresh(), fresh()
		fill(b, smallAt, 10_000)
		fill(b, largeAt, 1_000_000)
		// Opened afresh: an SQLite store that is open while another is filled reads at half its speed.
		small, large := mustOpen(b, smallAt), mustOpen(b, largeAt)
		compare := func(name string, read func(*Store) error) {
			b.Run(name, func(b *testing.B) {
				var times [2][]time.Duration
				stores, order := [2]*Store{small, large}, rand.New(rand.NewPCG(1, 2))
				for b.Loop() {
					for _, i := range order.Perm(len(stores)) {
						start := time.Now()
						testenv.Check(b, read(stores[i]))
						times[i] = append(times[i], time.Since(start))
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(medianMicroseconds(times[0]), "µs/10k")
				b.ReportMetric(medianMicroseconds(times[1]), "µs/1M")
				b.ReportMetric(medianMicroseconds(times[1])/medianMicroseconds(times[0]), "ratio")
			})
		}
		compare("top", func(store *Store) error {
			_, err := store.Top(b.Context(), ghosts, 10, WithReplays)
			return err
		})
		compare("worst-rank", func(store *Store) error {
			_, err := store.Standings(b.Context(), Player{root: "p3"}, 2, WithReplays, ghosts) // the first of those tied in last place
			return err
		})
	})
}

func medianMicroseconds(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Microsecond)
}

// fill makes a board on which a third of the players have scored 0, and the rest up to 300.
func fill(b *testing.B, location string, players int) {
	store := mustOpen(b, location)
	testenv.Check(b, store.Migrate(b.Context()))
	fingerprint := "CAST(i AS blob)"
	if strings.HasPrefix(location, "postgres") {
		fingerprint = "int4send(i)"
	}
	for _, statement := range []string{
		fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
			INSERT INTO runs (fingerprint, game, day, score, received_ms, player, name, replay)
			SELECT %s, 'ghost', 0, CASE i %% 3 WHEN 0 THEN 0 ELSE i %% 301 END, 0,
				'p' || i, 'P' || i, '%s' FROM n`, players, fingerprint, pilottest.Code(b, ghosts.Game, 1, 20)),
		`INSERT INTO players (id, root, name_key, likeness, name) SELECT player, player, player, player, name FROM runs`,
		`INSERT INTO bests (board, player, run_id, score) SELECT game, player, id, score FROM runs`,
	} {
		_, err := store.Pool().Exec(statement)
		testenv.Check(b, err)
	}
	if strings.HasPrefix(location, "postgres") {
		_, err := store.Pool().Exec("VACUUM ANALYZE runs, players, bests, score_counts, tie_counts") // as autovacuum would have
		testenv.Check(b, err)
	}
	testenv.Check(b, store.Close())
}
