package theme

import (
	"image"
	"math"
	"slices"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// moments returns frames of a place: half way through the change to it, on arriving and on leaving.
func moments(rules *sim.Rules, place scene.Place) []scene.Frame {
	arriving := scene.Postcard(rules, place)
	arriving.Flyer.SinceFlap = scene.LongAgo
	changing, leaving := arriving, arriving
	if place > 0 {
		changing.Journey.Leaving = 0.5
	}
	if place+1 < scene.Places {
		leaving.Journey.Progress, leaving.Journey.Pipes = 0.99, float64((place+1).Score())-0.1
		leaving.Pipes = scene.Postcard(rules, place+1).Pipes // the next place's are in sight by now
	}
	return []scene.Frame{changing, arriving, leaving}
}

// edgeContrast returns how well the sides of what a picture adds to a bare one stand out: for the
// middling row, the best WCAG ratio of a pixel near an edge to the scenery beside it.
func edgeContrast(drawn, bare *image.RGBA) float64 {
	const depth = 8
	var ratios []float64
	for y := range bare.Rect.Dy() {
		for x := 1; x < bare.Rect.Dx()-depth; x++ {
			if drawn.RGBAAt(x, y) == bare.RGBAAt(x, y) {
				continue
			}
			beside, best := brightness(bare.At(x-1, y))+0.05, 1.0
			for inside := range depth {
				own := brightness(drawn.At(x+inside, y)) + 0.05
				best = max(best, own/beside, beside/own)
			}
			ratios = append(ratios, best)
			break
		}
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/2]
}

func TestPipesAndFlyerStandOutInEveryPlaceAndBetween(t *testing.T) {
	for highContrast, least := range map[bool]float64{false: 3, true: 4.5} {
		stage := stageOf(sim.Ghost, 480, 600)
		stage.HighContrast = highContrast
		s := newStudio(LookOf(sim.Ghost), stage)
		for place := range scene.Places {
			for moment, frame := range moments(&stage.Rules, place) {
				bare := s.draw(without(frame, true, true))
				pipes, flyer := edgeContrast(s.draw(without(frame, false, true)), bare), edgeContrast(s.draw(without(frame, true, false)), bare)
				if pipes < least || flyer < least {
					t.Errorf("high contrast %v, place %d, moment %d: the pipes have a contrast of %.1f and the flyer %.1f", highContrast, place, moment, pipes, flyer)
				}
			}
		}
	}
}

func TestFramesShowOnlyImagesOfPlacesThatAreNear(t *testing.T) {
	eachGame(t, 1280, 720, func(t *testing.T, s *studio) {
		for place := range scene.Places {
			own := false
			for _, frame := range moments(&s.stage.Rules, place) {
				for _, c := range s.commands(&frame) {
					if c.Op == gfx.DrawFill || c.Image >= s.sheet.Images() {
						continue
					}
					of := s.sheet.PlaceOf(c.Image)
					if own = own || of == int32(place); frame.Journey.Near()>>of&1 == 0 {
						t.Errorf("place %d shows an image of place %d", place, of)
					}
				}
			}
			if !own {
				t.Errorf("place %d has no images of its own", place)
			}
		}
	})
}

func TestWithReducedMotionNoSceneryMovesOnTheJourney(t *testing.T) {
	stage := stageOf(sim.Ghost, 800, 600)
	stage.ReducedMotion = true
	s := newStudio(LookOf(sim.Ghost), stage)
	for place := range scene.Places {
		seen := map[int32][]gfx.Rect{}
		for i, frame := range moments(&stage.Rules, place) {
			frame = without(frame, true, true)
			frame.Time, frame.Scroll = float64(i), 50*float64(i)
			now := map[int32][]gfx.Rect{}
			for _, c := range s.commands(&frame) {
				now[c.Image] = append(now[c.Image], c.Bounds)
			}
			for number, bounds := range now {
				if before, ok := seen[number]; ok && !slices.Equal(before, bounds) {
					t.Errorf("in place %d, image %d moves from %v to %v", place, number, before, bounds)
				}
				seen[number] = bounds
			}
		}
	}
}

func TestABrandsColoursHoldInEveryPlace(t *testing.T) {
	testenv.Slow(t)
	brand := scene.Brand{Sky: 0xffd0e0ff, Pipes: 0x3050d0ff}
	s := newStudio(Branded(brand)(sim.Ghost), stageOf(sim.Ghost, 400, 300))
	middling := func(picture *image.RGBA, box scene.Box) (middle gfx.Color) {
		for channel := range 4 {
			var values []byte
			for y := s.view.Y(box.Y); y < s.view.Y(box.Y+box.H); y++ {
				for x := s.view.X(box.X); x < s.view.X(box.X+box.W); x++ {
					values = append(values, picture.Pix[picture.PixOffset(int(x), int(y))+channel])
				}
			}
			slices.Sort(values)
			middle = middle<<8 | gfx.Color(values[len(values)/2])
		}
		return middle
	}
	for place := range scene.Places {
		frame := scene.Postcard(&s.stage.Rules, place)
		picture := s.draw(frame)
		sky, pipe := middling(picture, scene.Box{W: 800, H: 300}), middling(picture, frame.Pipes[0].LowerBody)
		if math.Max(sky.Distance(brand.Sky), pipe.Distance(brand.Pipes)) > 0.2 {
			t.Errorf("place %d has a sky of %08x and pipes of %08x", place, sky, pipe)
		}
	}
}
