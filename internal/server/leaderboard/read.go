package leaderboard

import (
	"cmp"
	"context"
	"database/sql"
	"math"
	"slices"
	"time"
)

// NoLimit asks [Store.Walk] for a whole board.
const NoLimit = math.MaxInt

// Detail says whether entries come with their replays, each of which may have 256 KB.
type Detail bool

// The values of Detail.
const (
	WithReplays    Detail = true
	WithoutReplays Detail = false
)

// columns are those that [scanEntry] reads, from a run and its root in players.
func (d Detail) columns() string {
	if d == WithReplays {
		return `runs.id, ` + runsName + `, runs.score, runs.received_ms, runs.replay`
	}
	return `runs.id, ` + runsName + `, runs.score, runs.received_ms, ''`
}

const (
	// The limit is cast, here and elsewhere, because SQLite compiles a query again each time that a plain LIMIT
	// parameter changes.
	fromTop = `
		FROM (SELECT player AS root, run_id, merit FROM bests WHERE board = $1 ORDER BY merit DESC LIMIT CAST($2 AS bigint)) AS top
		JOIN runs ON runs.id = run_id JOIN players ON players.id = top.root
		ORDER BY merit DESC`

	countPlayers = `SELECT coalesce(sum(players), 0) FROM score_counts WHERE board = $1`
)

// Top returns a board's first entries.
func (s *Store) Top(ctx context.Context, board Board, limit int, detail Detail) ([]Entry, error) {
	var entries []Entry
	err := s.Walk(ctx, board, limit, detail, func(entry Entry) error {
		entries = append(entries, entry)
		return nil
	})
	return entries, err
}

// Walk visits a board's first entries in order, as they were at one moment, without holding them
// all in memory.
func (s *Store) Walk(ctx context.Context, board Board, limit int, detail Detail, visit func(Entry) error) error {
	rank := 0
	return s.Query(ctx, `SELECT `+detail.columns()+fromTop, []any{board.key(), limit}, func(row *sql.Rows) error {
		entry, err := scanEntry(row)
		if err != nil {
			return err
		}
		rank++
		entry.Rank = rank
		return visit(entry)
	})
}

// Players returns the number of entries on a board.
func (s *Store) Players(ctx context.Context, board Board) (players int, err error) {
	err = s.Query(ctx, countPlayers, []any{board.key()}, func(row *sql.Rows) error { return row.Scan(&players) })
	return players, err
}

// Boards returns the boards that have entries: each day's, the newest first, then the all-time ones, and
// then those of the daily courses.
func (s *Store) Boards(ctx context.Context) (boards []Board, err error) {
	err = s.Query(ctx, `SELECT DISTINCT board FROM score_counts WHERE players > 0`, nil, func(row *sql.Rows) error {
		var key string
		if err := row.Scan(&key); err != nil {
			return err
		}
		board, err := parseKey(key)
		boards = append(boards, board)
		return err
	})
	slices.SortFunc(boards, func(a, b Board) int {
		return cmp.Or(slices.Index(kinds, a.Kind())-slices.Index(kinds, b.Kind()), cmp.Compare(b.Day, a.Day), cmp.Compare(a.Game, b.Game))
	})
	return boards, err
}

// Run is an accepted run, whether or not it is a best. It has no rank.
type Run struct {
	Entry
	Game   string
	Hidden bool // by the host or by its player
}

// Run returns a run with its replay, or [ErrNotFound].
func (s *Store) Run(ctx context.Context, id int64) (Run, error) {
	runs, err := s.runs(ctx, WithReplays, `runs.id = $1`, id)
	switch {
	case err != nil:
		return Run{}, err
	case len(runs) == 0:
		return Run{}, ErrNotFound
	}
	return runs[0], nil
}

// Runs returns runs in order of arrival, without their replays.
func (s *Store) Runs(ctx context.Context, filter Filter) ([]Run, error) {
	condition, args := filter.where()
	return s.runs(ctx, WithoutReplays, condition, args...)
}

func (s *Store) runs(ctx context.Context, detail Detail, condition string, args ...any) (runs []Run, err error) {
	query := `SELECT ` + detail.columns() + `, game, NOT ` + isShown + ` ` + runsWithPlayers + ` WHERE ` + condition + ` ORDER BY runs.id`
	err = s.Query(ctx, query, args, func(row *sql.Rows) (err error) {
		var run Run
		run.Entry, err = scanEntry(row, &run.Game, &run.Hidden)
		runs = append(runs, run)
		return err
	})
	return runs, err
}

// scanEntry reads the columns of a [Detail], and then any more.
func scanEntry(row *sql.Rows, more ...any) (entry Entry, err error) {
	var receivedMs int64
	err = row.Scan(append([]any{&entry.ID, &entry.Name, &entry.Score, &receivedMs, &entry.Replay}, more...)...)
	entry.Submitted = time.UnixMilli(receivedMs).UTC()
	return entry, err
}
