package transfer_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// The second release, 18aeb9b, shared testdata/release-2/link.txt from Chromium. Never write it again.
func TestTheSecondReleasesCodeArrivesWhole(t *testing.T) {
	const sentOn = 20484 // 2026-01-31
	link := strings.TrimSpace(string(testenv.Must(os.ReadFile("testdata/release-2/link.txt"))))
	r := apptest.New(t, "")
	r.UnixSeconds = (sentOn + 0.5) * apptest.Day
	r = r.Reopen("")
	_, fragment, _ := strings.Cut(link, "#")
	r.Open("#" + fragment)
	r.Use("take-records")
	s := save.Open(r.Memory)

	testenv.Expect(t, "the name", s.Settings.Name, "Zoë 🚀")
	testenv.Expect(t, "the leaderboard's key", s.LeaderboardAccount("/").Key, "9f8af51d2bdc10281aa0f71616977f6f")
	testenv.Expect(t, "the language", s.Settings.Language, "es")
	for setting, want := range map[save.Setting]string{
		save.Game: "arcade", save.Course: "daily", save.Sound: "off", save.Speed: "75", save.Guide: "on",
		save.Reaction: "300", save.Motion: "reduced", save.Contrast: "high", save.Send: "on", save.Hitboxes: "on",
	} {
		testenv.Expect(t, setting.Key(), setting.Option(s.Settings.Values[setting]).Word, want)
	}

	scoreOf := func(code string) int { return testenv.Must(replay.Verify(code)).End.Score }
	bird := s.Records(sim.Bird, 100)
	for want, records := range map[string]*save.Records{
		"2 2 1 [2]":       s.Records(sim.Ghost, 100),
		"4 4 4 [4 1 3 2]": bird,
		"1 1 1 [1]":       s.Records(sim.Arcade, 75),
	} {
		got := fmt.Sprint(records.Best, scoreOf(records.BestRun), records.Runs, records.Recent)
		testenv.Expect(t, "best, its run, runs and recent", got, want)
	}
	testenv.Expect(t, "the dailies", fmt.Sprint(bird.Dailies), "[{20484 3 2} {20483 4 1}]")
	testenv.Expect(t, "the last daily's run", scoreOf(bird.DailyRun(sentOn)), 3)
	testenv.Expect(t, "the streak", s.Streak(sim.Bird, save.Date{Course: sentOn, Local: sentOn}), 2)
}
