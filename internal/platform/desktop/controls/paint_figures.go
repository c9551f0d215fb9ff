package controls

import (
	"image"
	"strconv"

	"example.com/flappy/internal/look/gfx"
)

// widestBar is in device-independent pixels.
const widestBar = 30

func (c *Controls) paintFigure(on canvas, it *item, rect image.Rectangle) {
	number, name := rect, rect
	number.Max.Y = rect.Max.Y - c.fonts.small.lineHeight()
	name.Min.Y = number.Max.Y
	on.write(c.fonts.title, it.Value, number, gfx.Center, c.style.Ink)
	on.write(c.fonts.small, it.Label, name, gfx.Center, c.style.Ink)
}

// paintChart writes a number over each bar that is wide enough for it, and always over the tallest.
func (c *Controls) paintChart(on canvas, it *item, rect image.Rectangle) {
	values, greatest := make([]int, len(it.Children)), 1
	for i, child := range it.Children {
		values[i], _ = strconv.Atoi(child.Value) // anything else is a bar of no height
		greatest = max(greatest, values[i])
	}
	floor, label, least := rect.Max.Y-c.px(c.style.border), c.fonts.small.lineHeight(), c.px(2)
	pitch := min(c.px(widestBar), rect.Dx()/max(len(values), 1))
	on.fill(rectAt(rect.Min.X, floor, rect.Dx(), rect.Max.Y-floor), c.style.Ink)

	for i, value := range values {
		height := least + (floor-rect.Min.Y-label-least)*value/greatest
		bar := rectAt(rect.Min.X+i*pitch, floor-height, pitch-least, height)
		on.fill(bar, c.style.Bar)
		if number := it.Children[i].Value; value == greatest || c.fonts.small.width(number) < pitch {
			width := c.fonts.small.width(number)
			on.write(c.fonts.small, number, rectAt(centre(bar).X-width/2, bar.Min.Y-label, width, label), gfx.Center, c.style.Ink)
		}
	}
}
