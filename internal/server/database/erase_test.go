package database

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

// addContacts stores those of the players 0, 1, 2 and so on. Changing their lengths afterwards moves
// them between pages. It returns a function that gives a text found only in one player's contact.
func addContacts(pool *sql.DB, count int) (contactOf func(player int) string) {
	domain := "@" + rand.Text()
	testenv.Must(pool.Exec(fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d)
		INSERT INTO contacts (player, answer, device, added_later) SELECT 'p' || i, 'p' || i || '%s', $1, 0 FROM n`, count, domain), []byte(domain[5:])))
	for _, digit := range "2579" {
		testenv.Must(pool.Exec(`UPDATE contacts SET answer = answer || $1 WHERE player LIKE $2`, strings.Repeat(" ", 100), "%"+string(digit)))
	}
	return func(player int) string { return fmt.Sprint("p", player, domain) }
}

func eraseContact(ctx context.Context, db *DB, player int) error {
	return db.Erase(ctx, "contacts", execute(ctx, fmt.Sprintf(`DELETE FROM contacts WHERE player = 'p%d'`, player)))
}

func countContacts(db *DB) (count int) {
	_ = db.pool.QueryRow(`SELECT count(*) FROM contacts`).Scan(&count)
	return count
}

func TestErasedRowsLeaveTheFilesWhileOthersReadAndWrite(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		const stored, erased = 200, 30
		location := fresh()
		db := mustOpen(t, location)
		testenv.Check(t, db.Migrate(t.Context()))
		contactOf := addContacts(db.pool, stored)
		testenv.Must(db.pool.Exec(`ANALYZE contacts`))

		done, finish := context.WithCancel(t.Context())
		var others sync.WaitGroup
		for range 4 {
			others.Go(func() {
				for done.Err() == nil {
					if err := put(t.Context(), db, 100); err != nil || countContacts(db) < stored-erased {
						t.Errorf("a writer got %v, or missed contacts", err)
						return
					}
				}
			})
		}
		defer others.Wait()
		defer finish()
		for player := range erased {
			testenv.Check(t, eraseContact(t.Context(), db, player))
			if db.file != nil || player == erased-1 { // reading PostgreSQL's files is slow
				testenv.Expect(t, "the files hold "+contactOf(player), dbtest.FilesHold(t, location, contactOf(player)), false)
			}
		}
		testenv.Expect(t, "the files hold one that was kept", dbtest.FilesHold(t, location, contactOf(erased)), true)
		testenv.Expect(t, "contacts left", countContacts(db), stored-erased)
		expectNoStatistics(t, db)
	})
}

func expectNoStatistics(t *testing.T, db *DB) {
	t.Helper()
	if db.file != nil {
		return
	}
	var columns int
	testenv.Check(t, db.pool.QueryRow(`SELECT count(*) FROM pg_stats WHERE schemaname = current_schema
		AND tablename = 'contacts' AND attname <> 'added_later'`).Scan(&columns))
	testenv.Expect(t, "private columns with statistics", columns, 0)
}

func TestAnErasureThatAReaderPreventsDeletesNothingAndHoldsNobody(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		location := fresh()
		db := mustOpen(t, location)
		testenv.Check(t, db.Migrate(t.Context()))
		contactOf := addContacts(db.pool, 2)
		reader := testenv.Must(mustOpen(t, location).pool.Begin())
		testenv.Must(Strings(t.Context(), reader, `SELECT answer FROM contacts`))
		testenv.Check(t, put(t.Context(), db, 1))

		impatient, cancel := context.WithTimeout(t.Context(), 2*erasePause)
		defer cancel()
		testenv.Expect(t, "it failed", eraseContact(impatient, db, 0) != nil, true)
		testenv.Expect(t, "contacts left", countContacts(db), 2)

		result := make(chan error)
		go func() { result <- eraseContact(t.Context(), db, 0) }()
		time.Sleep(erasePatience / 2) // the outcome is the same without, but then the erasure may not have begun
		testenv.Check(t, errors.Join(put(t.Context(), db, 1), reader.Rollback(), <-result))
		testenv.Expect(t, "the files hold it", dbtest.FilesHold(t, location, contactOf(0)), false)
	})
}

func TestAContactThatAReleaseStoredCanBeErased(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		const released = 5
		location := fresh()
		old := mustOpen(t, location)
		testenv.Must(testenv.Must(goose.NewProvider(old.dialect, old.pool, testenv.Must(fs.Sub(migrations, old.migrations)))).UpTo(t.Context(), released))
		if old.file != nil {
			old.pool.SetMaxOpenConns(1) // the setting below belongs to a connection
			testenv.Must(old.pool.Exec(`PRAGMA secure_delete = 0`))
		}
		contactOf := addContacts(old.pool, 300)
		testenv.Must(old.pool.Exec(`INSERT INTO names (player, name) SELECT player, player FROM contacts; ANALYZE contacts`))
		testenv.Must(old.pool.Exec(`DELETE FROM contacts WHERE player NOT IN ('p0', 'p1')`))

		db := mustOpen(t, location)
		testenv.Check(t, eraseContact(t.Context(), db, 0))
		testenv.Expect(t, "contacts left", countContacts(db), 1)
		expectNoStatistics(t, db)
		for player, want := range map[int]bool{0: false, 1: true, 150: false} {
			testenv.Expect(t, "the files hold "+contactOf(player), dbtest.FilesHold(t, location, contactOf(player)), want)
		}
	})
}
