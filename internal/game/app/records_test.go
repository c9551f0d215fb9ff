package app_test

import (
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func TestResultCelebratesOnlyANewRecord(t *testing.T) {
	r := apptest.New(t, "")
	r.Score(13)
	testenv.Expect(t, "result", r.Picture.Result, scene.Result{Headline: "NEW RECORD!", Note: "7 MORE FOR SILVER", Celebrate: true})
	r.Score(13)
	testenv.Expect(t, "result of a tie", r.Picture.Result, scene.Result{Headline: "GAME OVER", Note: "7 MORE FOR SILVER"})
	r.Score(14)
	testenv.Expect(t, "banner", r.Picture.Banner, "NEW BEST!")
	testenv.Expect(t, "best after a reload", r.Reopen("").State().Best, 14)
	testenv.Expect(t, "another game's best", r.Reopen("game=bird").State().Best, 0)
}

func TestTunedRunsSetNoRecord(t *testing.T) {
	for _, query := range []string{"GAP_HEIGHT=300", "TICK_MS=33.3", "TICK_MS=12"} {
		r := apptest.New(t, query)
		r.Score(2)
		testenv.Expect(t, "best until it closes", r.State().Best, 2)
		testenv.Expect(t, "caption", r.Picture.Caption, "TUNED: NO RECORDS")
		testenv.Expect(t, "result", r.Picture.Result, scene.Result{Headline: "GAME OVER", Note: "8 MORE FOR BRONZE"})
		testenv.Expect(t, query+": texts stored", len(r.Texts), 0)
		r.Use("menu", "game-bird", "menu", "game-ghost")
		testenv.Expect(t, "best after switching games", r.State().Best, 2)
	}
}

func TestSlowSpeedsHaveTheirOwnRecords(t *testing.T) {
	r := apptest.New(t, "")
	r.Use("menu", "tab-settings", "speed-50", "close")
	r.Tap()
	r.Pass(1000)
	if tick := r.State().Tick; tick < 59 || tick > 60 {
		t.Errorf("a second at half speed was %d ticks", tick)
	}
	r.Crash()
	r.Score(3)
	r.ShareBy("share")
	shared, _ := replay.Verify(r.Sharing.Code)
	testenv.Expect(t, "the code says slowed", shared.Slowed, true)

	r.Use("menu", "tab-settings", "speed-100", "tab-records")
	r.ExpectWords("Ghost Best 0 Runs 0 Daily best 0 Day streak 0 Ghost at 50% speed Best 3 Runs 2")
	r.Use("close")
	r.Tap()
	testenv.Expect(t, "best at full speed", r.State().Best, 0)
}

func TestARunCountsForItsSlowestSpeed(t *testing.T) {
	r := apptest.New(t, "")
	r.Fly(2)
	r.Use("menu", "tab-settings", "speed-50", "speed-75", "close", "pause")
	r.Pass(1600)
	r.Use("menu", "tab-settings", "speed-100", "close", "pause")
	r.Pass(1600)
	r.Crash()
	r.Use("menu", "tab-records")
	r.ExpectWords("Best 0 Runs 0 Daily best 0 Day streak 0 Ghost at 75% speed Best 2")
}

func TestLeavingInMidRunKeepsTheScore(t *testing.T) {
	r := apptest.New(t, "")
	r.Fly(4)
	r.Use("menu", "game-arcade")
	testenv.Expect(t, "state", r.State(), app.State{Language: "en", Game: sim.Arcade, Seed: r.LastSeed, Y: 324})
	testenv.Expect(t, "the game is remembered", r.Reopen("").State().Game, sim.Arcade)
	testenv.Expect(t, "best", r.Reopen("game=ghost").State().Best, 4)
}

func TestFailingStorageKeepsABestAndSaysSo(t *testing.T) {
	r := apptest.New(t, "", apptest.WithStorage(&savetest.Memory{Unreadable: true}))
	r.Score(2)
	r.ExpectWords("could not be saved")
	r.Score(1)
	testenv.Expect(t, "best", r.State().Best, 2)
}

func TestADailyRunBelongsToTheDayOnWhichItBegan(t *testing.T) {
	r := apptest.New(t, "daily&game=bird")
	r.UnixSeconds += apptest.Day // the title has been up since yesterday
	r.Fly(3)
	testenv.Expect(t, "seed", r.State().Seed, sim.DailySeed(sim.Bird, 20_001))
	r.UnixSeconds += apptest.Day
	r.Crash()
	testenv.Expect(t, "note", r.Picture.Result.Note, "A NEW COURSE IS READY")
	r.Score(1)
	testenv.Expect(t, "seed", r.State().Seed, sim.DailySeed(sim.Bird, 20_002))
	testenv.Expect(t, "note", r.Picture.Result.Note, "TODAY'S TOP 1, STREAK 2")
}

func TestMedalNotes(t *testing.T) {
	r := apptest.New(t, "")
	for score, want := range map[int]string{
		9: "1 MORE FOR BRONZE", 10: "10 MORE FOR SILVER", 20: "10 MORE FOR GOLD", 39: "1 MORE FOR PLATINUM", 40: "PLATINUM: THE TOP MEDAL",
	} {
		r.Score(score)
		testenv.Expect(t, "note", r.Picture.Result.Note, want)
	}
}

func TestASpeedAtWhichNoTickRanDoesNotCount(t *testing.T) {
	r := apptest.New(t, "")
	r.Fly(2)
	r.Use("menu", "tab-settings", "speed-50", "speed-100", "close", "pause")
	r.Pass(1600)
	r.Crash()
	testenv.Expect(t, "best at full speed", r.Reopen("").State().Best, 2)
}

func TestAHiddenRunIsSavedAndCountsOnce(t *testing.T) {
	r := apptest.New(t, "")
	r.Score(1)
	r.Fly(3)
	r.Hide()
	r.Hide()
	testenv.Expect(t, "best if the tab is discarded", r.Reopen("").State().Best, 3)

	r.Tap()
	r.Pass(1600)
	r.Crash()
	testenv.Expect(t, "headline if it goes on", r.Picture.Result.Headline, "NEW RECORD!")
	later := r.Reopen("")
	later.Use("menu", "tab-records")
	later.ExpectWords("Best 3 Runs 2 Daily best 0 Day streak 0 Recent scores 1 3")
}

func TestAStreakCountsThePlayersOwnDaysAtAnySpeed(t *testing.T) {
	const losAngeles, hour = -8 * 60, 60 * 60
	r := apptest.New(t, "")
	r.ZoneMinutes, r.UnixSeconds = losAngeles, 20_000*apptest.Day+(9+8)*hour
	r.Use("menu", "course-daily")
	r.Score(1)

	r.UnixSeconds += 34 * hour // 19:00 on the next day, and two days on in UTC
	r = r.Reopen("")
	testenv.Expect(t, "the daily is remembered", r.State().Seed, sim.DailySeed(sim.Ghost, 20_002))
	r.Use("menu", "tab-settings", "speed-75", "close")
	r.Score(1)
	testenv.Expect(t, "streak", r.State().Streak, 2)
	testenv.Expect(t, "a seed in the address wins", r.Reopen("seed=5").State().Seed, 5)
}

func TestADailyTitleLeftOpenStaysTrue(t *testing.T) {
	r := apptest.New(t, "daily")
	r.Score(3)
	r = r.Reopen("daily")
	testenv.Expect(t, "caption", r.Picture.Caption, "TODAY'S TOP 3, STREAK 1")
	r.UnixSeconds += 3 * apptest.Day
	r.Pass(1000)
	testenv.Expect(t, "three days later", [...]any{r.Picture.Caption, r.State().Seed}, [...]any{"TODAY'S TOP 0, STREAK 0", sim.DailySeed(sim.Ghost, 20_003)})
}
