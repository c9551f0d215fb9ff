package database

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const sqliteConnections = 4

const waitForWriters = "busy_timeout(5000)"

var sqliteSettings = url.Values{"_error_rc": {"1"}, "_pragma": {
	waitForWriters,       // wait for another process's write
	"journal_mode(WAL)",  // readers and the writer do not block each other
	"synchronous(FULL)",  // a commit is on the disk before it is acknowledged
	"fullfsync(1)",       // on macOS too
	"temp_store(MEMORY)", // so that reading needs no room on the disk
	"secure_delete(1)",   // a freed page is filled with zeros, on which Erase relies
	"journal_size_limit(67108864)",
}}

func openSQLite(name string, create bool) (*engine, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	if err := checkFile(path, create); err != nil {
		return nil, err
	}
	// As a URL, the name may hold any character. Windows needs the slash before its drive letter.
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	db := sql.OpenDB(sqliteConnector{path, source.String()})
	db.SetMaxOpenConns(sqliteConnections)
	db.SetMaxIdleConns(sqliteConnections)
	return &engine{
		pool:        db,
		description: path,
		dialect:     goose.DialectSQLite3,
		migrations:  "migrations/sqlite",
		isOutage:    isSQLiteOutage,
		file:        &sqliteFile{path: path, db: db, changed: make(chan struct{}, 1), writing: make(chan struct{}, 1)},
	}, nil
}

// checkFile names the mistakes for which SQLite only says "unable to open database file".
func checkFile(path string, create bool) error {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("%s is a folder: name a file, such as %s", path, filepath.Join(path, "flappy.db"))
	case !errors.Is(err, os.ErrNotExist):
		return err
	case !create:
		return fmt.Errorf("there is no leaderboard at %s: give the --db that the server has", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("the folder %s does not exist: create it first", filepath.Dir(path))
	}
	return nil
}

func isSQLiteOutage(err error) bool {
	const primaryCode = 0xff
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return false
	}
	code := failure.Code() & primaryCode
	return code == sqlite3.SQLITE_FULL || code == sqlite3.SQLITE_IOERR
}
