package app_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// flyOn waits out the count-in, and flaps as the pilot would from there to so many pipes.
func flyOn(r *apptest.Rig, pipes int) {
	from := r.State().Tick
	for r.State().Mode == scene.Paused {
		r.Step(10)
	}
	for _, tick := range apptest.Solve(r.T, replay.NewRun(r.State().Game, r.State().Seed), pipes).Flaps {
		if tick > from {
			r.RunToTick(tick)
			r.Tap()
		}
	}
	r.Crash()
}

func TestPracticeFliesTheApproachAgainAndNeverCounts(t *testing.T) {
	r := apptest.New(t, "game=bird&daily", apptest.WithBoard)
	r.Score(4)
	crash, stored, reports := r.State(), fmt.Sprint(*r.Memory), len(r.Reports)
	r.Use("practise-pipe")
	start := r.State()
	if before := crash.Tick - start.Tick; !start.Practice || before < 300 || before > 420 || r.Picture.Countdown == 0 {
		t.Fatalf("practice should count in about 360 ticks before %d: %+v", crash.Tick, start)
	}
	testenv.Expect(t, "caption", r.Picture.Caption, "PRACTICE: DOES NOT COUNT")
	testenv.Expect(t, "the attempt beside", start.Rivals.Runs[0].End.Tick, crash.Tick)

	flyOn(r, 4)
	testenv.Expect(t, "the same taps end alike", fmt.Sprint(r.State().Tick, r.State().Y), fmt.Sprint(crash.Tick, crash.Y))
	testenv.Expect(t, "headline", r.Picture.Banner, "NOT YET")
	r.Tap()
	flyOn(r, 7)
	testenv.Expect(t, "headline", r.Picture.Banner, "MADE IT!")
	testenv.Expect(t, "it can be shared or sent", r.Has("share") || r.Has("submit"), false)

	r.Tap()
	testenv.Expect(t, "the next try's start", r.State().Tick, start.Tick)
	testenv.Expect(t, "the score beside", r.State().Rivals.Runs[0].End.Score, 7)
	r.Hide()
	r.Abandon()
	testenv.Expect(t, "storage", fmt.Sprint(*r.Memory), stored)
	testenv.Expect(t, "reports", len(r.Reports), reports)
	testenv.Expect(t, "best", r.State().Best, 4)

	r.Pass(700)
	r.Use("leave")
	testenv.Expect(t, "back at the run that counted", r.State(), crash)
}

func TestACrashInTheFirstSecondsIsPractisedFromTheStart(t *testing.T) {
	r := apptest.New(t, "game=arcade")
	r.Tap()
	r.Crash()
	r.Use("practise-pipe")
	testenv.Expect(t, "tick", r.State().Tick, 0)
	flyOn(r, 2)
	testenv.Expect(t, "score and best", fmt.Sprint(r.State().Score, r.State().Best), "2 0")
	r.Use("practise-pipe") // the pipe that ended that try
	testenv.Expect(t, "it has moved on", r.State().Tick > 0, true)
}

func TestPracticeKeepsItsPipeAndAdvisesOnlyOnThat(t *testing.T) {
	r := apptest.New(t, "game=bird&seed=5")
	r.Score(4)
	r.Use("practise-pipe")
	testenv.Expect(t, "last tries in the count-in", len(r.Picture.Rivals), 0)
	for _, try := range []struct {
		pipes    int
		headline string
	}{{0, "NOT YET"}, {6, "MADE IT!"}, {0, "NOT YET"}, {5, "MADE IT!"}} {
		flyOn(r, max(1, try.pipes))
		testenv.Expect(t, "headline", r.Picture.Banner, try.headline)
		testenv.Expect(t, "the marked pipe", r.Picture.Goal, 5)
		testenv.Expect(t, "the last try shows", len(r.Picture.Rivals), 1)
		testenv.Expect(t, "a button to practise another pipe", r.Has("practise-pipe"), try.pipes > 4)
		testenv.Expect(t, "advice on another pipe", strings.Contains(r.Words(), "would have made it"), false)
		r.Tap()
	}
	flyOn(r, 7)
	r.ExpectWords("Go on to pipe 8")
	r.Use("practise-pipe")
	testenv.Expect(t, "the marked pipe", r.Picture.Goal, 8)
}

// The game is held to its word: the run is flown again, with its last tap as much sooner as it said.
func TestATapAsMuchSoonerAsTheResultSaysMakesIt(t *testing.T) {
	advice := regexp.MustCompile(`A tap (\d+) ms sooner would have made it`)
	advised := 0
	for _, speed := range []int{100, 50} {
		flaps := apptest.Solve(t, replay.NewRun(sim.Bird, 5), 2).Flaps
		fly := func(lastMillis float64) *apptest.Rig {
			r := apptest.New(t, "game=bird&seed=5")
			r.Use("menu", "tab-settings", "speed-"+strconv.Itoa(speed), ui.CloseID)
			r.Tap()
			millis := func(tick int) float64 { return (float64(tick) + 0.4) * 1e5 / float64(speed) / sim.TicksPerSecond }
			for _, tick := range flaps[1 : len(flaps)-1] {
				r.Pass(millis(tick) - r.Millis)
				r.Tap()
			}
			r.Pass(millis(flaps[len(flaps)-1]) + lastMillis - r.Millis)
			r.Tap()
			r.Crash()
			return r
		}
		for late := 20.0; late < 500; late += 20 {
			r := fly(late)
			if said := advice.FindStringSubmatch(r.Words()); said != nil && r.State().Score == 1 && fly(late-float64(testenv.Must(strconv.Atoi(said[1])))).State().Score == 2 {
				advised++
			} else if said != nil && r.State().Score == 1 {
				t.Errorf("at speed %d, %v ms late: %q is not true", speed, late, said[0])
			}
		}
	}
	testenv.Expect(t, "enough advice was given", advised >= 8, true)
}

func TestASoloResultHasAtMostThreeButtons(t *testing.T) {
	for _, options := range [][]apptest.Option{nil, {apptest.WithBoard}} {
		r := apptest.New(t, "", options...)
		r.Score(1)
		buttons := slices.DeleteFunc(slices.Clone(r.Screen.Part(ui.Actions).Children), func(c *ui.Control) bool { return c.Kind != ui.Button })
		testenv.Expect(t, "buttons", len(buttons), 3)
		testenv.Expect(t, "practice is one", r.Has("practise-pipe"), true)
		if !r.Has("watch-run") {
			r.Use("menu", "watch-last")
			testenv.Expect(t, "the menu has the replay instead", r.Has("seek"), true)
		}
	}
}
