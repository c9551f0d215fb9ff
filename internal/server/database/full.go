package database

import (
	"context"
	"database/sql/driver"
	"os"

	"modernc.org/sqlite"
)

// sqliteConnector opens an SQLite file. On a full disk the usual way fails, because SQLite must create an index of
// its log even to read. The file is then opened read-only, so that a host can still get their results.
type sqliteConnector struct {
	path string
	url  string // with no query
}

func (c sqliteConnector) Driver() driver.Driver { return &sqlite.Driver{} }

func (c sqliteConnector) Connect(context.Context) (driver.Conn, error) {
	conn, err := c.Driver().Open(c.url + "?" + sqliteSettings.Encode())
	if err == nil || !isSQLiteOutage(err) {
		return conn, err
	}
	if log, missing := os.Stat(c.path + "-wal"); missing == nil && log.Size() > 0 {
		return nil, err // some commits may be only in the log, so reading the file alone would miss them
	}
	conn, readErr := c.Driver().Open(c.url + "?mode=ro&immutable=1&_pragma=temp_store(MEMORY)")
	if readErr != nil {
		return nil, err
	}
	return readOnlyConn{conn, err}, nil
}

// readOnlyConn is closed after one use, so that the next query finds out whether the disk has room again.
type readOnlyConn struct {
	driver.Conn
	outage error
}

func (readOnlyConn) IsValid() bool { return false }

func (c readOnlyConn) Begin() (driver.Tx, error) { return nil, c.outage }
