package board

import (
	"context"
	"database/sql"
	"math"
	"time"
)

// NoLimit asks [Store.Walk] for a whole board.
const NoLimit = math.MaxInt

const selectTop = `
	SELECT id, name, score, received_ms, replay
	FROM (SELECT run_id, merit FROM bests WHERE board = $1 ORDER BY merit DESC LIMIT $2) AS top
	JOIN runs ON id = run_id
	ORDER BY merit DESC`

// Top returns a board's first entries.
func (s *Store) Top(ctx context.Context, board Board, limit int) ([]Entry, error) {
	var entries []Entry
	err := s.Walk(ctx, board, limit, func(entry Entry) error {
		entries = append(entries, entry)
		return nil
	})
	return entries, err
}

// Walk visits a board's first entries in order, as they were at one moment, without holding them
// all in memory.
func (s *Store) Walk(ctx context.Context, board Board, limit int, visit func(Entry) error) error {
	rank := 0
	return s.query(ctx, selectTop, []any{board.key(), limit}, func(row *sql.Rows) error {
		entry, err := scanEntry(row)
		if err != nil {
			return err
		}
		rank++
		entry.Rank = rank
		return visit(entry)
	})
}

// Revision returns a number that changes whenever any process changes a board. It costs one row.
func (s *Store) Revision(ctx context.Context) (revision int64, err error) {
	err = s.query(ctx, `SELECT number FROM revision`, nil, func(row *sql.Rows) error { return row.Scan(&revision) })
	return revision, err
}

func (s *Store) query(ctx context.Context, query string, args []any, visit func(*sql.Rows) error) error {
	statement, err := s.statement(ctx, query)
	if err != nil {
		return err
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// scanEntry reads a run's id, name, score, time and replay, and then any more columns.
func scanEntry(row *sql.Rows, more ...any) (entry Entry, err error) {
	var receivedMs int64
	err = row.Scan(append([]any{&entry.ID, &entry.Name, &entry.Score, &receivedMs, &entry.Replay}, more...)...)
	entry.Submitted = time.UnixMilli(receivedMs).UTC()
	return entry, err
}
