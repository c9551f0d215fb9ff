package pixel

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// pipeHalf is the part of a pipe on one side of the gap. Both sprites have their origin on the
// left, at the end that faces the gap.
type pipeHalf struct {
	cap, body gfx.Sprite
}

func (t *Theme) addPipeCaps(a *atlas) {
	g := capArt.grid()
	unitX := float64(t.stage.Rules.CapWidth()) * t.view.Scale / float64(g.width)
	unitY := float64(t.stage.Rules.CapHeight) * t.view.Scale / float64(g.height)
	a.useBold(pipePalette, boldPipePalette)
	t.lower.cap = a.add(g, unitX, unitY)
	t.lower.cap.OriginX, t.lower.cap.OriginY = 0, 0
	t.upper.cap = a.add(g, unitX, -unitY)
	t.upper.cap.OriginX, t.upper.cap.OriginY = 0, t.upper.cap.Source.H
}

// bakePipeBodies makes each body as long as the longest pipe, so that any pipe is one opaque copy.
// A body starts at the gap and passes under its cap, which leaves no joint to come apart.
func (t *Theme) bakePipeBodies(sheet *gfx.Sheet, b *brush) {
	rules := &t.stage.Rules
	width, length := max(1, t.view.Length(float64(rules.PipeWidth))), t.view.Length(float64(rules.FloorY))
	shadow, tile := capShadowArt.grid(), bodyArt.grid()
	b.useBold(pipePalette, boldPipePalette)

	half, origin, unitY := &t.lower, int32(0), t.unit
	for range 2 {
		var pen gfx.Pen
		half.body, pen = sheet.OpaqueImage(width, length)
		half.body.OriginY = origin
		b.aim(pen, 0, origin, float64(width)/float64(tile.width), unitY)
		for y := 0; y <= rules.FloorY/artPixel; y += tile.height {
			b.stamp(tile, 0, y)
		}
		b.stamp(shadow, 0, rules.CapHeight/artPixel)
		half, origin, unitY = &t.upper, length, -unitY
	}
}

func (t *Theme) drawPipes(list *gfx.List, frame *scene.Frame, jolt int32) {
	sky := t.view.Field
	sky.H = t.floor - sky.Y
	list.Clip(sky)
	for i := range frame.Pipes {
		pipe := &frame.Pipes[i]
		// Rounding the pipe's place on the course, and the scroll by itself, moves all pipes and the
		// ground by the same whole pixels on every frame.
		left := t.view.Field.X + jolt + int32(t.travel(pipe.LowerCap.X+frame.Scroll)-t.travel(frame.Scroll))
		t.drawPipeHalf(list, &t.upper, left, pipe.UpperCap.Y+pipe.UpperCap.H)
		t.drawPipeHalf(list, &t.lower, left, pipe.LowerCap.Y)
	}
	list.Clip(t.view.Field)
}

func (t *Theme) drawPipeHalf(list *gfx.List, half *pipeHalf, left int32, gapEdge float64) {
	y := t.view.Y(gapEdge)
	list.Draw(&half.body, left+(half.cap.Source.W-half.body.Source.W)/2, y)
	if t.stage.Rules.CapHeight > 0 {
		list.Draw(&half.cap, left, y)
	}
}

// travel returns a distance along the course in whole device pixels. It rounds from just off the
// half, where pipes often lie and float error would make them tremble.
func (t *Theme) travel(distance float64) float64 { return math.Floor(distance*t.view.Scale + 0.5001) }
