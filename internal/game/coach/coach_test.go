package coach_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/flappy/internal/game/coach"
	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// fly plays taps at times in ticks, as the game would place them.
func fly(run replay.Run, taps []float64) (end sim.State) {
	for end = run.Start(); !end.Over(); {
		sim.Step(&run.Rules, &end, slices.ContainsFunc(taps, func(tap float64) bool { return int(tap+1e-6) == end.Tick }))
	}
	return end
}

// holds reports whether advice is true of some tap, wherever in its tick that was made.
func holds(run replay.Run, taps []float64, score int, advice coach.Advice, pace float64) bool {
	passes := func(changed []float64) bool { return fly(run, changed).Score > score }
	if advice.Change == coach.OneMore {
		for tick := range fly(run, taps).Tick {
			if passes(append(slices.Clone(taps), float64(tick))) {
				return true
			}
		}
		return false
	}
	by := float64(advice.Millis) * pace * sim.TicksPerSecond / 1000
	if advice.Change == coach.Sooner {
		by = -by
	}
	for i := len(taps) - 1; i > 0; i-- {
		others := slices.Delete(slices.Clone(taps), i, i+1)
		moved := func(within float64) bool { return passes(append(others, taps[i]+within+by)) }
		if advice.Change == coach.OneFewer && passes(others) || advice.Change != coach.OneFewer && moved(0) && moved(0.5) && moved(0.99) {
			return true
		}
	}
	return false
}

func TestAllAdviceHolds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	given := map[coach.Change]int{}
	for n := range 300 {
		run, ok := pilot.Solve(replay.NewRun(sim.Games()[n%3], uint32(n)), 1+n%4)
		if !ok {
			t.Fatal("the pilot found no way")
		}
		// A shaky hand: each tap is off by up to 70 ms.
		taps := []float64{0}
		for _, tick := range run.Flaps[1:] {
			taps = append(taps, max(taps[len(taps)-1]+1, float64(tick+random.IntN(17)-8)))
		}
		if n%5 == 0 { // and the last is made twice
			taps = append(taps, taps[len(taps)-1]+float64(10+random.IntN(30)))
		}
		end, late, pace := fly(run, taps), 0, []float64{1, 0.75, 0.5}[n/3%3]
		run.Flaps = nil
		for _, tap := range taps[:end.Flaps] {
			run.Flaps = append(run.Flaps, int(tap))
		}
		if n%2 == 0 && end.Flaps < len(taps) {
			taps, late = taps[:end.Flaps+1], int(taps[end.Flaps])
		} else {
			taps = taps[:end.Flaps]
		}

		advice := coach.Advise(&coach.Attempt{Run: run, End: end, LateTick: late, Pace: pace})
		given[advice.Change]++
		if unflown := coach.Advise(&coach.Attempt{Run: run, End: end, FromTick: end.Tick, Pace: pace}); unflown.Change != coach.None {
			t.Errorf("run %d: %+v is about a tap that was made for the player", n, unflown)
		}
		withoutLate := taps[:end.Flaps]
		if advice.Change != coach.None && !holds(run, withoutLate, end.Score, advice, pace) && !holds(run, taps, end.Score, advice, pace) {
			t.Errorf("run %d, %v and late %d at pace %v: %+v is not true", n, run.Flaps, late, pace, advice)
		}
	}
	for change := coach.None; change <= coach.OneMore; change++ {
		if given[change] == 0 {
			t.Errorf("no run got the advice %d", change)
		}
	}
}

func TestAFallFarFromAnyPipeWasNotClose(t *testing.T) {
	run := replay.NewRun(sim.Bird, 1)
	run.Flaps = []int{0}
	end := fly(run, []float64{0})
	testenv.Expect(t, "advice", coach.Advise(&coach.Attempt{Run: run, End: end, Pace: 1}), coach.Advice{})
}

func TestTheApproachBeginsOnTheFlapNearestThreeSecondsBefore(t *testing.T) {
	run := replay.Run{Flaps: []int{0, 70, 140, 210, 280}}
	for crashTick, want := range map[int]int{300: 1, 360 + 100: 2, 360 + 110: 3, 900: 5} {
		testenv.Expect(t, "flaps kept", len(coach.Approach(&run, crashTick)), want)
	}
}
