package pixel

import (
	"image"
	"math"
	"slices"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/tools/testenv"
)

// eachLight runs a test by day and by night.
func eachLight(t *testing.T, brand scene.Brand, stage *scene.Stage, test func(*testing.T, *baked)) {
	t.Helper()
	t.Run("day", func(t *testing.T) { test(t, bake(Day(brand), stage)) })
	t.Run("night", func(t *testing.T) { test(t, bake(Night(brand), stage)) })
}

// moments returns how many pipes into the journey each place is in mid-change, new, and at dusk.
func moments() (pipes []float64) {
	for place := range scene.Places {
		for _, since := range []float64{0.43, 1, 9.9} {
			pipes = append(pipes, float64(place.Score())+since)
		}
	}
	return pipes
}

// sceneryAt draws a moment with no pipes and no flyer.
func (b *baked) sceneryAt(pipes float64) *image.RGBA {
	frame := b.frameAt(pipes)
	frame.Pipes, frame.Flyer.Box.X = nil, -1e4
	return b.draw(frame)
}

func colorAt(picture *image.RGBA, x, y int) gfx.Color {
	c := picture.RGBAAt(x, y)
	return gfx.Color(c.R)<<24 | gfx.Color(c.G)<<16 | gfx.Color(c.B)<<8 | 0xff
}

// contrast is WCAG's ratio.
func contrast(a, b gfx.Color) float64 {
	luminance := func(c gfx.Color) float64 {
		sum := 0.05
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			sum += weight * math.Pow((float64(c>>(24-8*i)&0xff)/255+0.055)/1.055, 2.4)
		}
		return sum
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

// An edge has a dark side and a light one, and either must stand out from what is behind it. WCAG asks
// for a ratio of 3 for graphics, and of 7 for text in high contrast.
func TestPipesAndFlyerStandOutInEveryPlaceAndBetween(t *testing.T) {
	for _, highContrast := range []bool{false, true} {
		stage, least := stageOf([2]int32{320, 267}), 3.0 // a pixel for each of the art
		if stage.HighContrast = highContrast; highContrast {
			least = 7
		}
		eachLight(t, scene.Brand{}, stage, func(t *testing.T, b *baked) {
			flyer := b.mix(birdPalette, 0)
			for _, pipes := range moments() {
				pipe, behind := b.mix(places[scene.PlaceAt(int(pipes))].pipe.colors, 0), b.sceneryAt(pipes)
				pixels := map[gfx.Color]int{}
				for i := range 320 * int(b.floor) {
					pixels[colorAt(behind, i%320, i/320)]++
				}
				alike := 0
				for color, count := range pixels {
					if color.Distance(pipe['3']) < 0.15 {
						alike += count
					}
				}
				if alike > 320*int(b.floor)/20 {
					t.Errorf("at %v pipes, %d pixels have the colour of the pipes", pipes, alike)
				}
				for name, edge := range map[string][2]gfx.Color{"pipes": {pipe['K'], pipe['2']}, "the flyer": {flyer['K'], flyer['W']}} {
					weak := 0
					for color, count := range pixels {
						if max(contrast(edge[0], color), contrast(edge[1], color)) < least {
							weak += count
						}
					}
					if weak > 320*int(b.floor)/200 {
						t.Errorf("at %v pipes, %d pixels have a contrast under %v with %s", pipes, weak, least, name)
					}
				}
			}
		})
	}
}

func TestTheLightHasMovedByTheFifthPipe(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		stage := stageOf([2]int32{160, 267})
		stage.ReducedMotion = reduced
		eachLight(t, scene.Brand{}, stage, func(t *testing.T, b *baked) {
			start, later, changed := b.sceneryAt(0), b.sceneryAt(5), 0
			const rows = 140 // of sky, above the mountains
			for i := range 160 * rows {
				if colorAt(start, i%160, i/160).Distance(colorAt(later, i%160, i/160)) > 0.1 {
					changed++
				}
			}
			if changed < 160*rows/4 {
				t.Errorf("with reduced motion %v, only %d pixels of the sky have changed", reduced, changed)
			}
		})
	}
}

