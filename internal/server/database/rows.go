package database

import (
	"context"
	"database/sql"
)

// Query visits each row of a query, which is prepared once.
func (d *DB) Query(ctx context.Context, query string, args []any, visit func(*sql.Rows) error) error {
	statement, err := d.Statement(ctx, query)
	if err != nil {
		return err
	}
	rows, err := statement.QueryContext(ctx, args...)
	return EachRow(rows, err, visit)
}

// EachRow visits the rows of a query, and closes them. Its first two arguments are what the query returned.
func EachRow(rows *sql.Rows, err error, visit func(*sql.Rows) error) error {
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Strings reads a single column.
func Strings(ctx context.Context, tx *sql.Tx, query string, args ...any) (column []string, err error) {
	rows, err := tx.QueryContext(ctx, query, args...)
	err = EachRow(rows, err, func(row *sql.Rows) error {
		column = append(column, "")
		return row.Scan(&column[len(column)-1])
	})
	return column, err
}
