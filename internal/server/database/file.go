package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"
)

// ErrFileGone is the error of an SQLite database whose file is no longer where it was opened. SQLite
// itself would go on writing to a file that nobody can open again.
var ErrFileGone = errors.New("the database file was deleted, renamed or replaced: put it back, or restart to use what is there now")

// checkpointDelay is how long a commit may stay only in SQLite's write-ahead log. Until a checkpoint copies it
// from there into the database's file, a copy of that file would lack it.
const checkpointDelay = time.Second

// sqliteFile looks after the file of an SQLite database. It is nil for PostgreSQL, and then does nothing.
type sqliteFile struct {
	path    string
	db      *sql.DB
	opened  atomic.Pointer[os.FileInfo]
	changed chan struct{} // tells keepWhole that there has been a commit
	writing chan struct{} // a lock, made as a channel so that a caller can stop waiting for it

	// logIsClean is true once the write-ahead log is known to hold no erased data. It starts as false, since the
	// previous process may have been killed in the middle of an erasure.
	logIsClean atomic.Bool
}

// check returns [ErrFileGone] unless the path still leads to the same file as it did at the first check.
func (f *sqliteFile) check() error {
	if f == nil {
		return nil
	}
	now, err := os.Stat(f.path)
	if errors.Is(err, os.ErrNotExist) {
		return ErrFileGone
	}
	if err != nil {
		return err
	}
	if f.opened.CompareAndSwap(nil, &now); !os.SameFile(*f.opened.Load(), now) {
		return ErrFileGone
	}
	return nil
}

// committed asks for a checkpoint, and fails if the commit went to a file that is gone.
func (f *sqliteFile) committed() error {
	if f != nil {
		f.askForCheckpoint()
	}
	return f.check()
}

func (f *sqliteFile) askForCheckpoint() {
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

// keepWhole makes a checkpoint soon after each commit, and a last one when ctx ends.
func (f *sqliteFile) keepWhole(ctx context.Context) {
	for f != nil && (ctx.Err() == nil || len(f.changed) > 0) {
		select {
		case <-f.changed:
		case <-ctx.Done():
			continue
		}
		select {
		case <-time.After(checkpointDelay):
		case <-ctx.Done():
		}
		if !f.checkpoint(context.WithoutCancel(ctx)) && ctx.Err() == nil {
			f.askForCheckpoint()
		}
	}
}

// checkpoint copies the write-ahead log into the file, and reports whether it copied all of it. It waits for
// readers only if the log may hold erased data.
func (f *sqliteFile) checkpoint(ctx context.Context) bool {
	if !f.logIsClean.Load() {
		return f.emptyLog(ctx) == nil
	}
	var busy, logged, copied int
	err := f.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`).Scan(&busy, &logged, &copied)
	return err == nil && busy == 0 && copied == logged
}

// emptyLog copies the log into the file and cuts it to nothing, or returns errBeingRead.
func (f *sqliteFile) emptyLog(ctx context.Context) error {
	endTurn, err := f.awaitTurn(ctx)
	if err != nil {
		return err
	}
	defer endTurn()
	conn, err := f.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() {
		_, _ = conn.ExecContext(context.WithoutCancel(ctx), `PRAGMA `+waitForWriters)
		_ = conn.Close()
	}()
	if _, err := conn.ExecContext(ctx, fmt.Sprint(`PRAGMA busy_timeout = `, erasePatience.Milliseconds())); err != nil {
		return err
	}
	var busy, logged, copied int
	if err := conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &copied); err != nil {
		return err
	}
	if busy != 0 {
		return errBeingRead
	}
	f.logIsClean.Store(true)
	return nil
}

// awaitTurn puts this process's writers in a queue. SQLite has none: a writer that finds the file locked
// sleeps and looks again, so under load it may never get a turn.
func (f *sqliteFile) awaitTurn(ctx context.Context) (endTurn func(), err error) {
	if f == nil {
		return func() {}, nil
	}
	select {
	case f.writing <- struct{}{}:
		return func() { <-f.writing }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
