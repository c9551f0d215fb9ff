package controls

import (
	"image"

	"example.com/flappy/internal/game/ui"
)

// panel is a part of the screen, laid out.
type panel struct {
	*ui.Control
	rect     image.Rectangle
	items    []*item // in the order of the Tab key
	overflow int     // how much taller than rect the items are
	scroll   int     // from 0 to overflow
}

// item is one thing to paint. Those with an ID can take the focus.
type item struct {
	*ui.Control
	rect  image.Rectangle // from the panel's top left, before scrolling
	face  face
	lines []string // of a wrapped text
	tab   bool
	use   func() // in place of the app's action, for a button that the desktop adds
}

func (p *panel) add(control *ui.Control, rect image.Rectangle) *item {
	p.items = append(p.items, &item{Control: control, rect: rect})
	return p.items[len(p.items)-1]
}

// place returns where an item is in the window. It may be scrolled out of the panel.
func (p *panel) place(it *item) image.Rectangle {
	return it.rect.Add(p.rect.Min).Sub(image.Pt(0, p.scroll))
}

func (c *Controls) scrollTo(p *panel, scroll int) {
	p.scroll, c.stale = max(0, min(scroll, p.overflow)), true
}

// dialog returns the dialog's panel, or nil.
func (c *Controls) dialog() *panel {
	if last := len(c.panels) - 1; last >= 0 && c.panels[last].Kind == ui.Dialog {
		return c.panels[last]
	}
	return nil
}

// reachable returns the panels that take input: a dialog shuts out the rest.
func (c *Controls) reachable() []*panel {
	if c.dialog() != nil {
		return c.panels[len(c.panels)-1:]
	}
	return c.panels
}

// targets yields the controls that can be used now, in the order of the Tab key.
func (c *Controls) targets(yield func(*panel, *item) bool) {
	for _, p := range c.reachable() {
		for _, it := range p.items {
			if it.ID != "" && !yield(p, it) {
				return
			}
		}
	}
}

// find returns the control with an ID if it can be used now, or else nils.
func (c *Controls) find(id string) (*panel, *item) {
	for p, it := range c.targets {
		if it.ID == id {
			return p, it
		}
	}
	return nil, nil
}

func rectAt(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+max(width, 0), y+height)}
}
