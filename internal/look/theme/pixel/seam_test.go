package pixel

import (
	"bytes"
	"image/color"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
)

// An opaque image starts black, and the art has no black, so black is a gap between boxes or layers.
func TestEveryPlaceCoversTheWindow(t *testing.T) {
	for _, window := range windows {
		b := bake(Day(scene.Brand{}), stageOf(window))
		for place := range scene.Places {
			for _, pipes := range []float64{1, 9.99} {
				picture := b.draw(b.frameAt(float64(place.Score()) + pipes))
				for i := range picture.Rect.Dx() * picture.Rect.Dy() {
					x, y := i%picture.Rect.Dx(), i/picture.Rect.Dx()
					if c := picture.RGBAAt(x, y); c.A != 0xff || c == (color.RGBA{A: 0xff}) {
						t.Fatalf("%v: place %d is bare at %d, %d", window, place, x, y)
					}
				}
			}
		}
	}
}

func TestStripsTileWithoutSeams(t *testing.T) {
	for _, window := range windows {
		b := bake(Day(scene.Brand{}), stageOf(window))
		town := &b.landscapes[0]
		for _, strip := range []*kit.Strip{&town.skyline, &town.hedge, &town.ground} {
			picture, period := b.images[strip.Sprite.Image], int(strip.Period)
			for y := range picture.Rect.Dy() {
				row := picture.Pix[y*picture.Stride:][:picture.Stride]
				if !bytes.HasPrefix(row, row[4*period:]) {
					t.Fatalf("%v: row %d of image %d does not repeat", window, y, strip.Sprite.Image)
				}
			}
			for scroll := -3.3; scroll < 1e9; scroll += 7.37 + max(0, scroll/20) {
				copies, field := b.copiesOf(&strip.Sprite, &scene.Frame{Scroll: scroll}), b.view.Field
				if len(copies) != 1 || copies[0].Op != gfx.DrawCopy || copies[0].Bounds.X != field.X || copies[0].Bounds.W != field.W {
					t.Fatalf("%v, scroll %v: the field is not spanned by one copy: %+v", window, scroll, copies)
				}
			}
		}
	}
}

func TestGroundMovesInStepWithThePipes(t *testing.T) {
	for _, window := range windows {
		for _, start := range []float64{0, 1234.5, 3e6 + 1.0/3} {
			theme, stage := Day(scene.Brand{}), stageOf(window)
			theme.Bake(new(gfx.Sheet), stage)
			frame := scene.Poster(&stage.Rules)
			frame.Pipes = frame.Pipes[:1]
			footing := map[int32]bool{} // the columns of the ground strip on which the pipe was seen
			for moved := 0.0; moved < 390; moved += 1.375 {
				frame.Scroll, frame.Pipes[0].LowerCap.X = start+moved, 395-moved
				pipe, ground := theme.copiesOf(&theme.pipes[0].Lower, &frame)[0], theme.copiesOf(&theme.landscapes[0].ground.Sprite, &frame)[0]
				footing[(pipe.Bounds.X-ground.Bounds.X+ground.Source.X)%theme.landscapes[0].ground.Period] = true
			}
			if len(footing) != 1 {
				t.Errorf("%v, from %v: the pipe slides over columns %v", window, start, footing)
			}
		}
	}
}
