package database

import (
	"context"
	"time"

	"github.com/pressly/goose/v3"
)

// clearOldStatistics finishes migration 7 on a PostgreSQL database that was in use before it. That migration
// deletes the planner's statistics, which may quote contacts, but deleted rows stay in their table's file until it
// is rewritten. PostgreSQL rewrites it if Flappy's role owns the database, and otherwise does nothing.
func (d *DB) clearOldStatistics(ctx context.Context, applied []*goose.MigrationResult) error {
	const privacyMigration = 7
	if d.file != nil || len(applied) == 0 {
		return nil
	}
	if first := applied[0].Source.Version; first == 1 || first > privacyMigration {
		return nil
	}
	patience, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	_ = d.awaitOlderTransactions(patience) // a transaction that never ends must not keep the server from starting
	_, err := d.pool.ExecContext(ctx, `VACUUM FULL pg_catalog.pg_statistic`)
	return err
}

// awaitOlderTransactions returns once no transaction can see the rows that have been deleted so far.
func (d *DB) awaitOlderTransactions(ctx context.Context) error {
	var now string
	if err := d.pool.QueryRowContext(ctx, `SELECT (txid_current() % (1::bigint << 32))::text`).Scan(&now); err != nil {
		return err
	}
	return betweenReaders(ctx, func() error {
		var found bool
		err := d.pool.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM pg_stat_activity
			WHERE greatest(age(backend_xid), age(backend_xmin)) > age($1::text::xid))`, now).Scan(&found)
		if found {
			return errBeingRead
		}
		return err
	})
}
