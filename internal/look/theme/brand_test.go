package theme

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// block is a picture of one colour, which no theme has.
func block(width, height int32) (scene.Picture, image.Image) {
	picture := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{1, 254, 2, 255}), image.Point{}, draw.Src)
	return scene.Picture{Width: width, Height: height}, picture
}

// difference returns the area in which two pictures differ.
func difference(a, b *image.RGBA) (area image.Rectangle) {
	for i := range a.Rect.Dx() * a.Rect.Dy() {
		if x, y := i%a.Rect.Dx(), i/a.Rect.Dx(); a.RGBAAt(x, y) != b.RGBAAt(x, y) {
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}

func TestAMascotOfAnyShapeCoversItsHitboxAndLittleMore(t *testing.T) {
	for _, game := range []sim.Game{sim.Ghost, sim.Bird} {
		for _, shape := range [][2]int32{{30, 30}, {20, 30}, {30, 12}, {1, 40}, {40, 1}} {
			flyer, picture := block(shape[0], shape[1])
			stage := stageOf(game, 480, int32(game.Rules().FieldHeight))
			stage.ReducedMotion, stage.Decor.Tilt = true, 0
			s := newStudio(Branded(scene.Brand{Flyer: flyer})(game), stage, picture)
			frame := scene.Poster(&stage.Rules)
			frame.Flyer.SinceFlap = scene.LongAgo
			seen, box := difference(s.draw(frame), s.draw(without(frame, false, true))), frame.Flyer.Box
			for _, share := range []float64{float64(seen.Dx()) / box.W, float64(seen.Dy()) / box.H} {
				if share < 0.95 || share > 2 {
					t.Errorf("%v, %v: drawn %v for a hitbox of %v", game, shape, seen, box)
				}
			}
		}
	}
}

func TestAMascotTiltsSquashesAndTumbles(t *testing.T) {
	for _, game := range sim.Games() {
		flyer, _ := block(30, 30)
		s := newStudio(Branded(scene.Brand{Flyer: flyer})(game), stageOf(game, 480, 800))
		pose := func(change func(*scene.Flyer)) (turn, squash float64) {
			frame := scene.Poster(&s.stage.Rules)
			frame.Flyer.SinceFlap = scene.LongAgo
			change(&frame.Flyer)
			drawn := s.added(frame, without(frame, false, true))
			m := drawn[len(drawn)-1].Matrix
			return math.Atan2(float64(m[1]), float64(m[0])), math.Hypot(float64(m[0]), float64(m[1])) / math.Hypot(float64(m[2]), float64(m[3]))
		}
		dive, _ := pose(func(f *scene.Flyer) { f.Speed = 650 })
		_, squash := pose(func(f *scene.Flyer) { f.SinceFlap = 0 })
		roll, _ := pose(func(f *scene.Flyer) { f.Crash, f.SinceCrash = sim.HitPipe, 0.33 })
		if dive < 0.3 || squash < 1.2 || math.Abs(roll) < 1 {
			t.Errorf("%v: it dives by %.2f, squashes by %.2f and rolls by %.2f", game, dive, squash, roll)
		}
	}
}

func TestEachPartOfABrandShowsButNoColourInHighContrast(t *testing.T) {
	const violet = 0x8020f0ff
	logo, picture := block(40, 20)
	for _, game := range sim.Games() {
		shot := func(brand scene.Brand, highContrast bool) []byte {
			stage := stageOf(game, 96, 160)
			stage.HighContrast = highContrast
			frame := scene.Poster(&stage.Rules)
			frame.Mode, frame.Plain = scene.Idle, false
			return newStudio(Branded(brand)(game), stage, nil, picture).draw(frame).Pix
		}
		plain := shot(scene.Brand{Title: "A"}, false)
		for _, brand := range []scene.Brand{{Title: "B"}, {Logo: logo}, {Sky: violet}, {Pipes: violet}, {Ground: violet}, {Accent: violet}} {
			if brand.Title == "" {
				brand.Title = "A"
			}
			if bytes.Equal(shot(brand, false), plain) {
				t.Errorf("%v: %+v changes nothing", game, brand)
			}
		}
		if !bytes.Equal(shot(scene.Brand{Sky: violet, Pipes: violet, Ground: violet, Accent: violet}, true), shot(scene.Brand{}, true)) {
			t.Errorf("%v: a brand's colours reach high contrast", game)
		}
	}
}

func TestTheMainButtonIsLegibleInAnyAccent(t *testing.T) {
	luminance := func(c gfx.Color) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			sum += weight * math.Pow((float64(c>>(24-8*i)&0xff)/255+0.055)/1.055, 2.4)
		}
		return sum
	}
	for rgb := range gfx.Color(1 << 12) {
		accent := (rgb>>8<<24|rgb>>4&0xf<<16|rgb&0xf<<8)*0x11 | 0xff
		p := Branded(scene.Brand{Accent: accent})(sim.Bird).Palette
		a, b := luminance(p.Chosen)+0.05, luminance(p.OnChosen)+0.05
		if ratio := max(a/b, b/a); ratio < 4.5 { // WCAG's least for text
			t.Fatalf("%08x gives %08x, with a contrast of %.1f", accent, p.Chosen, ratio)
		}
	}
}

func TestADarkSkyStaysDarkAndPipesStandOutOnAnySky(t *testing.T) {
	const navy, green, yellow, grey = 0x000080ff, 0x008000ff, 0xffff00ff, 0x808080ff
	for _, game := range sim.Games() {
		for _, both := range []gfx.Color{navy, green, yellow, grey, gfx.Black, gfx.White} {
			stage := stageOf(game, 120, int32(game.Rules().FieldHeight/4))
			stage.Decor.CloudCount = 0
			s := newStudio(Branded(scene.Brand{Sky: both, Pipes: both})(game), stage)
			frame := scene.Poster(&stage.Rules)
			body := frame.Pipes[0].LowerBody
			colorIn := func(picture *image.RGBA, y float64) gfx.Color {
				c := picture.RGBAAt(int(s.view.X(body.X+body.W/2)), int(s.view.Y(y)))
				return gfx.Color(c.R)<<24 | gfx.Color(c.G)<<16 | gfx.Color(c.B)<<8 | 0xff
			}
			pipe, sky := colorIn(s.draw(frame), body.Y+12), colorIn(s.draw(without(frame, true, true)), body.Y+12)
			if pipe.Distance(sky) < 0.2 {
				t.Errorf("%v, %08x: a pipe of %08x is lost on %08x", game, both, pipe, sky)
			}
			if both == navy && sky.Distance(navy) > 0.25 {
				t.Errorf("%v: a navy sky is %08x", game, sky)
			}
		}
	}
}

func TestABrandsTitleIsBelowThePhonesButtons(t *testing.T) {
	const width, height, buttonsEnd = 390, 664, 100 // Safari's window on a common iPhone
	logo, picture := block(40, 40)
	for _, game := range sim.Games() {
		shot := func(brand scene.Brand) *image.RGBA {
			stage := stageOf(game, width, height)
			frame := scene.Poster(&stage.Rules)
			frame.Mode, frame.Plain, frame.Time = scene.Idle, false, 0
			return newStudio(Branded(brand)(game), stage, nil, picture).draw(frame)
		}
		for _, brand := range []scene.Brand{{Title: "Pixel Pond"}, {Title: "A", Logo: logo}} {
			if top := difference(shot(brand), shot(scene.Brand{Title: "A"})).Min.Y; top < buttonsEnd {
				t.Errorf("%v: %+v starts at row %d", game, brand, top)
			}
		}
	}
}
