package save_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// The second release, 18aeb9b, wrote testdata/release-2 in Chromium: two days of dailies, a link from
// friends, and runs that neither a leaderboard nor a contest answered. Never write it again.
func TestTheSecondReleasesBrowserOpensWhole(t *testing.T) {
	storage := savetest.FromBrowser(t, "testdata/release-2/browser.json")
	s := save.Open(storage)

	for setting, want := range map[save.Setting]string{
		save.Game: "arcade", save.Course: "daily", save.Sound: "off", save.Speed: "75", save.Guide: "on",
		save.Reaction: "300", save.Motion: "reduced", save.Contrast: "high", save.Send: "on", save.Hitboxes: "on",
	} {
		testenv.Expect(t, setting.Key(), setting.Option(s.Settings.Values[setting]).Word, want)
	}
	testenv.Expect(t, "the language", s.Settings.Language, "es")
	testenv.Expect(t, "the name in links", s.Settings.Name, "Zoë 🚀")

	bird := s.Records(sim.Bird, 100)
	for want, r := range map[string]*save.Records{
		"2 2 1 [2]":       s.Records(sim.Ghost, 100),
		"4 4 4 [4 1 3 2]": bird,
		"1 1 1 [1]":       s.Records(sim.Arcade, 75),
	} {
		testenv.Expect(t, "best, its run, runs and recent", fmt.Sprint(r.Best, scoreOf(t, r.BestRun), r.Runs, r.Recent), want)
	}
	testenv.Expect(t, "the dailies", fmt.Sprint(bird.Dailies), "[{20484 3 2} {20483 4 1}]")
	testenv.Expect(t, "the last daily's run", scoreOf(t, bird.DailyRun(lastDailyDay)), 3)
	testenv.Expect(t, "the streak", s.Streak(sim.Bird, save.Date{Course: lastDailyDay, Local: lastDailyDay}), 2)

	var friends []string
	for _, run := range s.KeptRuns() {
		friends = append(friends, fmt.Sprint(run.Kind, " ", run.Name, " ", scoreOf(t, run.Code)))
	}
	testenv.Expect(t, "the friends", strings.Join(friends, ", "), "own Zoë 🚀 3, met Zoë 🚀 3, met Ben & Jo 5, met さくら 2")

	const key = "9f8af51d2bdc10281aa0f71616977f6f"
	for range 2 { // as it is taken over, and as it is then stored
		board, contest := save.Open(storage).LeaderboardAccount("/a/"), save.Open(storage).ContestAccount("/a/")
		testenv.Expect(t, "the player", board.Player, save.Player{Key: key, Name: "Zoë 🚀"})
		testenv.Expect(t, "the outbox", fmt.Sprint(board.Outbox), fmt.Sprint([]save.Run{{Code: "fp100100n8tfvajpjmn599tjg023ma8r", Score: 2}}))
		testenv.Expect(t, "the contest's player", contest.Player, save.Player{Key: key})
		testenv.Expect(t, "the contest's run", fmt.Sprint(contest.Outbox), fmt.Sprint([]save.Run{{Code: "fp100142cmr9xmkchwf3rmm518a880ja9zaq", Score: 2, Ticks: 654}}))
	}
	second := s.LeaderboardAccount("/b/")
	testenv.Expect(t, "a second leaderboard", fmt.Sprint(second.Player, second.Outbox), fmt.Sprint(save.Player{Key: key}, []save.Run{}))
}
