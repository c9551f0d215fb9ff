package leaderboard

import (
	"context"
	"database/sql"
	"sync/atomic"

	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/identity"
)

// Store is the boards in a database. It is safe for concurrent use.
type Store struct {
	*database.DB
	turn        chan struct{} // a lock, made as a channel so that writers get it in the order in which they ask
	submissions database.Batcher[*pending]
	enquiries   map[Detail]*database.Batcher[*enquiry]
	catalogue   catalogue
	hasKeys     atomic.Bool // see [Store.fillInKeys]
	resuming    atomic.Bool // see [Store.resumeSweep]
}

// NewStore returns the boards in a database, which the caller closes.
func NewStore(db *database.DB) *Store {
	s := &Store{DB: db, turn: make(chan struct{}, 1), enquiries: map[Detail]*database.Batcher[*enquiry]{}}
	s.submissions.Commit = s.addAll
	for _, detail := range []Detail{WithReplays, WithoutReplays} {
		s.enquiries[detail] = &database.Batcher[*enquiry]{Commit: func(ctx context.Context, asked []*enquiry) error {
			return s.answer(ctx, neighboursAbove, detail, asked...)
		}}
	}
	return s
}

// reader is a [Store] or a [transaction].
type reader interface {
	Query(ctx context.Context, query string, args []any, visit func(*sql.Rows) error) error
}

// readRow scans the row that a query finds. If there is none, the values stay as they are.
func readRow(ctx context.Context, from reader, query string, args []any, values ...any) error {
	return from.Query(ctx, query, args, func(row *sql.Rows) error { return row.Scan(values...) })
}

// readColumn returns the only column of a query's rows. It is never nil.
func readColumn[Cell any](ctx context.Context, from reader, query string, args ...any) ([]Cell, error) {
	column := []Cell{}
	err := from.Query(ctx, query, args, func(row *sql.Rows) error {
		var cell Cell
		err := row.Scan(&cell)
		column = append(column, cell)
		return err
	})
	return column, err
}

// transaction is one change to the boards, during which no other is made.
type transaction struct{ database.Tx }

// change runs a transaction. Statements that it runs often can be named, to be compiled only once.
func (s *Store) change(ctx context.Context, do func(transaction) error, frequent ...string) error {
	if err := s.fillInKeys(ctx); err != nil {
		return err
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	return s.Transact(ctx, func(tx database.Tx) error { return do(transaction{tx}) }, frequent...)
}

func (t transaction) exec(ctx context.Context, statement string, args ...any) error {
	_, err := t.Count(ctx, statement, args...)
	return err
}

// Upgrade finishes the work that a migration, or a server that was stopped, has left undone. It commits each step,
// so if ctx ends first, the next call goes on from there. Call it at start-up, so that no request has to wait for
// it.
func (s *Store) Upgrade(ctx context.Context) error {
	if err := s.fillInKeys(ctx); err != nil {
		return err
	}
	return s.finishSweep(ctx)
}

// fillInKeys works out the likenesses and bar keys that a migration left NULL, since SQL cannot make them.
// So a migration can also have them all made anew, after a change to how they are made.
func (s *Store) fillInKeys(ctx context.Context) error {
	if s.hasKeys.Load() {
		return nil
	}
	err := s.fillIn(ctx, identity.Name.Likeness, `SELECT id, `+playersName+` FROM players WHERE likeness IS NULL`,
		`UPDATE players SET likeness = TEXT(1) FROM SET($1) WHERE players.id = TEXT(0)`)
	if err == nil {
		err = s.fillIn(ctx, identity.Name.BarKey, `SELECT id, name FROM facts WHERE kind IN ('ban', 'bar') AND bar_key IS NULL`,
			`UPDATE facts SET bar_key = TEXT(1) FROM SET($1) WHERE facts.id = NUMBER(0)`)
	}
	s.hasKeys.Store(err == nil)
	return err
}

// fillIn repeats a query for the IDs and names of rows that lack a key, and stores the key of each name, until
// none are left.
func (s *Store) fillIn(ctx context.Context, keyOf func(identity.Name) string, query, update string) error {
	for {
		var rows set
		err := s.Query(ctx, query+` LIMIT 1000`, nil, func(row *sql.Rows) error {
			var id, text string
			err := row.Scan(&id, &text)
			rows.add(id, keyOf(identity.StoredName(text, identity.KeyOf(text))))
			return err
		})
		if err != nil || rows == nil {
			return err
		}
		if err := s.Exec(ctx, overSets(update), rows.json()); err != nil {
			return err
		}
	}
}
