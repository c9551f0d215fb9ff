package database

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgproto3"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

func TestAFileMayHaveAnyName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my 100% #1 bôard=a@b.db")
	testenv.Check(t, put(t.Context(), mustOpen(t, " "+path+" "), 1))
	if _, err := os.Stat(path); err != nil {
		t.Error(err)
	}
}

func TestMistakenLocationsAreExplained(t *testing.T) {
	dir := t.TempDir()
	for location, want := range map[string]string{
		dir:                              "is a folder",
		filepath.Join(dir, "no", "x.db"): "does not exist",
		"":                               "name of a file",
		":memory:":                       "name of a file",
	} {
		if _, err := Open(location); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", location, err, want)
		}
	}
	if _, err := OpenExisting(filepath.Join(dir, "typo.db")); err == nil || !strings.Contains(err.Error(), "no leaderboard") {
		t.Errorf("a missing file: got %v", err)
	}
}

func TestAFileThatIsNoDatabaseIsAMistakeAndNoOutage(t *testing.T) {
	t.Parallel()
	path := dbtest.SQLite(t)
	testenv.Check(t, os.WriteFile(path, []byte(strings.Repeat("my notes\n", 100)), 0o600))
	db := mustOpen(t, path)
	if err := db.Migrate(t.Context()); err == nil || db.IsOutage(err) {
		t.Errorf("got %v", err)
	}
}

func TestAMalformedURLIsRefusedWithoutItsPassword(t *testing.T) {
	for _, location := range []string{
		"postgres://ann:s3cret@127.0.0.1:port/db",
		"postgres://ann:x@s3cret@127.0.0.1/db",
		"postgres://ann:1/s3cret@127.0.0.1/db",
		"postgres://ann:s3cret%zz@127.0.0.1/db",
		"postgres://127.0.0.1/db?password=s3cret&sslmode=wrong",
		"postgres:/ann:s3cret@127.0.0.1/db",
		"ann:s3cret@127.0.0.1/db",
		"mysql://ann:s3cret@127.0.0.1/db",
		"host=127.0.0.1 password=s3cret",
	} {
		if _, err := Open(location); err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: got %v", location, err)
		}
	}
}

func TestAServerThatHangsUpIsAnOutageAndItsPasswordIsNotShown(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testenv.Check(t, err)
	defer func() { _ = listener.Close() }()
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_ = conn.Close()
		}
	}()
	for _, format := range []string{"PostgreSQL://ann:s3cret@%s/db", "postgres://%s/db?password=s3cret&sslmode=disable"} {
		db := mustOpen(t, fmt.Sprintf(format, listener.Addr()))
		err := put(t.Context(), db, 1)
		if err == nil || !db.IsOutage(err) || strings.Contains(fmt.Sprint(db, err), "s3cret") {
			t.Errorf("%s: got %v", db, err)
		}
	}
}

// pgBouncerSaying returns the URL of a stand-in for PgBouncer, which refuses the first login with a
// message. As the real one does after a failed login of its own, it answers the rest as in an outage.
func pgBouncerSaying(t *testing.T, message string) string {
	listener := testenv.Must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			server := pgproto3.NewBackend(conn, conn)
			_, _ = server.ReceiveStartupMessage()
			server.Send(&pgproto3.ErrorResponse{Severity: "FATAL", Code: "08P01", Message: message})
			_, _ = server.Flush(), conn.Close()
			message = "query_wait_timeout"
		}
	}()
	return fmt.Sprintf("postgres://ann@%s/db?sslmode=disable", listener.Addr())
}

func TestBehindPgBouncerAnOutageIsToldFromAMistake(t *testing.T) {
	for message, isOutage := range map[string]bool{
		"server login has been failing, try again later (server_login_retry)":              true,
		"server login has been failing, cached error: connect failed (server_login_retry)": true,
		"pgbouncer cannot connect to server":                                               true,
		"client_login_timeout (server down)":                                               true,
		"query_wait_timeout":                                                               true,
		"server conn crashed?":                                                             true,
		"no more connections allowed (max_client_conn)":                                    true,
		"the database system is starting up":                                               true,

		"SASL authentication failed":                 false,
		"password authentication failed":             false,
		"no such database: timeouts":                 false,
		`role "ann" does not exist`:                  false,
		"unsupported startup parameter: search_path": false,
		`server login has been failing, cached error: password authentication failed for user "ann" (server_login_retry)`: false,
	} {
		db := mustOpen(t, pgBouncerSaying(t, message))
		if err := db.Migrate(t.Context()); err == nil || !strings.Contains(err.Error(), message) || db.IsOutage(err) != isOutage {
			t.Errorf("%s: got %v; want an outage: %t", message, err, isOutage)
		}
	}
}
