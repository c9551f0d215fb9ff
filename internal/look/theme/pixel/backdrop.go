package pixel

import "example.com/flappy/internal/look/gfx"

// bakeBackdrop paints all that never moves: the sky and the mountains, and the deep earth below the field.
func (t *Theme) bakeBackdrop(sheet *gfx.Sheet) {
	field, unit := &t.view.Field, t.unit
	t.backdrop, _ = sheet.OpaqueImage(t.stage.Width, t.stage.Height)
	width, side := float64(field.W)/unit, float64(t.view.X(0))/unit
	rows := int(float64(max(t.floor, t.stage.Height-t.floor))/unit) + 1

	sheet.Later(func(image gfx.Pen) {
		t.paint(aim(image, t.view.X(0), t.floor, unit, unit), horizon, -side, width-side, rows)
		t.paint(aim(image, 0, field.Bottom(), unit, unit), depths, 0, width, int(float64(t.stage.Height-field.H)/unit)+1)
	})
}
