package leaderboard

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"example.com/flappy/internal/server/database"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

func TestACopyOfTheFileAloneSoonHoldsEveryRun(t *testing.T) {
	t.Parallel()
	path := dbtest.SQLite(t)
	mustAdd(t, mustOpen(t, path), unverified("Ann", 3, "a"), unverified("Bo", 2, "b"))
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Second / 4) {
		copied := dbtest.SQLite(t)
		testenv.Check(t, os.WriteFile(copied, testenv.Must(os.ReadFile(path)), 0o600))
		if players, _ := mustOpen(t, copied).Players(t.Context(), ghosts); players == 2 {
			return
		}
	}
	t.Error("the runs never reached the file")
}

func TestNothingIsAcknowledgedWhileTheFileIsGone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be moved")
	}
	path := dbtest.SQLite(t)
	store := mustOpen(t, path)
	mustAdd(t, store, unverified("Ann", 3, "a"))
	testenv.Check(t, os.Rename(path, path+".moved"))
	wantRefused(t, store, unverified("Bo", 2, "b"), database.ErrFileGone)

	testenv.Check(t, os.WriteFile(path, nil, 0o600))
	wantRefused(t, store, unverified("Bo", 2, "b"), database.ErrFileGone)

	testenv.Check(t, os.Rename(path+".moved", path))
	mustAdd(t, store, unverified("Bo", 2, "b"))
	wantBoard(t, mustOpen(t, path), ghosts, "1 Ann 3, 2 Bo 2")
}

func TestABackupIsWholeAndReplacesNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, sent(phone, "Ann", 3, "a"), unverified("Bo", 9, "b"), unverified("Bo", 3, "c"), unverified("Rude", 5, "d"))
		testenv.Must(store.RemoveRuns(t.Context(), 2))
		orderByName(t, store, "ban", "Rude")
		path := dbtest.SQLite(t)
		testenv.Check(t, store.Backup(t.Context(), path))
		testenv.Expect(t, "files", len(testenv.Must(os.ReadDir(filepath.Dir(path)))), 1)
		if store.Backup(t.Context(), path) == nil {
			t.Error("a second backup replaced the first")
		}

		backup := mustOpen(t, path)
		wantRefused(t, backup, unverified("Ann", 4, "e"), ErrNameTaken)
		wantRefused(t, backup, unverified("Bo", 9, "b"), ErrRemoved)
		orderByName(t, backup, "unban", "Rude")
		testenv.Expect(t, "a new run's rank", mustAdd(t, backup, unverified("Cy", 3, "f")).Standings[0].Rank, 4)
		wantBoard(t, backup, ghosts, "1 Rude 5, 2 Ann 3, 3 Bo 3, 4 Cy 3")
	})
}
