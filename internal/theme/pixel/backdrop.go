package pixel

// bakeBackdrop paints all that never moves: the sky and the mountains across the window, the deep
// earth below the field, and the still landscape beside it.
func (t *Theme) bakeBackdrop(b *brush) {
	field, unit := &t.view.Field, t.unit
	b.start(&t.backdrop, t.stage.Width, t.stage.Height, true)
	width, side := float64(field.W)/unit, float64(t.stage.Width-field.W-field.X)/unit
	rows := int(float64(max(t.floor, t.stage.Height-t.floor))/unit) + 1

	b.aim(field.X, t.floor, unit, unit)
	b.paint(horizon, -side, width+side, rows)
	b.paint(sides, -side, 0, rows)
	b.paint(sides, width, width+side, rows)

	// The trunks hide where pipes appear, and where scenery that moves meets scenery that does not.
	b.aim(field.X, t.floor, -unit, unit)
	b.paint(leftTree, 0, side, rows)
	b.aim(field.Right(), t.floor, unit, unit)
	b.paint(rightTree, 0, side, rows)

	b.aim(0, field.Bottom(), unit, unit)
	b.paint(depths, 0, width+2*side, int(float64(t.stage.Height-field.H)/unit)+1)
}
