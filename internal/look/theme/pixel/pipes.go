package pixel

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
)

// bakePipe stretches the body's art to the rules' width, and repeats it from the gap outward.
func (t *Theme) bakePipe(sheet *gfx.Sheet, p *place) (pipe kit.Pipe) {
	width, length := max(1, t.view.Length(float64(t.stage.Rules.PipeWidth))), t.floor+1
	g := grid{art: bodyArt}
	g.next()
	unitX, rows := float64(width)/float64(g.width), t.stage.Rules.FloorY/artPixel+2

	lowerBody, _ := sheet.OpaqueImage(width, length)
	t.paint(sheet, &p.pipe, placement{0, 0, unitX, t.unit, 0, far, rows})
	upperBody, _ := sheet.OpaqueImage(width, length)
	t.paint(sheet, &p.pipe, placement{0, length, unitX, -t.unit, 0, far, rows})

	lower := t.bakeSet(sheet, &recipe{p.cap, p.pipe.colors, 0, capSized}).sprites[0]
	upper := t.bakeSet(sheet, &recipe{p.cap, p.pipe.colors, 0, capSized | upsideDown}).sprites[0]
	capHeight := t.view.Length(float64(t.stage.Rules.CapHeight))
	lower.Source.H, upper.Source.H = capHeight, capHeight // no sprite of a set is empty, but a cap may be
	lower.OriginX, upper.OriginX = 0, 0
	pipe.Bake(sheet, &upperBody, &upper, &lower, &lowerBody)
	return pipe
}

func (t *Theme) drawPipes(list *gfx.List, frame *scene.Frame, jolt float64) {
	sky := t.view.Above(float64(t.stage.Rules.FloorY))
	list.Clip(sky)
	for i := range frame.Pipes {
		pipe := &frame.Pipes[i]
		// Rounding the pipe's place on the course, and the scroll by itself, moves all pipes and the
		// ground by the same whole pixels on every frame.
		left := t.view.X(0) + int32(t.travel(pipe.LowerCap.X+jolt+frame.Scroll)-t.travel(frame.Scroll))
		t.world.ObstacleOr(&t.pipes[t.world.PlaceOf(pipe)]).Draw(list, left, t.view.Y(pipe.UpperCap.Y+pipe.UpperCap.H), t.view.Y(pipe.LowerCap.Y))
	}
	list.Clip(t.view.Field)
}
