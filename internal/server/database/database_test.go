package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

func mustOpen(t testing.TB, location string) *DB {
	t.Helper()
	db := testenv.Must(Open(location))
	t.Cleanup(func() { testenv.Check(t, db.Close()) })
	return db
}

// put writes a row of some size.
func put(ctx context.Context, db *DB, bytes int) error {
	return db.Exec(ctx, `INSERT INTO contest_events (contest, kind, body) VALUES (1, 'test', $1)`, strings.Repeat("x", bytes))
}

func TestAFullDatabaseIsAnOutageUntilThereIsRoom(t *testing.T) {
	db := mustOpen(t, dbtest.SQLite(t))
	testenv.Check(t, put(t.Context(), db, 1))
	db.pool.SetMaxOpenConns(1) // the limit below belongs to a connection
	limitPages := func(pages int) { testenv.Must(db.pool.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages))) }

	limitPages(1)
	if err := put(t.Context(), db, 100_000); err == nil || !db.IsOutage(err) {
		t.Fatalf("got %v", err)
	}
	testenv.Must(db.Revision(t.Context()))
	if db.Health(t.Context()) == nil {
		t.Error("a full database is healthy")
	}

	limitPages(1 << 20)
	testenv.Check(t, db.Health(t.Context()))
	testenv.Check(t, put(t.Context(), db, 100_000))
}

func TestWhatArrivesDuringOneCommitSharesTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		batcher := Batcher[int]{Commit: func(_ context.Context, jobs []int) error {
			sizes = append(sizes, len(jobs))
			time.Sleep(time.Second)
			return sql.ErrTxDone
		}}
		var senders sync.WaitGroup
		for job := range 1 + maxBatch + 2 {
			senders.Go(func() { testenv.Expect(t, "the error", batcher.Do(t.Context(), job), sql.ErrTxDone) })
			synctest.Wait()
		}
		impatient, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		testenv.Expect(t, "the error of one who gave up", batcher.Do(impatient, 0), context.DeadlineExceeded)
		senders.Wait()
		testenv.Expect(t, "the batches", fmt.Sprint(sizes), fmt.Sprint([]int{1, maxBatch, 2}))
	})
}

func TestANewerDatabaseIsLeftAlone(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		location := fresh()
		newer := mustOpen(t, location)
		testenv.Check(t, newer.Migrate(t.Context()))
		_, err := newer.pool.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
		testenv.Check(t, err)
		if err := mustOpen(t, location).Migrate(t.Context()); !errors.Is(err, ErrNewerSchema) {
			t.Errorf("got %v", err)
		}
	})
}

func TestSQLiteSyncsEveryCommit(t *testing.T) {
	const full = 2
	var level int
	testenv.Check(t, mustOpen(t, dbtest.SQLite(t)).pool.QueryRow("PRAGMA synchronous").Scan(&level))
	if level != full {
		t.Errorf("synchronous is %d", level)
	}
}

func TestBothDatabasesHaveTheSameMigrations(t *testing.T) {
	names := func(dir string) (names []string) {
		files, err := migrations.ReadDir("migrations/" + dir)
		testenv.Check(t, err)
		for _, file := range files {
			names = append(names, file.Name())
		}
		return names
	}
	if sqlite, postgres := names("sqlite"), names("postgres"); !slices.Equal(sqlite, postgres) {
		t.Errorf("SQLite has %v, PostgreSQL has %v", sqlite, postgres)
	}
}

func TestAServerWhoseLinkGoesSilentInMidWriteLetsTheOthersWrite(t *testing.T) {
	t.Parallel()
	testenv.Slow(t)
	location := dbtest.Postgres(t)
	var link dbtest.Cable
	link.PlugIn(t)
	silenced, other := mustOpen(t, link.Through(t, location)), mustOpen(t, location)
	testenv.Check(t, silenced.Write(t.Context(), func(*sql.Tx) error { return nil }))

	patient, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	ctx, giveUp := context.WithCancel(t.Context())
	err := silenced.Write(ctx, func(*sql.Tx) error {
		link.Silence()
		testenv.Check(t, put(patient, other, 1))
		giveUp()
		return nil
	})
	if err == nil {
		t.Error("a write was acknowledged over a silent link")
	}
}
