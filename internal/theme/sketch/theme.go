// Package sketch is the hand-drawn theme: Ghosty flies across a page of a child's sketchbook, which
// lies on a desk.
//
// The art is written as [doodle] strings, because in wasm a shape costs far less as text than as
// calls. An artist turns them into wobbly lines and crayon shading once for each size of window,
// and a frame only places the results.
package sketch

import (
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// Theme is the sketch look. It implements [scene.Theme].
type Theme struct {
	stage scene.Stage
	view  scene.View

	backdrop      gfx.Sprite
	grass         gfx.Sprite
	clouds        []gfx.Sprite
	pipes         pipeSprites
	player, rival ghostSprites
	effects       effectSprites
	fonts         fonts
	overlay       overlaySprites
	result        resultSprites
}

// New returns a theme that is ready to bake.
func New() *Theme { return new(Theme) }

// Bake implements [scene.Theme].
func (t *Theme) Bake(sheet *gfx.Sheet, stage *scene.Stage) scene.Layout {
	// Of a tall window's spare height, more goes below the page, where the thumb is.
	const drop = 0.42

	t.stage = *stage
	// Tuned rules may put the floor at the field's very bottom, but the score bar needs its room.
	t.stage.Rules.FieldHeight = max(stage.Rules.FieldHeight, stage.Rules.FloorY+barHeight)
	t.view = scene.Fit(&t.stage, drop)

	a := &artist{sheet: sheet, scale: t.view.Scale}
	t.bakeBackdrop(a)
	t.bakeScenery(a)
	t.bakePipes(a)
	t.bakeGhosts(a)
	t.bakeEffects(a)
	t.bakeFonts(a)
	t.bakeOverlay(a)
	t.bakeResult(a)
	return scene.Layout{View: t.view, ActionsTop: t.row(actionsY)}
}

// Draw implements [scene.Theme].
func (t *Theme) Draw(list *gfx.List, frame *scene.Frame) {
	list.Draw(&t.backdrop, 0, 0)
	list.Clip(t.view.Field)
	t.drawScenery(list, frame)
	t.drawPipes(list, frame)
	if frame.HasRival {
		list.Clip(t.view.Field)
		t.drawRival(list, frame)
	}
	list.Unclip()
	t.drawPlayer(list, frame)
	t.drawScoreBar(list, frame)
	if !frame.Plain {
		t.drawOverlay(list, frame)
	}
}

// place draws a sprite at a point of the field.
func (t *Theme) place(list *gfx.List, sprite *gfx.Sprite, x, y, fade float64) {
	list.DrawFaded(sprite, t.view.X(x), t.view.Y(y), fade)
}

// spin draws a sprite at a point of the field, turned and at a multiple of its size.
func (t *Theme) spin(list *gfx.List, sprite *gfx.Sprite, x, y, turn, size float64) {
	list.DrawPosed(sprite, t.view.X(x), t.view.Y(y), gfx.Pose{Turn: turn, GrowX: size - 1, GrowY: size - 1})
}

// motion is what decoration multiplies its movement by: 1, or 0 to keep it still.
func (t *Theme) motion() float64 {
	if t.stage.ReducedMotion {
		return 0
	}
	return 1
}
