package flight_test

import (
	"strconv"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func flockOf(t *testing.T, scores ...int) *flight.Flock {
	flock := &flight.Flock{}
	for i, score := range scores {
		flock.Runs = append(flock.Runs, testenv.Must(flight.Open(apptest.CodeOf(t, replay.NewRun(sim.Bird, 1), score), strconv.Itoa(i))))
	}
	return flock
}

func TestEqualScoresShareARank(t *testing.T) {
	got := ""
	for _, standing := range flockOf(t, 2, 5, 2, 1).Standings() {
		got += strconv.Itoa(standing.Rank) + ":" + standing.Name + " "
	}
	testenv.Expect(t, "standings", got, "1:1 2:0 2:2 4:3 ")
}

func TestACrowdNamesOnlyItsLeadersAndDoesNotAllocate(t *testing.T) {
	scores := make([]int, scene.MaxRivals)
	for i := range scores {
		scores[i] = 1 + i/40
	}
	var playback flight.Playback
	var frame scene.Frame
	playback.Start(flockOf(t, scores...))
	allocations := testing.AllocsPerRun(600, func() {
		playback.Advance(1)
		playback.ShowTick(&frame)
	})
	named := 0
	for _, rival := range frame.Rivals {
		if rival.Named {
			named++
		}
	}
	testenv.Expect(t, "allocations", allocations, 0)
	testenv.Expect(t, "followed", frame.Followed, scene.Badge{Name: "160", Color: 160, Named: true})
	testenv.Expect(t, "rivals, those named and those flying", [...]int{len(frame.Rivals), named, playback.Flying()}, [...]int{199, 4, 160})
}

func TestAStoppedRunIsOutAtItsTick(t *testing.T) {
	flock := flockOf(t, 9, 3)
	flock.Runs[0].StopAt(500)
	var playback flight.Playback
	var frame scene.Frame
	playback.Start(flock)
	playback.Advance(510)
	playback.ShowTick(&frame)
	testenv.Expect(t, "the stopped run", [...]any{flock.Runs[0].End.Score, frame.Rivals[0].Crash != sim.NoCrash, playback.Flying()}, [...]any{1, true, 1})
}
