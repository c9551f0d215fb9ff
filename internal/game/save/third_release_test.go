package save

import (
	"maps"
	"testing"

	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/tools/testenv"
)

// The third release, 5235a17, wrote testdata/release-3. Each account is read from it and written to an
// empty storage, so a field that its type lacked would be missing there.
func TestTheThirdReleasesAccountsAreWrittenAsTheyWereRead(t *testing.T) {
	storage := savetest.FromBrowser(t, "testdata/release-3/browser.json")
	maps.Copy(storage.Texts, savetest.FromBrowser(t, "testdata/release-3/kiosk.json").Texts)
	s := Open(storage)
	for _, account := range []*Account{
		&s.LeaderboardAccount("http://lan.test:37481/stand/").Account,
		&s.ContestAccount("http://lan.test:37481/contest/").Account,
		&s.KioskAccount("http://127.0.0.1:37481/stand/").Account,
	} {
		written := parseDocument(account.name, "")
		account.own.write(written)
		writeOutbox(written, account.Outbox)
		testenv.Expect(t, account.name, written.String(), storage.Texts[account.name])
	}
}
