// Package database keeps a server's tables in SQLite or PostgreSQL. Both run the same queries, and
// differ only in their migrations.
package database

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
)

// Timeout is how long a request, or a batch of them, may wait for the database.
const Timeout = 5 * time.Second

// DB is a database. It is safe for concurrent use, and any number of processes may share one.
type DB struct {
	*engine

	migrating  chan struct{} // a lock, made as a channel so that a caller can stop waiting for it
	migrated   atomic.Bool
	writable   atomic.Bool // whether the last write succeeded; see [DB.Health]
	statements sync.Map    // from a query's text to its *sql.Stmt

	stop       context.CancelFunc
	background sync.WaitGroup
}

// engine is all that differs between SQLite and PostgreSQL.
type engine struct {
	pool        *sql.DB
	description string // holds no password
	dialect     goose.Dialect
	migrations  string // the directory
	options     []goose.ProviderOption
	isOutage    func(error) bool
	file        *sqliteFile
}

// Open returns the database at a location: an SQLite file, which is created when first used, or a
// postgres:// URL. It does not connect, so that a server can start while its database is down.
// No error from Open or from its methods holds the URL's password.
func Open(location string) (*DB, error) { return open(location, true) }

// OpenExisting is like [Open], but refuses an SQLite file that does not exist.
func OpenExisting(location string) (*DB, error) { return open(location, false) }

func open(location string, create bool) (*DB, error) {
	kind, err := openEngine(strings.TrimSpace(location), create)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	d := &DB{engine: kind, migrating: make(chan struct{}, 1), stop: stop}
	d.background.Go(func() { d.file.keepWhole(ctx) })
	return d, nil
}

// connectionString matches a mistyped URL, and PostgreSQL settings in the form "host=... password=...". Both must
// be refused, or they would be taken for a file's name and printed, password and all.
var connectionString = regexp.MustCompile(`(?i)^postgres(ql)?:|:[^/\\]*@|\b(host|dbname|password)\s*=`)

func openEngine(location string, create bool) (*engine, error) {
	scheme, rest, isURL := strings.Cut(location, "://")
	switch {
	case isURL && (strings.EqualFold(scheme, "postgres") || strings.EqualFold(scheme, "postgresql")):
		return openPostgres(rest)
	case isURL, location == "", location == ":memory:", connectionString.MatchString(location):
		return nil, errors.New("the database must be the name of a file, or a URL such as " + examplePostgresURL)
	}
	return openSQLite(location, create)
}

// String names the database, with no password.
func (d *DB) String() string { return d.description }

// Pool returns the connections themselves, for a test that sets tables up by hand.
func (d *DB) Pool() *sql.DB { return d.pool }

// IsOutage reports whether an error may pass by itself, as when the database is down or full. Any other error,
// such as a wrong password, is a mistake that somebody must correct.
func (d *DB) IsOutage(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, ErrFileGone) || d.isOutage(err)
}

// Close disconnects.
func (d *DB) Close() error {
	d.stop()
	d.background.Wait()
	return d.pool.Close()
}

// ready is called before every use of the database, to check that it can be used.
func (d *DB) ready(ctx context.Context) error {
	if err := d.Migrate(ctx); err != nil {
		return err
	}
	return d.file.check()
}

// Statement prepares a query once and keeps it, since SQLite takes longer to compile a query than to run it. Call
// it before a transaction begins: it needs a connection of its own, and might wait for one for ever.
func (d *DB) Statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if err := d.ready(ctx); err != nil {
		return nil, err
	}
	if known, ok := d.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := d.pool.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if first, raced := d.statements.LoadOrStore(query, statement); raced {
		return first.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

// Write runs a transaction. Its first step is to add one to the revision, a number in a table of one row. That
// locks out every other writer in every process, so IDs rise in the order of commits, and no two writers can
// deadlock.
func (d *DB) Write(ctx context.Context, change func(*sql.Tx) error) error {
	return d.Transact(ctx, func(t Tx) error { return change(t.Tx) })
}

// Transact is [DB.Write] for a change that must be quick. Statements that it runs often can be named,
// to be compiled only once.
func (d *DB) Transact(ctx context.Context, change func(Tx) error, frequent ...string) error {
	err := d.transact(ctx, change, frequent)
	if err == nil || d.isOutage(err) {
		d.writable.Store(err == nil)
	}
	return err
}

func (d *DB) transact(ctx context.Context, change func(Tx) error, frequent []string) (err error) {
	if err := d.ready(ctx); err != nil {
		return err
	}
	if d.file == nil {
		frequent = nil // PostgreSQL's driver keeps every statement that it has prepared
	}
	prepared := map[string]*sql.Stmt{}
	for _, query := range frequent {
		if prepared[query], err = d.Statement(ctx, query); err != nil {
			return err
		}
	}
	endTurn, err := d.file.awaitTurn(ctx)
	if err != nil {
		return err
	}
	defer endTurn()
	conn, err := d.pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if _, err := tx.ExecContext(ctx, `UPDATE revision SET number = number + 1`); err != nil {
		return err
	}
	t := Tx{Tx: tx, prepared: prepared}
	for query, statement := range prepared {
		prepared[query] = tx.StmtContext(ctx, statement)
	}
	if d.file == nil {
		t.remote = conn
	}
	if err := change(t); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	return d.file.committed()
}

// Exec is [DB.Write] for one statement.
func (d *DB) Exec(ctx context.Context, statement string, args ...any) error {
	return d.Write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	})
}

// Revision returns a number that changes whenever any process writes. It costs one row.
func (d *DB) Revision(ctx context.Context) (revision int64, err error) {
	err = d.Query(ctx, `SELECT number FROM revision`, nil, func(row *sql.Rows) error { return row.Scan(&revision) })
	return revision, err
}
