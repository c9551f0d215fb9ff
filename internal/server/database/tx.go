package database

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// Tx is a transaction that can send several statements in one round trip.
type Tx struct {
	*sql.Tx
	remote   *sql.Conn // its connection, if that is to PostgreSQL
	prepared map[string]*sql.Stmt
}

// Row is a row of either database's answer.
type Row interface{ Scan(values ...any) error }

// Step is a statement with its arguments. The zero value does nothing.
type Step struct {
	SQL   string
	Args  []any
	Visit func(Row) error // for each row, if it is a query
}

// Query visits each row of a query.
func (t Tx) Query(ctx context.Context, query string, args []any, visit func(*sql.Rows) error) error {
	var rows *sql.Rows
	var err error
	if statement := t.prepared[query]; statement != nil {
		rows, err = statement.QueryContext(ctx, args...)
	} else {
		rows, err = t.QueryContext(ctx, query, args...)
	}
	return EachRow(rows, err, visit)
}

// Count runs a statement, and returns how many rows it changed.
func (t Tx) Count(ctx context.Context, statement string, args ...any) (changed int64, err error) {
	var result sql.Result
	if prepared := t.prepared[statement]; prepared != nil {
		result, err = prepared.ExecContext(ctx, args...)
	} else {
		result, err = t.ExecContext(ctx, statement, args...)
	}
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Together runs steps in order, up to the first that fails. They cost one round trip in all, which
// matters because every other writer waits for this one, and a hosted database is milliseconds away.
//
// Pass the context with which the transaction began. When that context ends the transaction is rolled back, and
// with any other context the remaining steps would then run outside it.
func (t Tx) Together(ctx context.Context, steps ...Step) (err error) {
	if t.remote != nil {
		return t.remote.Raw(func(conn any) error { return pipeline(ctx, conn.(*stdlib.Conn).Conn(), steps) })
	}
	for _, step := range steps {
		switch {
		case step.Visit != nil:
			err = t.Query(ctx, step.SQL, step.Args, func(row *sql.Rows) error { return step.Visit(row) })
		case step.SQL != "":
			_, err = t.Count(ctx, step.SQL, step.Args...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func pipeline(ctx context.Context, conn *pgx.Conn, steps []Step) error {
	var batch pgx.Batch
	for _, step := range steps {
		switch {
		case step.Visit != nil:
			batch.Queue(step.SQL, step.Args...).Query(func(rows pgx.Rows) error {
				for rows.Next() {
					if err := step.Visit(rows); err != nil {
						return err
					}
				}
				return rows.Err()
			})
		case step.SQL != "":
			batch.Queue(step.SQL, step.Args...)
		}
	}
	if batch.Len() == 0 {
		return nil
	}
	return conn.SendBatch(ctx, &batch).Close()
}
