package database

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// ErrNewerSchema is the error for a database that this program might damage.
var ErrNewerSchema = errors.New("the database was made by a newer version of Flappy: update to use it")

// Two processes that find a database empty race to set it up. The loser fails, and on its next
// attempt finds the work done.
const (
	migrationAttempts = 4
	migrationPause    = 100 * time.Millisecond
)

// migrationTimeout replaces the caller's time limit when there are migrations to run. A request's limit is too
// short for a large database, whose migration would be cancelled and begun again for ever.
const migrationTimeout = 10 * time.Minute

// Migrate connects and brings the tables up to date. The other methods call it themselves, so call it only to find
// a mistake, such as a wrong password, at start-up. Once it has succeeded it does nothing.
func (d *DB) Migrate(ctx context.Context) error {
	if d.migrated.Load() {
		return nil
	}
	select {
	case d.migrating <- struct{}{}:
		defer func() { <-d.migrating }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for attempt := 1; !d.migrated.Load(); attempt++ {
		switch err := d.applyMigrations(ctx); {
		case err == nil:
			d.migrated.Store(true)
		case attempt == migrationAttempts || d.IsOutage(err) || isRefusedLogin(err):
			return err
		default:
			time.Sleep(migrationPause)
		}
	}
	return nil
}

func (d *DB) applyMigrations(ctx context.Context) error {
	if err := d.pool.PingContext(ctx); err != nil {
		return err // clearer than the error that goose, the migration library, would give
	}
	files, err := fs.Sub(migrations, d.migrations)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(d.dialect, d.pool, files, append(d.options, goose.WithGoMigrations(fingerprintMigration()))...)
	if err != nil {
		return err
	}
	pending, err := provider.HasPending(ctx)
	if err != nil {
		return err
	}
	if pending {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), migrationTimeout)
		defer cancel()
		applied, err := provider.Up(ctx)
		if err != nil {
			return err
		}
		if err := d.clearOldStatistics(ctx, applied); err != nil {
			return err
		}
	}
	current, known, err := provider.GetVersions(ctx)
	switch {
	case err != nil:
		return err
	case current > known:
		return ErrNewerSchema
	}
	return d.file.committed()
}

// schemaLock has the servers of one PostgreSQL schema take turns to migrate it. The lock that comes with goose
// covers the whole database, so boards in different schemas would wait for each other. It is also tried only once a second.
type schemaLock struct{}

// An advisory lock is named by two numbers. Ours are "flap" in ASCII, and the schema's ID.
const ofThisSchema = `(x'666c6170'::int, oid::int) FROM pg_namespace WHERE nspname = current_schema()`

func (schemaLock) SessionLock(ctx context.Context, conn *sql.Conn) error {
	_, err := conn.ExecContext(ctx, `SELECT pg_advisory_lock`+ofThisSchema)
	return err
}

func (schemaLock) SessionUnlock(ctx context.Context, conn *sql.Conn) error {
	_, err := conn.ExecContext(ctx, `SELECT pg_advisory_unlock`+ofThisSchema)
	return err
}
