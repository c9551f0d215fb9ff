package database

import (
	"testing"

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
