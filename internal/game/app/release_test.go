package app_test

import (
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/tools/testenv"
)

// The third release, 5235a17, wrote this storage in Chromium; cmd/flappy/testdata/release-3/README.md
// tells how. The tests in e2e/release follow what it holds for servers.
func TestTheThirdReleasesPlayerFindsTheirRecordsAndFriends(t *testing.T) {
	const day = 20820 // 2027-01-02
	r := apptest.New(t, "")
	r.Memory, r.UnixSeconds = savetest.FromBrowser(t, "../save/testdata/release-3/browser.json"), (day+0.8)*apptest.Day

	ghost := r.Reopen("game=ghost")
	testenv.Expect(t, "high contrast", ghost.Screen.HighContrast, true)
	ghost.Use("menu", "tab-records")
	ghost.ExpectWords("Ghost Best 2 Runs 1")

	bird := r.Reopen("game=bird")
	bird.Use("menu", "tab-records")
	bird.ExpectWords("Bird Best 5 Runs 4 Daily best 5 Day streak 1 Recent scores 3 5 1 2")
	bird.ExpectWords("2 Jan 2027 · 2 tries 5")
	testenv.Expect(t, "the best run's link", inLink(bird.ShareBy("share-best-100").Fragment), "Kit ✈ 5, Ben & Jo 4")

	bird = r.Reopen("game=bird")
	bird.Use("menu", "friends")
	bird.ExpectWords("1. Kit ✈ 5 2. Ben & Jo 4")
	testenv.Expect(t, "the rivals, of whom she is not one", rivals(bird), "Ben & Jo 4")
}
