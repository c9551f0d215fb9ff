package contest

import (
	"encoding/json"
	"testing"
	"time"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func TestAnExportPlaysOnlyTheReplaysThatMayScoreMore(t *testing.T) {
	code := pilottest.Code(t, sim.Bird, 7, 3)
	run := testenv.Must(replay.Decode(code))
	stored := func(stoppedAt int) Run {
		var read flown
		testenv.Check(t, json.Unmarshal([]byte(bodyOf(testenv.Must(fly(&run, stoppedAt, time.Minute, time.Minute)))), &read))
		return read.run(1)
	}
	// The place's score is not the replay's, so there is a note whenever the replay is played.
	played := func(run Run) bool { return placeJSON{Score: -1, Replay: code, run: run}.explainReplay() != "" }

	testenv.Expect(t, "a whole run is played", played(stored(0)), false)
	testenv.Expect(t, "a run that was cut short is played", played(stored(1)), true)
	testenv.Expect(t, "a run that an older version stored is played", played((&flown{Score: 3}).run(1)), true)
}
