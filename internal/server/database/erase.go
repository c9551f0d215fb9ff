package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// An erasure needs a moment in which nobody is reading, and all writers are held up while it waits for one. So it
// waits only for erasePatience, lets the writers through for erasePause, and then tries again.
const erasePatience, erasePause = 100 * time.Millisecond, 200 * time.Millisecond

var errBeingRead = errors.New("a backup or another program keeps reading the database")

// Erase is [DB.Write] for a change that deletes private rows from a table. Afterwards the database's
// files hold nothing that was ever deleted from that table. Its cost grows with that table alone.
//
// Both databases leave copies of a row wherever it has been, and clear a page only when it is given up
// whole. So the table is emptied and filled again, in the change's own transaction: if that fails,
// nothing was deleted. Change may be called more than once.
//
// On PostgreSQL, the table's private columns must also have no statistics: see migration 7.
func (d *DB) Erase(ctx context.Context, table string, change func(*sql.Tx) error) error {
	if d.file != nil {
		return d.eraseInSQLite(ctx, table, change)
	}
	// VACUUM FULL would not do: it keeps a deleted row for as long as any transaction could still see it.
	lock := fmt.Sprintf(`SET LOCAL lock_timeout = %d; LOCK TABLE %s`, erasePatience.Milliseconds(), table)
	refill := fmt.Sprintf(`CREATE UNLOGGED TABLE kept AS TABLE %[1]s; TRUNCATE %[1]s; INSERT INTO %[1]s TABLE kept; DROP TABLE kept`, table)
	return betweenReaders(ctx, func() error {
		const lockNotAvailable = "55P03"
		err := d.Write(ctx, inOrder(execute(ctx, lock), change, execute(ctx, refill)))
		if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code == lockNotAvailable {
			return errBeingRead
		}
		return err
	})
}

// eraseInSQLite relies on secure_delete, which fills a freed page with zeros. Older versions of the page
// are then in the file and the log until the log is emptied.
func (d *DB) eraseInSQLite(ctx context.Context, table string, change func(*sql.Tx) error) error {
	if err := d.ready(ctx); err != nil {
		return err
	}
	emptyLog := func() error { return d.file.emptyLog(ctx) }
	// The log is emptied once before anything is deleted. If a long reader makes that impossible, the erasure then
	// fails with all the rows still in place.
	if err := betweenReaders(ctx, emptyLog); err != nil {
		return err
	}
	refill := fmt.Sprintf(`CREATE TEMP TABLE kept AS SELECT * FROM %[1]s; DELETE FROM %[1]s;
		INSERT INTO %[1]s SELECT * FROM kept; DROP TABLE kept`, table)
	err := d.Write(ctx, inOrder(change, execute(ctx, refill), func(*sql.Tx) error {
		d.file.logIsClean.Store(false) // so that it is emptied in the background, should the caller give up
		return nil
	}))
	if err != nil {
		return err
	}
	return betweenReaders(ctx, emptyLog)
}

// betweenReaders retries an attempt for as long as it fails because somebody is reading.
func betweenReaders(ctx context.Context, attempt func() error) error {
	for {
		if err := attempt(); !errors.Is(err, errBeingRead) {
			return err
		}
		select {
		case <-time.After(erasePause):
		case <-ctx.Done():
			return errors.Join(errBeingRead, ctx.Err())
		}
	}
}

func execute(ctx context.Context, statements string) func(*sql.Tx) error {
	return func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statements)
		return err
	}
}

func inOrder(steps ...func(*sql.Tx) error) func(*sql.Tx) error {
	return func(tx *sql.Tx) error {
		for _, step := range steps {
			if err := step(tx); err != nil {
				return err
			}
		}
		return nil
	}
}
