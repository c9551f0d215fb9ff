package scene

import (
	"math/bits"
	"testing"

	"example.com/flappy/sim"
)

func TestPlacesArriveWithTheMedalsAndAtAHundred(t *testing.T) {
	for score, want := range map[int]Place{0: 0, 9: 0, 10: 1, 19: 1, 20: 2, 30: 3, 40: 4, 99: 4, 100: 5, 9999: 5} {
		if got := PlaceAt(score); got != want {
			t.Errorf("a score of %d reaches place %d; want %d", score, got, want)
		}
	}
}

func TestFewPlacesAreNearAndEachIsNearInGoodTime(t *testing.T) {
	for score := range 130 {
		journey := Journey{Pipes: float64(score), Place: PlaceAt(score)}
		near := journey.Near()
		if count := bits.OnesCount32(uint32(near)); count > 4 {
			t.Errorf("%d places are near at %d", count, score)
		}
		for _, place := range []Place{0, PlaceAt(score - 8), journey.Place, PlaceAt(score + 8)} {
			if near>>place&1 == 0 {
				t.Errorf("place %d is not near at %d", place, score)
			}
		}
	}
}

func TestTheJourneyKeepsStepWithTheScore(t *testing.T) {
	tuned := sim.Ghost.Rules()
	tuned.PipeSpeed, tuned.PipeSpacing, tuned.FirstPipeX = 300, 333, 900
	for _, rules := range []sim.Rules{sim.Ghost.Rules(), sim.Bird.Rules(), sim.Arcade.Rules(), tuned} {
		for state := sim.Start(&rules, 1); state.Score < 45; {
			state.Y, state.Speed = sim.Length(state.GapTop+20)*sim.Px, 0 // held in the gaps
			sim.Step(&rules, &state, false)
			journey := JourneyAt(&rules, Pixels(state.Distance(&rules)), state.Score, 0)
			flag := journey.Flag(&rules, 12)
			if state.Over() || int(journey.Pipes) != state.Score || journey.Place != PlaceAt(state.Score) || flag.Passed() != (state.Score > 12) {
				t.Fatalf("at a score of %d, the journey is %+v and the flag %+v", state.Score, journey, flag)
			}
			if after := JourneyAt(&rules, Pixels(state.Distance(&rules)), state.Score, ChangeSeconds); after.Leaving > 1e-9 {
				t.Fatalf("a crash at %d leaves the picture between two places", state.Score)
			}
		}
	}
}
