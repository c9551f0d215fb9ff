package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Backup writes the database, as it was at one moment, into a new SQLite file that can be served.
// The file appears only once it is whole. It has no secrets, so it gives nobody the host's key.
func (d *DB) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: name a new file", path)
	}
	if err := errors.Join(checkFile(path, true), d.ready(ctx)); err != nil {
		return err
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".flappy-backup-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	draft, err := filepath.Abs(filepath.Join(folder, "draft.db"))
	if err != nil {
		return err
	}
	if d.file != nil {
		err = d.copyFile(ctx, draft)
	} else {
		err = d.copyToSQLite(ctx, draft)
	}
	if err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func (d *DB) copyFile(ctx context.Context, path string) error {
	if _, err := d.pool.ExecContext(ctx, `VACUUM INTO $1`, path); err != nil {
		return err
	}
	backup, err := Open(path)
	if err != nil {
		return err
	}
	return errors.Join(backup.Erase(ctx, "secrets", execute(ctx, `DELETE FROM secrets`)), backup.Close())
}

// selectCopiedTables lists the tables that a backup copies. It leaves out the secrets, and the tables that
// migrations and triggers fill by themselves.
const selectCopiedTables = `
	SELECT name FROM sqlite_schema WHERE type = 'table'
	AND name NOT IN ('goose_db_version', 'sqlite_sequence', 'revision', 'score_counts', 'tie_counts', 'secrets')`

func (d *DB) copyToSQLite(ctx context.Context, path string) error {
	from, err := d.pool.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = from.Rollback() }()
	// The backup blocks no ordinary write, so it is allowed to sit idle while it waits for a slow disk. Its lock
	// makes [DB.Erase] wait, because an erased table looks empty to a transaction that began before the erasure.
	const prepare = `SET LOCAL idle_in_transaction_session_timeout = 0; LOCK TABLE contacts, contest_events IN ACCESS SHARE MODE`
	if _, err := from.ExecContext(ctx, prepare); err != nil {
		return err
	}
	backup, err := Open(path)
	if err != nil {
		return err
	}
	err = backup.Write(ctx, func(to *sql.Tx) error {
		tables, err := Strings(ctx, to, selectCopiedTables)
		for i := 0; err == nil && i < len(tables); i++ {
			err = copyTable(ctx, from, to, tables[i])
		}
		return err
	})
	return errors.Join(err, backup.Close())
}

func copyTable(ctx context.Context, from, to *sql.Tx, table string) error {
	columns, err := Strings(ctx, to, `SELECT name FROM pragma_table_info($1)`, table) // without generated ones
	if err != nil {
		return err
	}
	list := strings.Join(columns, ", ")
	insert, err := to.PrepareContext(ctx, `REPLACE INTO `+table+` (`+list+`) VALUES (?`+strings.Repeat(", ?", len(columns)-1)+`)`)
	if err != nil {
		return err
	}
	defer func() { _ = insert.Close() }()
	values, places := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		places[i] = &values[i]
	}
	rows, err := from.QueryContext(ctx, `SELECT `+list+` FROM `+table)
	return EachRow(rows, err, func(row *sql.Rows) error {
		if err := row.Scan(places...); err != nil {
			return err
		}
		_, err := insert.ExecContext(ctx, values...)
		return err
	})
}
