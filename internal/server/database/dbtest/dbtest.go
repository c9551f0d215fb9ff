// Package dbtest gives tests empty databases of both kinds.
package dbtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/flappy/tools/testenv"
)

// runner is *testing.T or *testing.B.
type runner[T any] interface {
	testing.TB
	Run(name string, f func(T)) bool
}

// EachKind runs a test once for each kind of database. Each call of fresh returns the location of a
// new, empty one.
func EachKind[T runner[T]](t T, test func(t T, fresh func() string)) {
	t.Run("sqlite", func(t T) { test(t, func() string { return SQLite(t) }) })
	t.Run("postgres", func(t T) { test(t, func() string { return Postgres(t) }) })
}

// SQLite returns the name of a file that lasts until the test ends.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "flappy.db") }

// Postgres returns the URL of a schema that lasts until the test ends, on the server that
// FLAPPY_TEST_POSTGRES names.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("FLAPPY_TEST_POSTGRES")
	if server == "" {
		testenv.Missing(t, "FLAPPY_TEST_POSTGRES does not hold the URL of a PostgreSQL server")
	}
	location, err := url.Parse(server)
	if err != nil {
		t.Fatal("FLAPPY_TEST_POSTGRES is not a URL")
	}
	schema := "flappy_test_" + strings.ToLower(rand.Text())
	execute(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { execute(t, server, "DROP SCHEMA "+schema+" CASCADE") })

	settings := location.Query()
	settings.Set("search_path", schema)
	location.RawQuery = settings.Encode()
	return location.String()
}

func execute(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.Background() // the test's own has ended by the time of its clean-up
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close(ctx) }()
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}

// FilesHold reports whether a text is anywhere in an SQLite file or its log, or in the files of a
// PostgreSQL database's tables. Those include other tests' tables, so look for a text of your own.
func FilesHold(t testing.TB, path, text string) bool {
	t.Helper()
	if strings.HasPrefix(path, "postgres") {
		return postgresFilesHold(t, path, text)
	}
	log, _ := os.ReadFile(path + "-wal") // a closed database has none
	return strings.Contains(string(testenv.Must(os.ReadFile(path)))+string(log), text)
}

func postgresFilesHold(t testing.TB, location, text string) (found bool) {
	t.Helper()
	conn := testenv.Must(pgx.Connect(t.Context(), location))
	defer func() { _ = conn.Close(t.Context()) }()
	if conn.PgConn().ParameterStatus("is_superuser") != "on" {
		testenv.Missing(t, "only a superuser can read PostgreSQL's files")
	}
	testenv.Must(conn.Exec(t.Context(), `CHECKPOINT`))
	testenv.Check(t, conn.QueryRow(t.Context(), `
		SELECT EXISTS (SELECT 1 FROM pg_database, pg_ls_dir('base/' || oid) AS file WHERE datname = current_database()
			AND position($1::bytea IN pg_read_binary_file('base/' || oid || '/' || file, 0, 1 << 28, true)) > 0)`, []byte(text)).Scan(&found))
	return found
}
