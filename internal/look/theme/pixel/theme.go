// Package pixel is the pixel-art look of the bird games: a journey from a mountain town, by day and by night.
//
// The art is text, in the art_*.go files; docs/art.md explains how to edit it. The other files turn
// that text into images once for each window, and copy from those images on every frame.
package pixel

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
)

// artPixel is the side of one character of the art, in field pixels.
const artPixel = 3

// Theme is a [scene.Theme]. Get one from [Day] or [Night].
type Theme struct {
	night bool
	brand scene.Brand
	stage scene.Stage
	view  scene.View
	unit  float64 // device pixels per art pixel of the landscape
	floor int32   // the ground's first device row

	page     float64 // device pixels per unit of the overlay's page
	row      float64 // device pixels per row by which the overlay is placed
	panelRow float64

	landscapes [scene.Places]landscape
	pipes      [scene.Places]kit.Pipe
	sets       [setCount]spriteSet
	rivals     [scene.FlockColors][]gfx.Sprite
	flock      kit.Flock
	party      kit.Party
	players    [scene.MaxPlayers][]gfx.Sprite

	title  [2]string // the brand's
	logo   gfx.Sprite
	mascot kit.Mascot
	world  kit.World
}

// Day returns the theme of the game "bird".
func Day(brand scene.Brand) *Theme { return &Theme{brand: brand} }

// Night returns the theme of the game "arcade".
func Night(brand scene.Brand) *Theme { return &Theme{night: true, brand: brand} }

// Bake implements [scene.Theme].
func (t *Theme) Bake(sheet *gfx.Sheet, stage *scene.Stage) scene.Layout {
	t.stage = *stage
	t.view = scene.Fit(stage, 0)
	t.view.Widen(stage)
	// Art finer than the screen would show nothing, and a sliver of a window would need no end of it.
	t.unit = max(artPixel*t.view.Scale, 1)
	t.fitPage()
	t.floor = t.view.Y(float64(stage.Rules.FloorY))

	t.world.Bake(sheet, &t.brand, stage, &t.view, t.night)
	t.bakePlaces(sheet)
	for id := range setCount {
		if id != titleFont || t.brand.Title != "" {
			t.sets[id] = t.bakeSet(sheet, &recipes[id])
		}
	}
	t.bakeFlock(sheet)
	t.bakeBrand(sheet)
	if stage.Together {
		t.bakeParty(sheet)
	}
	return scene.Layout{View: t.view, ActionsTop: t.spotAt(actionsRow).y, Seats: t.seats()}
}

// Draw implements [scene.Theme].
func (t *Theme) Draw(list *gfx.List, frame *scene.Frame) {
	t.drawScenery(list, frame)

	jolt := t.stage.Jolt(frame)
	t.drawFlag(list, &frame.Flag, frame.Time)
	t.drawPipes(list, frame, jolt)
	kit.DrawGoal(list, &t.view, frame)
	t.flock.Draw(list, frame, t.drawRival)
	list.Clip(t.view.Field)
	if frame.Party != nil {
		t.party.Draw(list, frame, t.drawSeat)
	} else {
		t.drawPlayer(list, frame, jolt)
	}
	list.Unclip()
	kit.DrawHitboxes(list, &t.view, frame)
	t.party.DrawThumbs(list, frame)
	t.drawOverlay(list, frame)
}

func (t *Theme) drawRival(list *gfx.List, frame *scene.Frame, rival *scene.Rival, fade float64) {
	t.drawInColor(list, frame, &rival.Flyer, &rival.Badge, fade)
}
