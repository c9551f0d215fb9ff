package controls

import (
	"image"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/sim"
)

func (c *Controls) colorsOf(it *item) (face, ink gfx.Color) {
	switch {
	case it.Role == ui.Main || it.Role == ui.Chosen:
		return c.style.Chosen, c.style.OnChosen
	case it.ID == c.hover:
		return c.style.Face.Mix(c.style.Chosen, 0.2), c.style.Ink
	}
	return c.style.Face, c.style.Ink
}

func (c *Controls) paintButton(on canvas, it *item, rect image.Rectangle) {
	face, ink := c.colorsOf(it)
	shape := c.rounded(rect)
	if it.tab {
		// A tab stands on the rule below it: its lower corners are cut off.
		on = on.clipped(image.Rectangle{on.Rect.Min, image.Pt(on.Rect.Max.X, rect.Max.Y)})
		shape.rect.Max.Y += c.px(controlHeight)
	}
	c.paintFocus(on, it, shape)
	if !it.tab || it.Role == ui.Chosen || it.ID == c.hover {
		c.paintRaised(on, shape, face)
	}

	if _, pictured := sim.GameNamed(it.Value); pictured {
		frame := rect.Inset(c.px(gap))
		frame.Max.Y = frame.Min.Y + c.px(posterHeight)
		on.paste(c.poster(it.Control, frame.Size()), frame)
		rect.Min.Y, rect.Max.Y = frame.Max.Y-c.px(2), frame.Max.Y+c.px(controlHeight-gap)
		c.paintNote(on, it, image.Pt(frame.Min.X, rect.Max.Y-c.px(2)), frame.Dx(), ink)
	}
	rect = rect.Inset(c.px(c.style.border + 2))
	on.write(c.fonts.bold, it.Label, rect, gfx.Center, ink)
	if it.Role == ui.Chosen { // so that the choice is not shown by colour alone
		width, middle := min(c.fonts.bold.width(it.Label), rect.Dx()), centre(rect)
		on.fill(rectAt(middle.X-width/2, middle.Y+c.px(9), width, c.px(2)), ink)
	}
}

func (c *Controls) paintNote(on canvas, it *item, at image.Point, width int, ink gfx.Color) {
	if note := it.Part(ui.Text); note != nil {
		small := c.fonts.small
		for i, line := range small.wrap(note.Label, width) {
			on.write(small, line, rectAt(at.X, at.Y+i*small.lineHeight(), width, small.lineHeight()), gfx.Center, ink)
		}
	}
}

// paintIcon makes it look smaller than the area that takes its click.
func (c *Controls) paintIcon(on canvas, it *item, rect image.Rectangle) {
	face, ink := c.colorsOf(it)
	shape := box{rect: rect.Inset(c.px(4))}
	if c.style.radius > 0 {
		shape.radius = shape.rect.Dx() / 2
	}
	c.paintFocus(on, it, shape)
	c.paintFrame(on, shape, face)
	on.paste(icon(it.Value, c.scale, ink), rect)
}

func (c *Controls) paintField(on canvas, it *item, rect image.Rectangle) {
	c.paintFocus(on, it, c.rounded(rect))
	c.paintFrame(on, c.rounded(rect), c.style.Face)
	inside := rect.Inset(c.px(textInset))
	shown := c.fonts.code.fitEnd(c.typed, inside.Dx())
	on.write(c.fonts.code, shown, inside, gfx.Left, c.style.Ink)
	if it.ID == c.focus {
		on.fill(rectAt(inside.Min.X+c.fonts.code.width(shown), inside.Min.Y, c.px(2), inside.Dy()), c.style.Ink)
	}
}

func (c *Controls) paintSlider(on canvas, it *item, rect image.Rectangle) {
	size, middle := c.px(thumbSize), centre(rect).Y
	thumb := c.rounded(rectAt(rect.Min.X+(rect.Dx()-size)*c.position/ui.SliderMax, middle-size/2, size, size))
	track := rectAt(rect.Min.X, middle-c.px(5), rect.Dx(), c.px(10))
	c.paintFrame(on, c.rounded(track), c.style.Face)
	track.Max.X = thumb.rect.Max.X
	on.fillBox(c.rounded(track), c.style.Ink)
	c.paintFocus(on, it, thumb)
	c.paintFrame(on, thumb, c.style.Chosen)
}
