package pixel

import "example.com/flappy/internal/gfx"

// pageX returns the device column of an x on the overlay's page.
func (t *Theme) pageX(x float64) int32 {
	return t.view.Field.X + t.view.Field.W/2 + gfx.Round(x*t.page)
}

// pageY returns the device row of a y on the overlay's page.
func (t *Theme) pageY(y float64) int32 { return t.view.Field.Y + gfx.Round(y*t.page) }

// put draws one picture of a set on the page.
func (t *Theme) put(list *gfx.List, set, picture int, x, y float64) {
	list.Draw(&t.sets[set].sprites[picture], t.pageX(x), t.pageY(y))
}

// write centres a text on the page, in the font's tight copy if it is wider than the result panel.
func (t *Theme) write(list *gfx.List, set int, text string, y float64) {
	const room = 400
	font := &t.sets[set].font
	if float64(font.Width(text)) > room*t.page {
		font = &t.sets[set+1].font
	}
	font.Write(list, text, t.pageX(0), t.pageY(y), gfx.Center, 0)
}

// writeBest centres the best score and its label on x.
func (t *Theme) writeBest(list *gfx.List, best int, x, y float64) {
	const labelEnd, halfDigit = 28, 7.5 // where the label ends before one digit, and how it makes room for more
	x += labelEnd
	for rest := best; rest > 9; rest /= 10 {
		x -= halfDigit
	}
	font, column, row := &t.sets[smallFont].font, t.pageX(x), t.pageY(y)
	font.Write(list, "BEST ", column, row, gfx.Right, 0)
	font.WriteNumber(list, best, column, row, gfx.Left, 0)
}
