package controls

import (
	"image"
	"slices"
	"strconv"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/ui"
)

// In device-independent pixels.
const (
	thumbSize         = 20 // the side of a slider's handle
	doubleClickSpread = 8
)

const doubleClickMillis = 400

// click is one that did not go to the game.
type click struct {
	at     image.Point
	millis float64
	id     string // of the control that it was on, if any
}

// Click is the left button going down. It flaps unless it is on a control, a panel or a dialog's
// backdrop.
func (c *Controls) Click(at image.Point) {
	dialog := c.dialog()
	p, it := c.under(at)
	this := &click{at: at, millis: c.millis}
	if it != nil {
		this.id = it.ID
	}
	if c.lastClick != nil && c.strays(c.lastClick, this) {
		return
	}
	c.lastClick, c.stale, c.focusVisible = this, c.stale || c.focusVisible, false
	if dialog == nil {
		c.setFocus("") // the next Space must fly, not use the button again
	} else if it != nil {
		c.focus, c.stale = it.ID, true
	}

	switch {
	case it != nil && it.Kind == ui.Slider:
		c.dragSlider(p, it)
		c.drag(at)
	case it != nil && it.Kind == ui.Field:
	case it != nil:
		c.use(it)
	case p != nil && p.overflow > 0 && at.In(c.scrollBar(p)):
		c.dragScrollBar(p)
		c.drag(at)
	case dialog != nil && p == nil:
		if dialog.Role != ui.Guarded && c.typed == "" {
			c.game.Activate(ui.CloseID, "")
		}
	case p == nil || p.Kind != ui.Dialog && p.Kind != ui.Transport:
		c.lastClick = nil
		c.game.Press(app.Input{Device: app.Mouse, X: float64(at.X) / float64(c.window.Dx()), Y: float64(at.Y) / float64(c.window.Dy())}, c.millis)
	}
}

// strays reports whether the second half of a double click would go to something that the first half
// has uncovered.
func (c *Controls) strays(first, second *click) bool {
	spread := image.Rectangle{}.Inset(-c.px(doubleClickSpread))
	return second.millis-first.millis < doubleClickMillis && second.at.Sub(first.at).In(spread) && (second.id != first.id || second.id == "")
}

// Point reports where the mouse is and whether its left button is held. It returns whether the mouse
// is over a control.
func (c *Controls) Point(at image.Point, held bool) bool {
	if !held {
		c.letGo()
	} else if c.drag != nil {
		c.drag(at)
	}
	hover := ""
	if _, it := c.under(at); it != nil {
		hover = it.ID
	}
	if hover != c.hover {
		c.hover, c.stale = hover, true
	}
	return hover != ""
}

// Scroll moves what can scroll by some device-independent pixels, which are positive toward the top.
func (c *Controls) Scroll(distance float64) {
	for _, p := range c.reachable() {
		if p.overflow > 0 && distance != 0 {
			c.scrollTo(p, p.scroll-c.px(distance))
		}
	}
}

// under returns the panel and the control at a point. Either may be nil.
func (c *Controls) under(at image.Point) (*panel, *item) {
	for _, p := range slices.Backward(c.reachable()) {
		if !at.In(p.rect) {
			continue
		}
		for _, it := range p.items {
			if it.ID != "" && at.In(p.place(it)) {
				return p, it
			}
		}
		return p, nil
	}
	return nil, nil
}

func (c *Controls) dragSlider(p *panel, slider *item) {
	thumb, rect := c.px(thumbSize), p.place(slider)
	last := -1
	c.held = slider.ID
	c.game.Hold(c.held, true)
	c.drag = func(at image.Point) {
		if at.X != last {
			last = at.X
			c.seek(slider, (at.X-rect.Min.X-thumb/2)*ui.SliderMax/max(1, rect.Dx()-thumb))
		}
	}
}

func (c *Controls) letGo() {
	if c.held != "" {
		c.game.Hold(c.held, false)
	}
	c.drag, c.held = nil, ""
}

func (c *Controls) seek(slider *item, position int) {
	c.game.Activate(slider.ID, strconv.Itoa(max(0, min(position, ui.SliderMax))))
}

func (c *Controls) dragScrollBar(p *panel) {
	bar := c.scrollBar(p)
	thumb := scrollThumb(p, bar).Dy()
	c.drag = func(at image.Point) {
		c.scrollTo(p, (at.Y-bar.Min.Y-thumb/2)*p.overflow/max(1, bar.Dy()-thumb))
	}
}

// scrollBar returns the strip of a panel's right padding in which the scroll bar runs.
func (c *Controls) scrollBar(p *panel) image.Rectangle {
	inset := c.px(sectionGap)
	return rectAt(p.rect.Max.X-c.px(padding), p.rect.Min.Y+inset, c.px(padding), max(0, p.rect.Dy()-2*inset))
}

func scrollThumb(p *panel, bar image.Rectangle) image.Rectangle {
	whole := p.rect.Dy() + p.overflow
	return rectAt(bar.Min.X, bar.Min.Y+bar.Dy()*p.scroll/whole, bar.Dx(), bar.Dy()*p.rect.Dy()/whole)
}