func TestAChangeOfPlaceNeverJumps(t *testing.T) {
	testenv.Slow(t)
	stage := stageOf([2]int32{160, 340})
	eachLight(t, scene.Brand{}, stage, func(t *testing.T, b *baked) {
		const step = 0.012 // pipes in a frame
		for place := scene.Place(1); place < scene.Places; place++ {
			before := b.sceneryAt(float64(place.Score()) - step)
			for since := 0.0; since < 1; since += step {
				after, jumped := b.sceneryAt(float64(place.Score())+since), 0
				for i := 1; i < len(after.Pix); i += 4 {
					if math.Abs(float64(after.Pix[i])-float64(before.Pix[i])) > 16 {
						jumped++
					}
				}
				if before = after; jumped > 160*340/8 {
					t.Fatalf("%d pixels jump %.2f pipes into place %d", jumped, since, place)
				}
			}
		}
	})
}

func TestReducedMotionMovesNothingAboveTheFloor(t *testing.T) {
	stage := stageOf(windows[1])
	stage.ReducedMotion = true
	eachLight(t, scene.Brand{}, stage, func(t *testing.T, b *baked) {
		for place := range scene.Places {
			var spots [2][][6]int32
			for i, since := range []float64{1, 2.9} {
				frame := b.frameAt(float64(place.Score()) + since)
				frame.Time, frame.Pipes = since, nil
				for _, c := range b.commands(frame) {
					if c.Bounds.Y < b.floor {
						spots[i] = append(spots[i], c.Matrix)
					}
				}
			}
			if !slices.Equal(spots[0], spots[1]) {
				t.Errorf("something moves in place %d", place)
			}
		}
	})
}

func TestABrandsColoursHoldInEveryPlace(t *testing.T) {
	const green = 0x20c020ff
	eachLight(t, scene.Brand{Sky: green, Pipes: green, Ground: green}, stageOf([2]int32{160, 267}), func(t *testing.T, b *baked) {
		for _, pipes := range moments() {
			frame := b.frameAt(pipes)
			picture, body := b.draw(frame), frame.Pipes[0].LowerBody
			for name, area := range map[string]image.Rectangle{
				"sky":    image.Rect(0, 0, int(b.view.X(body.X))-2, 60),
				"pipe":   image.Rect(int(b.view.X(body.X)), int(b.view.Y(body.Y)), int(b.view.X(body.X+body.W)), int(b.floor)),
				"ground": image.Rect(0, int(b.floor), 160, int(b.floor)+4),
			} {
				dyed := 0
				for i := range area.Dx() * area.Dy() {
					if c := picture.RGBAAt(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()); c.G > max(c.R, c.B) {
						dyed++
					}
				}
				if dyed < area.Dx()*area.Dy()/2 {
					t.Errorf("at %v pipes, only %d pixels of the %s in %v are green", pipes, dyed, name, area)
				}
			}
		}
	})
}

func TestEveryPlaceCostsAFrameAboutTheSame(t *testing.T) {
	theme := Day(scene.Brand{})
	theme.Bake(new(gfx.Sheet), stageOf([2]int32{1170, 2532}))
	cost := func(place scene.Place) (sprites, pixels int32) {
		for _, c := range theme.commands(theme.frameAt(float64(place.Score()) + 2)) {
			sprites, pixels = sprites+1, pixels+c.Bounds.W*c.Bounds.H
		}
		return sprites, pixels
	}
	townSprites, townPixels := cost(0)
	for place := range scene.Places {
		if sprites, pixels := cost(place); sprites > townSprites+1 || pixels > townPixels+townPixels/10 {
			t.Errorf("place %d has %d sprites and %d pixels, and the town %d and %d", place, sprites, pixels, townSprites, townPixels)
		}
	}
}

func TestTheFlagStandsAtTheBestAndTurnsGoldWhenPassed(t *testing.T) {
	theme := Day(scene.Brand{})
	theme.Bake(new(gfx.Sheet), stageOf(windows[3]))
	for _, c := range []struct {
		best        int
		pipes       float64
		plain, gold int
	}{{0, 0.5, 0, 0}, {7, 2, 0, 0}, {7, 7.5, 1, 0}, {7, 8.2, 0, 1}, {7, 11, 0, 0}} {
		frame := theme.frameAt(c.pipes)
		frame.Time, frame.Flag = 0, frame.Journey.Flag(&theme.stage.Rules, c.best)
		plain, gold := theme.copiesOf(&theme.sets[pennant].sprites[0], frame), theme.copiesOf(&theme.sets[goldPennant].sprites[0], frame)
		if len(plain) != c.plain || len(gold) != c.gold {
			t.Errorf("%+v: there are %d plain flags and %d gold", c, len(plain), len(gold))
		}
	}
}
