// Package sketch is the hand-drawn theme: Ghosty flies across a page of a child's sketchbook, which
// lies on a desk.
//
// The art is written as doodles, short texts in a small drawing language.
// Once for each size of window, an artist turns them into
// pictures with wobbly lines and crayon shading. For each frame, a page places those pictures.
package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
)

// Theme is the sketch look. It implements [scene.Theme].
type Theme struct {
	brand            scene.Brand
	stage            scene.Stage
	view             scene.View
	width, height    float64 // of the view
	middleX, middleY float64
	floor            float64
	motion           float64 // what decoration multiplies its movement by: 1, or 0 to keep it still
	backdrop         gfx.Sprite
	sprites          [pictureCount][]gfx.Sprite
	fonts            [fontCount]gfx.Font
	places           [scene.Places]bakedPlace
	curl             gfx.Sprite
	scoreX, bestX    float64 // where the bar's numbers meet their labels
	dyes             dyes
	logo             gfx.Sprite
	twoLineTitle     bool
	world            kit.World
	plates           gfx.Sprite // in place of the score bar, on a brand's scenery
	mascot           kit.Mascot
	flock            kit.Flock
	party            kit.Party
}

// New returns a theme that is ready to bake.
func New(brand scene.Brand) *Theme { return &Theme{brand: brand} }

// Bake implements [scene.Theme].
func (t *Theme) Bake(sheet *gfx.Sheet, stage *scene.Stage) scene.Layout {
	t.fit(stage)
	t.dyes = t.mixDyes(places[0])
	var a artist
	t.bakeWorld(sheet, &a)
	if !t.world.HasBackground {
		t.backdrop, _ = sheet.OpaqueImage(stage.Width, stage.Height)
		sheet.Later(func(pen gfx.Pen) { t.paintBackdrop(pen, &a) })
	}
	t.bakePlaces(sheet, &a)
	t.bakeBrand(sheet)
	for id := range pictureCount {
		t.bakePicture(sheet, &a, id)
	}
	t.makeFont(sheet, penFont, inkColor, 0)
	t.makeFont(sheet, chalkDigits, 0, 0)
	t.makeFont(sheet, bigDigits, 0, 0)
	t.makeFont(sheet, headlineFont, t.dyes.accent.Apply(letteringColor), 0.8)
	t.flock.Fit(sheet, &t.stage, t.view)
	copy(t.flock.Small[:], t.sprites[smallRivals])
	copy(t.flock.Markers[:], t.sprites[markers])
	if stage.Together {
		t.bakeParty(sheet, &a)
	}
	return scene.Layout{View: t.view, ActionsTop: t.view.Y(t.middleY + actionsY), Seats: t.seats()}
}

func (t *Theme) fit(stage *scene.Stage) {
	// Of a tall window's spare height, more goes below the book, where the thumb is.
	const drop = 0.42

	t.stage = *stage
	rules := &t.stage.Rules
	// Tuned rules may put the floor at the field's very bottom, but the score bar needs its room.
	rules.FieldHeight = max(rules.FieldHeight, rules.FloorY+barHeight)
	t.view = scene.Fit(&t.stage, drop)
	t.width, t.height, t.floor = t.view.Width(), float64(rules.FieldHeight), float64(rules.FloorY)
	t.middleX, t.middleY = t.width/2, t.height/2
	t.fitScoreBar()
	t.motion = 1
	if stage.ReducedMotion {
		t.motion = 0
	}
}

// Draw implements [scene.Theme].
func (t *Theme) Draw(list *gfx.List, frame *scene.Frame) {
	p := t.pageOf(list, frame)
	if t.world.HasBackground {
		p.drawBackground()
	} else {
		list.Draw(&p.backdrop, 0, 0)
		p.drawScenery()
	}
	p.drawGround()
	p.drawFlag()
	p.drawPipes()
	kit.DrawGoal(list, &p.view, frame)
	t.flock.Draw(list, frame, t.drawRival)
	p.drawScores()
	if frame.Party != nil {
		t.party.Draw(list, frame, t.drawSeat)
		t.party.DrawThumbs(list, frame)
		p.drawOverlay()
	} else {
		p.drawOverlay()
		p.drawPlayer() // last, because on a narrow screen the result would hide most of the crash
	}
	kit.DrawHitboxes(list, &t.view, frame)
}
