package sketch

import (
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

type pipeSprites struct {
	// A body is as long as the sky is high. Lower pipes show its top and upper pipes its bottom.
	bodies []gfx.Sprite
	cap    gfx.Sprite
}

// In these doodles w and h are the size of the rectangle that collides. The ink lies just inside it.

const pipeBody doodle = `
	R 1.5 0 w-1.5 h #6cc551 fill #3f9f4248 shade 4 1.6 -60 26
	R .12w 0 .34w h #a5e274 fill #d8f7a080 shade 4 1.6 -60 26
	R .7w 0 w-1.5 h #48a548 fill
	R .6w 0 w-2 h #24753c68 shade 4 1.4 -55 30
	R .2w 0 .23w h #f6ffe0c0 shade 1.4 2 90 70
	R 2 0 w-2 8 #1c5c3860 fill R 2 h-6 w-2 h fill
	jitter .8 M 1.6 0 L 1.6 h M w-1.6 0 L w-1.6 h ink 2.8 `

const pipeCap doodle = `
	R 1.5 1.5 w-1.5 h-1.5 #47a347 fill #24753c58 shade 3.6 1.4 -60 26
	R .11w 2 .31w h-2 #7fcb5e fill #b9ec8870 shade 3.6 1.4 -60 26
	R .72w 2 w-2 h-2 #2f8340 fill #174f3070 shade 3.6 1.3 -55 30
	M .19w .3h L .19w .7h #f6ffe0d0 line 2.2
	R 1.4 1.4 w-1.4 h-1.4 ink 3`

// Ornaments tell one pipe from the next. They need a body of [ornamentWidth].
const (
	ornamentWidth = 60

	ivy doodle = `
	M 6 62 C -30 40 26 14 -4 -10 -18 -24 -6 -44 6 -50 #1f6b3a line 1.8
	M -5 46 Q -24 52 -22 34 -8 32 -5 46 M 3 16 Q 10 -2 23 10 16 24 3 16 M -9 -17 Q -26 -14 -24 -31 -10 -32 -9 -17
	M 6 -50 Q 8 -66 22 -62 22 -48 6 -50 #c8ee8c fill #1f6b3a line 1.5 `
	plaster doodle = `
	M -17 -8 L 17 -8 C 27 -8 27 8 17 8 L -17 8 C -27 8 -27 -8 -17 -8 #f8d2a6 fill ink 1.6
	R -7 -7 7 7 #fff1dc fill
	O -17 -2 .9 .9 O -13 3 .9 .9 O 17 2 .9 .9 O 13 -3 .9 .9 #b9835a fill `
	ladybird doodle = `
	jitter .2 M -12 -4 L 12 5 M 12 -4 L -12 5 M -9 11 L 0 3 9 11 M -5 -16 L 0 -9 5 -16 ink 1.3
	O 0 -8 5 4.5 #262a45 fill
	O 0 2 9 10 #f2614f fill M 0 -8 L 0 12 O 0 2 9 10 ink 1.5
	O -4.4 -1 1.7 1.7 O 4.6 1 1.7 1.7 O -3.8 6 1.5 1.5 O 3.6 7 1.2 1.2 #262a45 fill `
)

func (t *Theme) bakePipes(a *artist) {
	rules := &t.stage.Rules
	bodies := []doodle{
		pipeBody + "at .5w 90 0 1" + ivy + "at .52w h-52 30 1" + ladybird,
		pipeBody + "at .5w h-64 -32 1" + plaster,
		pipeBody + "at .55w 48 -24 1" + ladybird + "at .5w h-90 180 1" + ivy,
	}
	if rules.PipeWidth < ornamentWidth {
		bodies = []doodle{pipeBody}
	}
	a.width, a.height = float64(rules.PipeWidth), float64(rules.FloorY)
	t.pipes.bodies = a.sprites(-1, 0, a.width+1, a.height, bodies...)
	a.width, a.height = float64(rules.CapWidth()), float64(rules.CapHeight)
	t.pipes.cap = a.sprites(-1, 0, a.width+1, a.height, pipeCap)[0]
}

func (t *Theme) drawPipes(list *gfx.List, frame *scene.Frame) {
	jolt := t.stage.Jolt(frame)
	for i := range frame.Pipes {
		pipe := &frame.Pipes[i]
		body := &t.pipes.bodies[pipe.Index%len(t.pipes.bodies)]
		t.drawPipePart(list, body, &pipe.UpperBody, jolt, true)
		t.drawPipePart(list, body, &pipe.LowerBody, jolt, false)
		t.drawPipePart(list, &t.pipes.cap, &pipe.UpperCap, jolt, true)
		t.drawPipePart(list, &t.pipes.cap, &pipe.LowerCap, jolt, false)
	}
}

// drawPipePart shows as much of a sprite as fits a box, from the end that is nearest the gap.
func (t *Theme) drawPipePart(list *gfx.List, sprite *gfx.Sprite, box *scene.Box, jolt float64, upper bool) {
	top, bottom := t.view.Y(box.Y), t.view.Y(box.Y+box.H)
	list.Clip(gfx.Rect{X: t.view.Field.X, Y: top, W: t.view.Field.W, H: bottom - top})
	if upper {
		top = bottom - sprite.Source.H
	}
	list.Draw(sprite, t.view.X(box.X+jolt), top)
}
