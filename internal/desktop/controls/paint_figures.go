package controls

import (
	"image"
	"strconv"

	"example.com/flappy/internal/gfx"
)

// widestBar is in device-independent pixels.
const widestBar = 30

func (c *Controls) paintFigure(on canvas, it *item, rect image.Rectangle) {
	number, name := rect, rect
	number.Max.Y = rect.Max.Y - lineHeight(c.fonts.small)
	name.Min.Y = number.Max.Y
	on.write(c.fonts.title, it.Value, number, gfx.Center, c.style.ink)
	on.write(c.fonts.small, it.Label, name, gfx.Center, c.style.ink)
}

// paintChart writes a number over each bar that is wide enough for it, and always over the tallest.
func (c *Controls) paintChart(on canvas, it *item, rect image.Rectangle) {
	values, greatest := make([]int, len(it.Children)), 1
	for i, child := range it.Children {
		values[i], _ = strconv.Atoi(child.Value) // anything else is a bar of no height
		greatest = max(greatest, values[i])
	}
	floor, label, least := rect.Max.Y-c.px(c.style.border), lineHeight(c.fonts.small), c.px(2)
	pitch := min(c.px(widestBar), rect.Dx()/max(len(values), 1))
	on.fill(rectAt(rect.Min.X, floor, rect.Dx(), rect.Max.Y-floor), c.style.ink)

	for i, value := range values {
		height := least + (floor-rect.Min.Y-label-least)*value/greatest
		bar := rectAt(rect.Min.X+i*pitch, floor-height, pitch-least, height)
		on.fill(bar, c.style.bar)
		if number := it.Children[i].Value; value == greatest || widthOf(c.fonts.small, number) < pitch {
			on.write(c.fonts.small, number, rectAt(bar.Min.X, bar.Min.Y-label, bar.Dx(), label), gfx.Center, c.style.ink)
		}
	}
}
