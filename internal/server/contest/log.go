package contest

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"

	"github.com/segmentio/encoding/json" // several times as fast as the standard library, for a log of millions

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"
)

// change is something that can be done to a [State].
type change interface {
	// check refuses a change that conflicts with those before it. It runs again whenever the log is
	// read, so it must give the same answer forever: it may not depend on a limit or on the clock.
	check(*State) error
	apply(s *State, id int64)
}

// event is a change that is stored in the log, as JSON. Its fields may be added to, but never altered.
type event interface {
	change
	// kind names the event in the database.
	kind() string
}

// kinds has a function for each kind of event, which makes an empty one to decode into.
var kinds = kindsOf(newEvent[joined], newEvent[renamed], newEvent[statusSet], newEvent[claimed], newEvent[answered],
	newEvent[started], newEvent[retimed], newEvent[held], newEvent[closed], newEvent[discarded],
	newEvent[flown], newEvent[arrivedLate], newEvent[struck], newEvent[struckTogether], newEvent[undone],
	newEvent[configured], newEvent[finished], newEvent[begun], newEvent[erased])

func newEvent[Body any]() event { return any(new(Body)).(event) }

func kindsOf(makers ...func() event) map[string]func() event {
	byKind := map[string]func() event{}
	for _, create := range makers {
		byKind[create().kind()] = create
	}
	return byKind
}

func bodyOf(e event) string { return string(server.Encode(e)) }

// entry is an event with its place in the log.
type entry struct {
	id      int64
	contest int
	event
}

const (
	insertEntry   = `INSERT INTO contest_events (contest, kind, body) VALUES ($1, $2, $3)`
	selectEntries = `SELECT id, contest, kind, body FROM contest_events `
	// selectPresent also reads the "begun" events of all past contests, which hold their summaries.
	selectPresent = selectEntries + `WHERE kind = 'begun' OR contest = (SELECT MAX(contest) FROM contest_events) ORDER BY id`
	selectAfter   = selectEntries + `WHERE id > $1 ORDER BY id`
	// selectPast leaves out events that were appended after the next contest had begun, since they never
	// counted.
	selectPast = selectEntries + `WHERE contest = $1 AND id < (SELECT MIN(id) FROM contest_events WHERE contest > $1) ORDER BY id`
)

// row is an entry as it is stored.
type row struct {
	id      int64
	contest int
	kind    string
	body    []byte
}

func (r *row) decode() (*entry, error) {
	create, known := kinds[r.kind]
	if !known {
		return nil, database.ErrNewerSchema
	}
	e := &entry{r.id, r.contest, create()}
	if err := json.Unmarshal(r.body, e.event); err != nil {
		return nil, fmt.Errorf("contest event %d is damaged: %w", r.id, err)
	}
	return e, nil
}

func readRows(ctx context.Context, db *database.DB, visit func(row) error, query string, args ...any) error {
	var r row
	columns := []any{&r.id, &r.contest, &r.kind, &r.body}
	return db.Query(ctx, query, args, func(rows *sql.Rows) error {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		return visit(r)
	})
}

func readLog(ctx context.Context, db *database.DB, visit func(*entry), query string, args ...any) error {
	return readRows(ctx, db, func(r row) error {
		e, err := r.decode()
		if err == nil {
			visit(e)
		}
		return err
	}, query, args...)
}

// readState reads a whole contest, and also returns the id of its last entry. A log can hold millions of
// events, so one goroutine reads the rows while another decodes and applies them.
func readState(ctx context.Context, db *database.DB, query string, args ...any) (s *State, lastID int64, err error) {
	const batchSize, batchesAhead = 1024, 4
	batches := make(chan []row, batchesAhead)
	var readErr error
	go func() {
		defer close(batches)
		var batch []row
		readErr = readRows(ctx, db, func(r row) error {
			if batch = append(batch, r); len(batch) == batchSize {
				batches <- batch
				batch = make([]row, 0, batchSize)
			}
			return nil
		}, query, args...)
		batches <- batch
	}()
	s = newState(1)
	for batch := range batches { // to the end even after an error, so that the reader ends
		for i := 0; i < len(batch) && err == nil; i++ {
			var e *entry
			if e, err = batch[i].decode(); err == nil {
				s.take(e)
				lastID = e.id
			}
		}
	}
	return s, lastID, cmp.Or(err, readErr)
}

// readCode fetches from the log the code of a run that [results.shrink] dropped from memory. It returns "" if
// the database is down.
func (c *Contest) readCode(ctx context.Context, run int64) (code string) {
	_ = readLog(ctx, c.db, func(e *entry) { // on an error, the caller's answer is still useful without this code
		switch e := e.event.(type) {
		case *flown:
			code = e.Code
		case *arrivedLate:
			code = e.Code
		}
	}, selectEntries+`WHERE id = $1`, run)
	return code
}

// appendLog writes entries in one transaction, and sets their ids.
func appendLog(ctx context.Context, db *database.DB, entries []*entry) error {
	if len(entries) == 0 {
		return nil
	}
	insert, err := db.Statement(ctx, insertEntry+` RETURNING id`)
	if err != nil {
		return err
	}
	return db.Write(ctx, func(tx *sql.Tx) error {
		insert := tx.StmtContext(ctx, insert)
		for _, e := range entries {
			if err := insert.QueryRowContext(ctx, e.contest, e.kind(), bodyOf(e.event)).Scan(&e.id); err != nil {
				return err
			}
		}
		return nil
	})
}
