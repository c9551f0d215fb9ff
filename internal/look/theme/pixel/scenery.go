package pixel

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
)

// bakeStrip bakes a layer that stands height art pixels above the floor, or with no
// height lies below it. Its period is stretched to whole device pixels, so that copies meet without
// a seam.
func (t *Theme) bakeStrip(sheet *gfx.Sheet, l *layer, height float64) (strip kit.Strip) {
	width, above := gfx.Round(stripPeriod*t.unit), gfx.Round(height*t.unit)
	rows, start := above, sheet.Image
	if above == 0 {
		rows, start = t.view.Field.Bottom()-t.floor, sheet.OpaqueImage
	}
	tile, _ := start(width, rows)
	tile.OriginY = above
	sheet.Later(func(image gfx.Pen) {
		t.paint(aim(image, 0, above, float64(width)/stripPeriod, t.unit), []*layer{l}, 0, stripPeriod, int(float64(rows)/t.unit)+1)
	})
	strip.Bake(sheet, &tile, t.view.Field.W, above == 0)
	return strip
}

func (t *Theme) drawScenery(list *gfx.List, frame *scene.Frame) {
	time, scroll, parallax := frame.Time, frame.Scroll, t.stage.Decor.Parallax
	if t.stage.ReducedMotion {
		time, parallax = 0, 0
		if frame.Mode == scene.Idle {
			scroll = 0 // the ground moves only with pipes on it
		}
	}
	t.drawSky(list, time)

	left := t.view.Field.X
	t.town.Draw(list, left, t.floor, t.travel(scroll*parallax), 0)
	t.hedge.Draw(list, left, t.floor, t.travel(scroll*math.Sqrt(parallax)), 0) // between the town's speed and the pipes'
	t.ground.Draw(list, left, t.floor, t.travel(scroll), 0)
}

// travel returns a distance along the course in whole device pixels. It rounds from just off the
// half, where pipes often lie and float error would make them tremble.
func (t *Theme) travel(distance float64) float64 { return math.Floor(distance*t.view.Scale + 0.5001) }

// drawSky draws the stars that twinkle, and then the clouds: from small and slow near the horizon to
// large and fast overhead.
func (t *Theme) drawSky(list *gfx.List, time float64) {
	const stars = 7
	const margin = 80 // field pixels in which the widest cloud hides before it wraps
	beside := t.view.Margin
	span, height := float64(t.stage.Rules.FieldWidth)+2*(beside+margin), float64(t.stage.Rules.FloorY)
	for cell := range t.sets[twinkles].sprites { // sprites that keep their order cost a browser less
		for i := 0.0; i < stars && t.night; i++ {
			if swing(time/3+goldenRatio*i) == cell {
				t.place(list, &t.sets[twinkles].sprites[cell], scene.Wrap(span*goldenRatio*i, span)+24-beside, height*(0.04+0.04*i))
			}
		}
	}
	set, count := &t.sets[clouds], t.stage.Decor.CloudCount
	for i := count - 1; i >= 0; i-- {
		depth := i / count
		x := span*(0.08+goldenRatio*i) - time*t.stage.Decor.CloudSpeed*(1-0.8*depth)
		t.place(list, &set.sprites[int(depth*float64(len(set.sprites)))], scene.Wrap(x, span)-margin-beside, height*(0.06+0.6*depth))
	}
}

// Steps of the goldenRatio spread any number of things evenly around a circle.
const goldenRatio = math.Phi - 1

// place draws a sprite at a point of the field.
func (t *Theme) place(list *gfx.List, sprite *gfx.Sprite, x, y float64) {
	list.Draw(sprite, t.view.X(x), t.view.Y(y))
}

// swing plays three frames forward and back again, once for each unit of phase.
func swing(phase float64) int { return [4]int{0, 1, 2, 1}[int(4*phase)&3] }
