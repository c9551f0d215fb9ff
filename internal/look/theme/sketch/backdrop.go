package sketch

import "example.com/flappy/internal/look/gfx"

// paintBackdrop paints all that never moves into one opaque image: the desk, the book, the sky and
// the score bar.
func (t *Theme) paintBackdrop(pen gfx.Pen, a *artist) {
	var desk, ring doodle
	var ringX, ringY float64 // from one ring of the binding to the next
	switch field := &t.view.Field; {
	case field.X > 0:
		desk, ring, ringY = wideDesk, sideRing, ringPitch
	case field.H < t.stage.Height:
		desk, ring, ringX = tallDesk, topRing, ringPitch
	}

	pen.Box(0, 0, float64(t.stage.Width), float64(t.stage.Height), woodColor)
	a.begin(pen.At(float64(t.view.Field.X), float64(t.view.Field.Y)).Scaled(t.view.Scale, t.view.Scale), 0)
	a.draw(desk, given{w: t.width, h: t.height, dye: t.dyes.sky})
	if desk != "" && !t.hasMascot() {
		a.draw(marshmallow, given{})
	}
	for i := 0.5; i*ringPitch < t.height; i++ {
		a.at(i*ringX, i*ringY, 0, 1)
		a.draw(ring, given{})
	}

	air := given{w: t.width, h: t.floor, dye: t.dyes.sky}
	a.draw(sky, air)
	a.pencilStrokes(int(t.stage.Decor.PencilStrokes), air)
	if t.stage.HighContrast {
		a.draw(night, air)
	} else {
		a.draw(sun+farHills, air)
		air.dye = t.dyes.ground
		a.draw(nearHills, air)
	}
	t.paintScoreBar(a)
}

// pencilStrokes scatters faint marks over the sky. They slant one way, as a right hand makes them.
func (a *artist) pencilStrokes(count int, air given) {
	for range count {
		a.at(a.random(0, air.w-36), a.random(30, air.h), a.random(-40, -10), a.random(0.6, 1.5))
		a.draw(pencilStroke, given{})
	}
}
