package theme

import (
	"math"
	"slices"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/sim"
)

// A browser asks for parts in any order, and again for an image whose bitmap it has given away.
func TestPartsThatWerePutOffAreTheSameInAnyOrder(t *testing.T) {
	eachGame(t, 390, 844, func(t *testing.T, s *studio) {
		parts := partsOf(&s.sheet)
		for part, want := range slices.Backward(parts) {
			if !slices.Equal(s.sheet.Describe(int32(part)), want) {
				t.Errorf("part %d of %d has changed", part, len(parts))
			}
		}
	})
}

// Whatever is not put off is worked out before the first frame, whether that shows it or not.
func TestNearlyAllArtIsPutOff(t *testing.T) {
	eachGame(t, 1170, 2532, func(t *testing.T, s *studio) {
		if now, later := len(s.sheet.Words()), len(slices.Concat(partsOf(&s.sheet)...)); now > later/20 {
			t.Errorf("%d words are described at once, and %d later: use Sheet.Later", now, later)
		}
	})
}

func partsOf(sheet *gfx.Sheet) (parts [][]int32) {
	for {
		words := sheet.Describe(int32(len(parts)))
		if words == nil {
			return parts
		}
		parts = append(parts, slices.Clone(words))
	}
}

// A tuned run may have pipes with no caps. Art that divided by their size would have points that are
// not numbers, which an x86 processor turns into the lowest int32.
func TestArtOfNoSizeStillHasPoints(t *testing.T) {
	for _, game := range sim.Games() {
		stage := stageOf(game, 390, 844)
		stage.Rules.CapHeight, stage.Rules.CapOverhang = 0, 0
		s := newStudio(LookOf(game), stage)
		if slices.Contains(slices.Concat(partsOf(&s.sheet)...), math.MinInt32) {
			t.Errorf("%v has a point that is not a number", game)
		}
	}
}
