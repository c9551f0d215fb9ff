package save_test

import (
	"fmt"
	"os"
	"testing"

	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/internal/platform/desktop/folder"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// The first release's store wrote testdata/release-1: the items of a browser's localStorage, and the
// desktop's folder. Never write them again.

const lastDailyDay = 20484 // 2026-01-31

func TestTheFirstReleasesBrowserOpensWhole(t *testing.T) {
	storage := savetest.FromBrowser(t, "testdata/release-1/browser.json")
	expectFirstRelease(t, storage)

	s := save.Open(storage)
	testenv.Expect(t, "the name", s.Settings.Name, "Zoë Lee")
	var waiting []int
	for _, unsent := range s.LeaderboardAccount("/").Outbox {
		waiting = append(waiting, scoreOf(t, unsent.Code))
	}
	testenv.Expect(t, "the outbox", fmt.Sprint(waiting), "[12 6]")
}

func TestTheFirstReleasesDesktopOpensWhole(t *testing.T) {
	path := t.TempDir()
	testenv.Check(t, os.CopyFS(path, os.DirFS("testdata/release-1/desktop")))
	expectFirstRelease(t, folder.At(path))
}

func expectFirstRelease(t *testing.T, storage save.Storage) {
	t.Helper()
	s := save.Open(storage)
	for setting, want := range map[save.Setting]string{
		save.Game: "arcade", save.Sound: "off", save.Speed: "75", save.Guide: "on",
		save.Motion: "reduced", save.Contrast: "normal", save.Reaction: "400",
	} {
		testenv.Expect(t, setting.Key(), setting.Option(s.Settings.Values[setting]).Word, want)
	}
	for want, r := range map[string]*save.Records{
		"12 12 3 [0 12 4]": s.Records(sim.Ghost, 100),
		"6 6 1 [6]":        s.Records(sim.Bird, 100),
		"9 9 1 [9]":        s.Records(sim.Arcade, 75),
	} {
		testenv.Expect(t, "best, its run, runs and recent", fmt.Sprint(r.Best, scoreOf(t, r.BestRun), r.Runs, r.Recent), want)
	}
	testenv.Expect(t, "the daily best", s.Records(sim.Ghost, 100).DailyBest(lastDailyDay), 4)
	testenv.Expect(t, "the streak", s.Streak(sim.Ghost, save.Date{Course: lastDailyDay, Local: lastDailyDay}), 2)
}

func scoreOf(t *testing.T, code string) int {
	t.Helper()
	run, err := replay.Decode(code)
	testenv.Check(t, err)
	return testenv.Must(run.Play()).Score
}
