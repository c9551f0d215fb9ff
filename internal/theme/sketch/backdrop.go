package sketch

// bakeBackdrop paints all that never moves into one opaque image: the desk, the book, the sky and
// the score bar.
func (t *Theme) bakeBackdrop(a *artist) {
	field, rules := &t.view.Field, &t.stage.Rules
	backdrop, pen := a.sheet.OpaqueImage(t.stage.Width, t.stage.Height)
	t.backdrop = backdrop
	pen.Box(0, 0, float64(t.stage.Width), float64(t.stage.Height), woodColor)

	a.begin(pen, field.X, field.Y)
	a.width, a.height = t.view.Width(), float64(rules.FieldHeight)
	switch {
	case field.X > 0:
		a.draw(wideDesk)
		a.rings(0, 1, a.height, sideRing)
	case field.H < t.stage.Height:
		a.draw(tallDesk)
		a.rings(1, 0, a.width, topRing)
	}

	a.begin(pen, field.X, field.Y)
	a.height = float64(rules.FloorY)
	a.draw(sky)
	a.pencilStrokes(int(t.stage.Look.PencilStrokes))
	if t.stage.HighContrast {
		a.draw(landscape + night)
	} else {
		a.draw(sun + landscape)
	}

	a.begin(pen, field.X, t.view.Y(a.height))
	a.height = float64(rules.FieldHeight - rules.FloorY)
	a.draw(scoreBar)
}

// rings repeats a ring of the binding along an edge that runs in the direction x, y.
func (a *artist) rings(x, y, length float64, ring doodle) {
	const pitch = 40
	for along := pitch / 2.0; along < length; along += pitch {
		a.at(x*along, y*along, 0, 1)
		a.draw(ring)
	}
}

// pencilStrokes scatters faint marks over the sky, most of them slanting one way, as a right hand
// makes them.
func (a *artist) pencilStrokes(count int) {
	for range count {
		length := a.random(10, 34)
		rise := length * a.random(0.3, 0.6)
		x, y := a.random(0, a.width-length), a.random(rise, a.height)
		a.pen.Move(x, y)
		a.pen.Curve(x+0.4*length, y-0.6*rise, x+length, y-rise)
		a.pen.Stroke(pencilColor.Fade(a.random(0.08, 0.24)), a.random(0.6, 1.2))
	}
}
