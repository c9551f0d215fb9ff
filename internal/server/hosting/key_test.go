package hosting

import (
	"context"
	"runtime"
	"sync"
	"testing"
	"time"

	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

func openDatabase(t *testing.T, location string) *database.DB {
	db := testenv.Must(database.Open(location))
	t.Cleanup(func() { testenv.Check(t, db.Close()) })
	return db
}

func opens(t *testing.T, key *Key, given string) bool { return key.Check(t.Context(), given) == nil }

func TestAReplacedKeyOpensNoServerEvenAfterARestart(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		db, now := openDatabase(t, fresh()), stopped()
		start := func(chosen string) *Key { return NewKey(db, "contest", chosen, func() time.Time { return now }) }
		one, other := start("sesame"), start("sesame")
		old := testenv.Must(other.Reveal(t.Context()))
		testenv.Expect(t, "the chosen key opens", opens(t, one, "sesame") && opens(t, one, old.Pass), true)

		replaced := testenv.Must(one.Replace(t.Context()))
		for _, key := range []*Key{one, other, start("sesame")} {
			testenv.Expect(t, "the new key opens", opens(t, key, replaced.Key) && opens(t, key, replaced.Pass), true)
			testenv.Expect(t, "the old key opens", opens(t, key, old.Key) || opens(t, key, old.Pass), false)
		}
		testenv.Must(one.Replace(t.Context()))
		now = now.Add(secretLasts)
		testenv.Expect(t, "it opens a server that has not been told", opens(t, other, replaced.Pass), false)
		testenv.Expect(t, "a newly chosen key opens", opens(t, start("barley"), "barley"), true)
	})
}

func TestARequestThatReadTheOldKeyDoesNotBringItBack(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		key := NewKey(openDatabase(t, fresh()), "contest", "", stopped)
		testenv.Must(key.Reveal(t.Context()))
		polling, stop := context.WithCancel(t.Context())
		var pages sync.WaitGroup
		defer pages.Wait()
		defer stop()
		for range 8 {
			pages.Go(func() {
				for polling.Err() == nil {
					_, _ = key.load(t.Context())
				}
			})
		}
		for range 30 {
			replaced := testenv.Must(key.Replace(t.Context()))
			for range 100 {
				runtime.Gosched()
				if testenv.Must(key.Reveal(t.Context())) != replaced {
					t.Fatal("the old key came back")
				}
			}
		}
	})
}

func TestAKeyOpensNeitherAnotherProductNorABackup(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		db, backup := openDatabase(t, fresh()), dbtest.SQLite(t)
		key := testenv.Must(NewKey(db, "contest", "", stopped).Reveal(t.Context())).Key
		testenv.Expect(t, "it opens the leaderboard", opens(t, NewKey(db, "leaderboard", "", stopped), key), false)

		var secret string
		testenv.Check(t, db.Pool().QueryRow(`SELECT secret FROM secrets WHERE purpose = 'contest'`).Scan(&secret))
		testenv.Check(t, db.Backup(t.Context(), backup))
		testenv.Expect(t, "the backup holds the secret", dbtest.FilesHold(t, backup, secret), false)
		testenv.Expect(t, "it opens the backup", opens(t, NewKey(openDatabase(t, backup), "contest", "", stopped), key), false)
	})
}

func stopped() time.Time { return time.Unix(1e9, 0) }

func TestLockingEndsOneSessionAndEveryLink(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		for _, c := range []struct {
			chosen, inHistory string
			keyLasts          bool
		}{{"", "", false}, {"sesame", "a slip", true}, {"sesame", "sesame", false}} {
			ctx, db := t.Context(), openDatabase(t, fresh())
			start := func(chosen string) *Key { return NewKey(db, "contest", chosen, stopped) }
			key := start(c.chosen)
			old, link := testenv.Must(key.Reveal(ctx)), testenv.Must(key.ForLink(ctx))
			laptop, phone := testenv.Must(key.StartSession(ctx, link)), testenv.Must(key.StartSession(ctx, link))
			testenv.Expect(t, "a session after a reload", testenv.Must(key.StartSession(ctx, laptop)), laptop)

			testenv.Check(t, key.Lock(ctx, laptop, []string{link, c.inHistory}))
			for _, server := range []*Key{key, start(c.chosen)} {
				testenv.Expect(t, "the laptop opens", opens(t, server, laptop) || opens(t, server, link) || opens(t, server, old.Pass), false)
				testenv.Expect(t, "the key opens", opens(t, server, old.Key), c.keyLasts)
				testenv.Expect(t, "the phone opens", opens(t, server, phone), true)
				testenv.Expect(t, "a new link opens", opens(t, server, testenv.Must(server.ForLink(ctx))), true)
				testenv.Expect(t, "the laptop opens under another id", opens(t, server, "A"+laptop), false)
			}
			testenv.Expect(t, "the phone opens once another key is chosen", opens(t, start("barley"), phone), false)
			testenv.Must(key.Replace(ctx))
			testenv.Expect(t, "the phone opens once the key is replaced", opens(t, key, phone), false)
		}
	})
}
