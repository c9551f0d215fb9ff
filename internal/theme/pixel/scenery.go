package pixel

import (
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// prop places a picture in the landscape, in art pixels.
type prop struct {
	art    art
	x, top int16 // top is the height above the floor
	every  int16 // the distance to its next copy
}

// scatter paints every copy of the props that lies between the brush's left and right. The brush's
// origin must be on the floor.
func (b *brush) scatter(props []prop) {
	for i := range props {
		p := &props[i]
		g, every := p.art.grid(), int(p.every)
		for x := int(p.x) + (int(b.left)-int(p.x)-g.width)/every*every; float64(x) < b.right; x += every {
			b.stamp(g, x, -int(p.top))
		}
	}
}

func (b *brush) paintTown() {
	b.useFaint(townPalette)
	b.scatter(townProps)
}

func (b *brush) paintHedge() {
	b.useFaint(hedgePalette)
	b.scatter(hedgeProps)
}

func (b *brush) paintGround() {
	const deepest = 4000
	b.use(groundPalette)
	b.band('s', 0, deepest)
	b.scatter(groundProps)
}

func (t *Theme) bakeLayers(sheet *gfx.Sheet, b *brush) {
	t.startLayer(&t.town, sheet, b, townPeriod, townHeight)
	b.paintTown()
	t.startLayer(&t.hedge, sheet, b, hedgePeriod, hedgeHeight)
	b.paintHedge()
	t.startLayer(&t.ground, sheet, b, groundPeriod, 0)
	b.paintGround()
}

// startLayer aims the brush at a new image for one period of a layer that stands height art pixels
// above the floor, or with no height lies below it. The period is stretched to whole device pixels,
// so that copies meet without a seam.
func (t *Theme) startLayer(layer *gfx.Sprite, sheet *gfx.Sheet, b *brush, period, height float64) {
	width, above := gfx.Round(period*t.unit), gfx.Round(height*t.unit)
	var pen gfx.Pen
	if above > 0 {
		*layer, pen = sheet.Image(width, above)
	} else {
		*layer, pen = sheet.OpaqueImage(width, t.view.Field.Bottom()-t.floor)
	}
	layer.OriginY = above
	b.aim(pen, 0, above, float64(width)/period, t.unit)
	b.left, b.right = 0, period
}

func (t *Theme) drawScenery(list *gfx.List, frame *scene.Frame) {
	time, scroll := frame.Time, frame.Scroll
	if t.stage.ReducedMotion {
		time, scroll = 0, 0
	}
	if t.night {
		t.drawTwinkles(list, time)
	}
	t.drawClouds(list, time)

	// The hedge is a quarter of the way from the town to the pipes, unless nothing moves.
	parallax := t.stage.Look.Parallax
	t.drawLayer(list, &t.town, scroll*parallax)
	t.drawLayer(list, &t.hedge, scroll*min(3*parallax, (1+3*parallax)/4))
	t.drawLayer(list, &t.ground, scroll)
}

func (t *Theme) drawLayer(list *gfx.List, layer *gfx.Sprite, scroll float64) {
	field := &t.view.Field
	x := field.X - int32(scene.Wrap(t.travel(scroll), float64(layer.Source.W)))
	for ; x < field.Right(); x += layer.Source.W {
		list.Draw(layer, x, t.floor)
	}
}

// drawClouds stacks the clouds from large and fast overhead to small and slow near the horizon.
func (t *Theme) drawClouds(list *gfx.List, time float64) {
	const margin = 90 // field pixels in which the widest cloud hides before it wraps
	count := int(t.stage.Look.CloudCount)
	for i := count - 1; i >= 0; i-- {
		depth := (float64(i) + 0.5) / float64(count)
		span := t.view.Width() + 2*margin
		// Steps of the golden ratio spread any number of clouds evenly.
		x := scene.Wrap(span*(0.2+0.618*float64(i))-time*t.stage.Look.CloudSpeed*(1-0.8*depth), span) - margin
		y := float64(t.stage.Rules.FloorY) * (0.03 + 0.6*depth)
		list.Draw(&t.clouds[int(depth*float64(len(t.clouds)))], t.view.X(x), t.view.Y(y))
	}
}

func (t *Theme) drawTwinkles(list *gfx.List, time float64) {
	for i := range 9 {
		x, y := scene.Noise(i, 1)*t.view.Width(), scene.Noise(i, 2)*float64(t.stage.Rules.FloorY)/2
		list.Draw(pulse(t.twinkle, time/3+scene.Noise(i, 3)), t.view.X(x), t.view.Y(y))
	}
}

// pulse plays frames forward and back again, once for each unit of phase.
func pulse(frames []gfx.Sprite, phase float64) *gfx.Sprite {
	steps := 2*len(frames) - 2
	step := int(scene.Wrap(phase, 1) * float64(steps))
	return &frames[min(step, steps-step)]
}
