package database

import (
	"testing"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

// A table that has been measured as empty gets plans that read all of it for each row that is looked up.
// They last until PostgreSQL measures it again, and make a new board four times slower in its first rush.
func TestMigrationsLeaveNoTableMeasuredAsEmpty(t *testing.T) {
	t.Parallel()
	db := mustOpen(t, dbtest.Postgres(t))
	testenv.Check(t, db.Migrate(t.Context()))
	var measured string
	testenv.Check(t, db.pool.QueryRow(`SELECT coalesce(string_agg(relname, ' '), '') FROM pg_class
		WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND reltuples = 0`).Scan(&measured))
	testenv.Expect(t, "tables measured as empty", measured, "")
}
