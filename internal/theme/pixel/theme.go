// Package pixel is the pixel-art look of the bird games: a hill town by day and by night.
//
// The art is text, in the art_*.go files; atlas.go explains how to edit it. The other files turn
// that text into images once for each window, and copy from those images on every frame.
package pixel

import (
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// artPixel is the side of one character of the art, in field pixels.
const artPixel = 3

// Theme is a [scene.Theme]. Get one from [Day] or [Night].
type Theme struct {
	night bool
	stage scene.Stage
	view  scene.View
	unit  float64 // device pixels per art pixel
	floor int32   // the ground's first device row

	backdrop            gfx.Sprite
	town, hedge, ground gfx.Sprite // one period of each scrolling layer
	clouds              []gfx.Sprite
	twinkle             []gfx.Sprite

	upper, lower pipeHalf
	bird, rival  birdSprites
	overlay      overlay
}

// Day returns the theme of the game "bird".
func Day() *Theme { return &Theme{} }

// Night returns the theme of the game "arcade".
func Night() *Theme { return &Theme{night: true} }

// Bake implements [scene.Theme].
func (t *Theme) Bake(sheet *gfx.Sheet, stage *scene.Stage) scene.Layout {
	t.stage = *stage
	t.view = scene.Fit(stage, 0)
	// Art finer than the screen would show nothing, and a sliver of a window would need no end of it.
	t.unit = max(artPixel*t.view.Scale, 1)
	t.floor = t.view.Y(float64(stage.Rules.FloorY))
	t.overlay.place(&t.view, stage)

	b := &brush{night: t.night, highContrast: stage.HighContrast}
	t.bakeAtlas(sheet, b)
	t.bakePipeBodies(sheet, b)
	t.bakeLayers(sheet, b)
	t.bakeBackdrop(sheet, b)
	return scene.Layout{View: t.view, ActionsTop: t.overlay.y(actionsTop)}
}

// Draw implements [scene.Theme].
func (t *Theme) Draw(list *gfx.List, frame *scene.Frame) {
	list.Draw(&t.backdrop, 0, 0)
	list.Clip(t.view.Field)
	t.drawScenery(list, frame)

	jolt := t.view.Length(t.stage.Jolt(frame))
	t.drawPipes(list, frame, jolt)
	if frame.HasRival {
		t.drawBird(list, frame, &frame.Rival, &t.rival, 0)
	}
	t.drawBird(list, frame, &frame.Flyer, &t.bird, jolt)

	t.overlay.draw(list, frame)
	list.Unclip()
}
