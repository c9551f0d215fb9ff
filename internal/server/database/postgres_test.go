package database

import (
	"testing"
	"time"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

// A migration must not run ANALYZE, which measures a table for PostgreSQL's planner. On a new board it finds
// the table empty, so the planner reads the whole table for every look-up instead of using an index. That lasts
// until the table is measured again, and makes the board four times slower while its first players arrive.
func TestMigrationsLeaveNoTableMeasuredAsEmpty(t *testing.T) {
	t.Parallel()
	db := mustOpen(t, dbtest.Postgres(t))
	testenv.Check(t, db.Migrate(t.Context()))
	var measured string
	testenv.Check(t, db.pool.QueryRow(`SELECT coalesce(string_agg(relname, ' '), '') FROM pg_class
		WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND reltuples = 0`).Scan(&measured))
	testenv.Expect(t, "tables measured as empty", measured, "")
}

func TestOnlyTheServersOfOneSchemaTakeTurnsToMigrate(t *testing.T) {
	t.Parallel()
	ctx, location := t.Context(), dbtest.Postgres(t)
	migrating := testenv.Must(mustOpen(t, location).pool.Conn(ctx))
	defer func() { _ = migrating.Close() }()
	testenv.Check(t, schemaLock{}.SessionLock(ctx, migrating))

	testenv.Check(t, mustOpen(t, dbtest.Postgres(t)).Migrate(ctx))

	second, result := mustOpen(t, location), make(chan error, 1)
	go func() { result <- second.Migrate(ctx) }()
	for waits := false; !waits; time.Sleep(10 * time.Millisecond) {
		if len(result) > 0 {
			t.Fatalf("a server of the same schema did not wait: %v", <-result)
		}
		testenv.Check(t, migrating.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM pg_locks
			WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid)))`).Scan(&waits))
	}
	testenv.Check(t, schemaLock{}.SessionUnlock(ctx, migrating))
	testenv.Check(t, <-result)
}
