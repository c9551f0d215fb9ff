package module_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// watchToTheEnd watches what has been opened at some moments, and returns how it ends.
func (w *twins) watchToTheEnd() (scoreAndTicks [2]int) {
	w.t.Helper()
	w.use("watch")
	for _, position := range []int{0, 700, 300, ui.SliderMax} {
		w.enter("seek", position)
		w.pass(500)
	}
	return [...]int{w.state().Score, w.state().Tick}
}

func TestGoldenReplaysEndTheSame(t *testing.T) {
	var golden []struct {
		Name, Code   string
		Score, Ticks int
	}
	testenv.Check(t, json.Unmarshal(testenv.Must(os.ReadFile("../../replay/testdata/golden.json")), &golden))
	for _, name := range []string{plainModule, onlineModule} {
		w := newTwins(t, name, 1).start("")
		for _, run := range golden {
			w.open(run.Code)
			testenv.Expect(t, name+": "+run.Name, w.watchToTheEnd(), [...]int{run.Score, run.Ticks})
		}
	}
}

func TestALinkOf200RunsIsTheSame(t *testing.T) {
	w := newTwins(t, plainModule, 1).start("")
	link := flockLink(t, sim.Ghost, replay.MaxTextRuns)
	w.open(link)
	testenv.Expect(t, "the leader's score", w.watchToTheEnd()[0], 7)
	testenv.Expect(t, "rivals", len(w.state().Rivals.All()), replay.MaxTextRuns)
	w.open(link)
	w.use("race")
	w.score(8)
	testenv.Expect(t, "the player's score", w.state().Score, 8)
}

func TestAPasteOfAMegabyteIsTheSame(t *testing.T) {
	testenv.Slow(t)
	const line = "[12:01] Zoë: fp1 was the best 🐦 https://example.com/#r=\r\n"
	code := pilottest.Code(t, sim.Bird, 7, 9)
	chat := strings.Repeat(line, (replay.MaxTextBytes-len(code))/len(line))
	w := newTwins(t, plainModule, 1).start("")
	w.use("menu", "open-paste")
	w.enter("paste", chat+chat) // too much
	w.enter("paste", strings.ToUpper(code)+"\n"+chat[len(line):])
	testenv.Expect(t, "score", w.watchToTheEnd()[0], 9)
}

func TestASixHourReplayIsTheSame(t *testing.T) {
	testenv.Slow(t)
	run := replay.NewRun(sim.Ghost, 1)
	run = apptest.Solve(t, run, replay.MaxTicks/sim.TicksPerSecond*run.Rules.PipeSpeed/run.Rules.PipeSpacing-5)
	end := testenv.Must(run.Play())
	if end.Tick < replay.MaxTicks*99/100 {
		t.Fatalf("the run has only %d ticks", end.Tick)
	}
	w := newTwins(t, plainModule, 1).start("")
	w.open(pilottest.Encode(t, run))
	testenv.Expect(t, "the end", w.watchToTheEnd(), [...]int{end.Score, end.Tick})
}
