package controls

import (
	"image"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
)

// Sizes of decoration, in device-independent pixels.
const (
	shadowDrop = 3
	ringWidth  = 3
)

// Layer is something to draw over the game: first a wash over the whole window, which may be
// transparent, then a picture at the place that its bounds give.
type Layer struct {
	Wash    gfx.Color
	Picture *image.RGBA
}

// Paint returns the layers from back to front, or false if they are as they were the last time.
func (c *Controls) Paint() (layers []Layer, changed bool) {
	if !c.stale {
		return nil, false
	}
	c.stale = false
	for _, p := range c.panels {
		layer := Layer{Picture: c.paintPanel(p)}
		if p.Kind == ui.Dialog {
			layer.Wash = backdrop
		}
		layers = append(layers, layer)
	}
	return layers, true
}

func (c *Controls) paintPanel(p *panel) *image.RGBA {
	whole := canvas{image.NewRGBA(p.rect.Inset(-c.px(gap)))} // with room for shadows and rings
	inside := whole
	if p.Kind != ui.Toolbar && p.Kind != ui.Actions {
		c.paintRaised(whole, c.rounded(p.rect), c.style.Paper)
	}
	if p.overflow > 0 {
		inside = whole.clipped(p.rect.Inset(c.px(c.style.border + 2)))
		thumb := scrollThumb(p, c.scrollBar(p))
		thumb.Min.X, thumb.Max.X = thumb.Min.X+c.px(5), thumb.Max.X-c.px(6)
		inside.fillBox(c.rounded(thumb), c.style.Ink.Fade(0.6))
	}
	for _, it := range p.items {
		if rect := p.place(it); rect.Overlaps(inside.Rect) {
			if p.Kind == ui.Actions && it.Kind == ui.Text { // it lies on the picture
				inside.fillBox(c.rounded(rect.Inset(-c.px(gap/2))), c.style.Paper)
				rect.Min.X += c.px(gap / 2)
			}
			c.paintItem(inside, it, rect)
		}
	}
	return whole.RGBA
}

func (c *Controls) paintItem(on canvas, it *item, rect image.Rectangle) {
	switch it.Kind {
	case ui.Button, ui.Option:
		c.paintButton(on, it, rect)
	case ui.Icon:
		c.paintIcon(on, it, rect)
	case ui.Tabs:
		on.fill(rect, c.style.Ink)
	case ui.Field:
		c.paintField(on, it, rect)
	case ui.Slider:
		c.paintSlider(on, it, rect)
	case ui.Copy:
		c.paintFrame(on, c.rounded(rect), c.style.Face)
		on.writeLines(it.face, it.lines, rect.Inset(c.px(textInset)), c.style.Ink)
	case ui.Figure:
		c.paintFigure(on, it, rect)
	case ui.Postcard:
		c.paintPostcard(on, it, rect)
	case ui.Row:
		c.paintRow(on, it, rect)
	case ui.Chart:
		c.paintChart(on, it, rect)
	default:
		ink := c.style.Ink
		if it.Role == ui.Problem {
			ink = c.style.Alert
		}
		on.writeLines(it.face, it.lines, rect, ink)
	}
}

func (c *Controls) rounded(rect image.Rectangle) box { return box{rect, c.px(c.style.radius)} }

func (c *Controls) paintFrame(on canvas, b box, face gfx.Color) {
	on.fillBox(b, c.style.Ink)
	on.fillBox(b.inset(c.px(c.style.border)), face)
}

func (c *Controls) paintRaised(on canvas, b box, face gfx.Color) {
	on.fillBox(box{b.rect.Add(image.Pt(0, c.px(shadowDrop))), b.radius}, c.style.Shadow)
	c.paintFrame(on, b, face)
}

// paintFocus goes under a control. It leaves a line of paper inside the ring, so that the ring shows
// against any picture.
func (c *Controls) paintFocus(on canvas, it *item, around box) {
	if it.ID == c.focus && (c.focusVisible || it.Kind == ui.Field) {
		on.fillBox(around.inset(-c.px(2+ringWidth)), c.style.Focus)
		on.fillBox(around.inset(-c.px(2)), c.style.Paper)
	}
}
