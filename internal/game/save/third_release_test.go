package save_test

import (
	"maps"
	"testing"

	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/tools/testenv"
)

// The third release, 5235a17, wrote testdata/release-3. Each account is read from it and written to an
// empty storage, so a field that its type lacked would be missing there.
func TestTheThirdReleasesAccountsAreWrittenAsTheyWereRead(t *testing.T) {
	released := savetest.FromBrowser(t, "testdata/release-3/browser.json").Texts
	maps.Copy(released, savetest.FromBrowser(t, "testdata/release-3/kiosk.json").Texts)
	const board, contest, kiosk = "http://lan.test:37481/stand/", "http://lan.test:37481/contest/", "http://127.0.0.1:37481/stand/"

	storage := maps.Clone(released)
	s := save.Open(storage)
	boardAccount, contestAccount, kioskAccount := s.LeaderboardAccount(board), s.ContestAccount(contest), s.KioskAccount(kiosk)
	boardRead, contestRead, kioskRead := *boardAccount, *contestAccount, *kioskAccount
	clear(storage)
	boardAccount.Change(func() { *boardAccount = boardRead })
	contestAccount.Change(func() { *contestAccount = contestRead })
	kioskAccount.Change(func() { *kioskAccount = kioskRead })

	for _, name := range []string{"leaderboard@" + board, "contest@" + contest, "kiosk@" + kiosk} {
		testenv.Expect(t, name, storage[name], released[name])
	}
}
