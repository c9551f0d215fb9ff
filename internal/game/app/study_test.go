package app_test

import (
	"math"
	"strconv"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/botview"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// lettered returns the texts in a sheet's additions.
func lettered(additions []int32) (texts map[string]bool) {
	texts = map[string]bool{}
	for at := 0; at+2 < len(additions); at++ {
		const beforeCharacters = 14
		if end := at + 2 + int(additions[at+1]); additions[at] == gfx.OpText && end > at+beforeCharacters && end <= len(additions) {
			texts[string(additions[at+beforeCharacters:end])] = true
		}
	}
	return texts
}

func TestAStudiedRunShowsWhatItsBotSawAndAnswered(t *testing.T) {
	run := replay.NewRun(sim.Arcade, 3)
	state, eyes, seen := run.Start(), botview.NewEyes(&run.Rules, run.Seed), map[int]botview.Bird{}
	for !state.Over() {
		flap := false
		if state.Tick%botview.TicksPerAnswer == 0 {
			seen[state.Tick] = eyes.See(&state)
			flap = seen[state.Tick][4] < 20 && state.Score < 3
		}
		run.Record(&state, flap)
	}

	r := apptest.New(t, "study", apptest.WithThemes)
	r.Resize(800, 800)
	sheet := r.Step(0).Sheet
	r.Open("#r=" + testenv.Must(replay.Encode(run)))
	shown := map[string]bool{}
	expectQuestion := func(tick int) {
		t.Helper()
		if out := r.Step(0); out.Sheet != nil {
			sheet = out.Sheet
		}
		for text := range lettered(sheet.Additions()) {
			shown[text] = true
		}
		testenv.Expect(t, "the tick", r.State().Tick, tick)
		for i, value := range seen[tick] {
			if label := botview.Fields[i] + " " + strconv.FormatFloat(math.Round(100*value)/100, 'f', -1, 64); !shown[label] {
				t.Errorf("tick %d: %q is not among %v", tick, label, shown)
			}
		}
	}
	opening := (state.Tick - 2*sim.TicksPerSecond) / 4 * 4
	expectQuestion(opening)
	testenv.Expect(t, "a race is offered", r.Has("race"), false)
	testenv.Expect(t, "hitboxes", r.Picture.Hitboxes, true)
	testenv.Expect(t, "the link stays in the address", r.Screen.Linked, true)

	r.Use("step-on")
	expectQuestion(opening + 4)
	r.Use("step-back", "step-back")
	expectQuestion(opening - 4)
	r.Enter("seek", strconv.Itoa(ui.SliderMax))
	testenv.Expect(t, "the end", r.State().Tick, state.Tick)
	r.Use("step-back")
	expectQuestion((state.Tick - 1) / 4 * 4)
	testenv.Expect(t, "it answered no", shown["no flap"], true)
	r.Enter("seek", "0")
	expectQuestion(0)
	testenv.Expect(t, "it answered yes", shown["flap"], true)
}
