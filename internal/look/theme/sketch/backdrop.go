package sketch

import "example.com/flappy/internal/look/gfx"

// paintBackdrop paints all that never moves into one opaque image: the desk, the book, its first
// page and the score bar.
func (t *Theme) paintBackdrop(pen gfx.Pen, a *artist) {
	var desk, ring doodle
	var ringX, ringY float64 // from one ring of the binding to the next
	switch {
	case t.view.Field.X > 0:
		desk, ring, ringY = wideDesk, sideRing, ringPitch
	case t.boundAtTop():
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

	for coat := range coats {
		t.paintCoat(a, places[0], &t.dyes, coat)
	}
	t.paintScoreBar(a)
}

// boundAtTop reports whether the book's rings are above the page, as they are in a tall window.
func (t *Theme) boundAtTop() bool { return t.view.Field.X == 0 && t.view.Field.H < t.stage.Height }
