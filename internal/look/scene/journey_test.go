package scene

import (
	"math/bits"
	"testing"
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
