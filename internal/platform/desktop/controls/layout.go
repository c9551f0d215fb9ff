package controls

import (
	"image"
	"slices"

	"example.com/flappy/internal/game/ui"
)

// Lengths of the layout, in device-independent pixels.
const (
	controlHeight = 44
	gap           = 8  // between controls, and from the window's edge
	padding       = 16 // inside a dialog
	textInset     = 11 // inside a field
	labelPadding  = 16 // on each side of a button's label

	dialogWidth    = 440
	menuHeight     = 640 // of its tallest page
	noticesWidth   = 560
	transportWidth = 560
	shortestSlider = 120
	shortWindow    = 520 // below this height, an aside would cover the caption
)

// layOut turns the screen into panels. They keep their scroll positions.
func (c *Controls) layOut() {
	c.style = styleFor(c.screen)
	c.fonts = c.style.family.at(c.scale)

	before := c.panels
	c.panels, c.stale = nil, true
	for _, part := range c.screen.Root.Children {
		p := &panel{Control: part}
		switch part.Kind {
		case ui.Toolbar:
			c.layOutToolbar(p)
		case ui.Actions:
			c.layOutActions(p)
		case ui.Transport:
			c.layOutTransport(p)
		case ui.Standings:
			c.layOutStandings(p)
		case ui.Notices:
			c.layOutNotices(p)
		case ui.Dialog:
			c.layOutDialog(p)
		default:
			continue
		}
		if i := slices.IndexFunc(before, func(old *panel) bool { return old.Kind == p.Kind }); i >= 0 {
			c.scrollTo(p, before[i].scroll)
		}
		c.panels = append(c.panels, p)
	}
}

func (c *Controls) layOutToolbar(p *panel) {
	side, margin := c.px(controlHeight), c.px(gap/2) // an icon has the other half in itself
	width := 0
	button := p.Part(ui.Button)
	if button != nil {
		width = max(side, min(c.naturalWidth(button), c.window.Dx()-2*margin-(len(p.Children)-1)*side))
	}
	beforeIcons := rectAt(0, 0, width, side)
	icons := slices.DeleteFunc(slices.Clone(p.Children), isKind(ui.Button))
	width += len(icons) * side
	for i, icon := range icons {
		p.add(icon, rectAt(width-(i+1)*side, 0, side, side))
	}
	if button != nil {
		p.add(button, beforeIcons)
	}
	p.rect = rectAt(c.window.Dx()-margin-width, margin, width, side)
}

// layOutActions centres the buttons in a line, and each text below them.
func (c *Controls) layOutActions(p *panel) {
	space, room := c.px(gap), c.window.Dx()-2*c.px(gap)
	buttons := slices.DeleteFunc(slices.Clone(p.Children), isKind(ui.Text))
	c.addInLine(p, buttons, image.Pt(max(0, room-c.lineWidth(buttons))/2, 0), room)
	height := c.px(controlHeight)
	for _, text := range p.Children {
		if text.Kind != ui.Text || text.Role == ui.Aside && c.window.Dy() < c.px(shortWindow) {
			continue
		}
		face := c.fonts.body
		width := min(face.width(text.Label)+space, room-2*space)
		lines := face.wrap(text.Label, width)
		it := p.add(text, rectAt((room-width)/2, height+2*space, width, len(lines)*face.lineHeight()))
		it.face, it.lines, height = face, lines, it.rect.Max.Y
	}
	p.rect = rectAt(space, min(int(c.screen.ActionsTop), c.window.Dy()-height-space), room, height)
}

// layOutTransport gives the slider the room that the buttons leave, or else a line of its own.
func (c *Controls) layOutTransport(p *panel) {
	space, line := c.px(gap), c.px(controlHeight)
	width := min(c.px(transportWidth), c.window.Dx()-2*space)
	room, height := width-2*space, line+2*space
	spare := room - c.lineWidth(p.Children)

	if slider := slices.IndexFunc(p.Children, isKind(ui.Slider)); slider >= 0 && spare < c.px(shortestSlider) {
		p.add(p.Children[slider], rectAt(space, space, room, line))
		buttons := slices.Delete(slices.Clone(p.Children), slider, slider+1)
		c.addInLine(p, buttons, image.Pt(space+max(0, room-c.lineWidth(buttons))/2, line+space), room)
		height += line
	} else {
		c.addInLine(p, p.Children, image.Pt(space, space), room)
	}
	p.rect = rectAt((c.window.Dx()-width)/2, c.window.Dy()-space-height, width, height)
}

// layOutNotices makes the panel no wider than its texts, below the toolbar.
func (c *Controls) layOutNotices(p *panel) {
	space, button := c.px(gap), c.px(controlHeight)
	width := 0
	for _, child := range p.Children {
		width = max(width, c.fonts.body.width(child.Label)+5*space+button)
	}
	width = min(width, c.px(noticesWidth), c.window.Dx()-2*space)

	texts := column{Controls: c, panel: p, left: 2 * space, width: width - 4*space - button, y: 2 * space}
	for _, child := range p.Children {
		if child.Kind == ui.Icon {
			p.add(child, rectAt(width-space-button, space/2, button, button))
		} else {
			texts.add(child)
		}
	}
	p.fit((c.window.Dx()-width)/2, button+space, width, max(texts.y+space/2, button+space), c.window.Dy()/2)
}

func (c *Controls) layOutDialog(p *panel) {
	space, inset := c.px(gap), c.px(padding)
	width := min(c.px(dialogWidth), c.window.Dx()-2*space)
	content := column{Controls: c, panel: p, left: inset, width: width - 2*inset, y: inset - space}
	for _, child := range p.Children {
		if child.ID == ui.CloseID {
			content.addTitle(p.Label, child)
		} else {
			content.add(child)
		}
	}

	height := content.y + space/2 + c.px(shadowDrop)
	centred := height
	if slices.ContainsFunc(p.Children, isKind(ui.Tabs)) {
		centred = c.px(menuHeight) // so that the tabs stay under the pointer from page to page
	}
	top := max(space, (c.window.Dy()-centred)/2)
	p.fit((c.window.Dx()-width)/2, top, width, height, c.window.Dy()-top-space)
}

// fit places a panel, which scrolls if its items are taller than the room.
func (p *panel) fit(left, top, width, height, room int) {
	room = max(room, 1)
	p.rect, p.overflow = rectAt(left, top, width, min(height, room)), max(0, height-room)
}

// addInLine puts controls side by side, and returns the width of them all. A slider takes what is left
// of the room, and buttons shrink if there is too little.
func (c *Controls) addInLine(p *panel, controls []*ui.Control, at image.Point, room int) int {
	spare, buttons := room-c.lineWidth(controls), 0
	for _, control := range controls {
		if control.Kind != ui.Icon {
			buttons += c.naturalWidth(control)
		}
	}
	x := at.X
	for _, control := range controls {
		width := c.naturalWidth(control)
		if control.Kind == ui.Slider {
			width = spare
		} else if control.Kind != ui.Icon && spare < 0 {
			width = width * (buttons + spare) / buttons
		}
		p.add(control, rectAt(x, at.Y, width, c.px(controlHeight)))
		x += width + c.px(gap)
	}
	return x - at.X - c.px(gap)
}

// lineWidth returns the room that controls need side by side.
func (c *Controls) lineWidth(controls []*ui.Control) int {
	width := -c.px(gap)
	for _, control := range controls {
		width += c.naturalWidth(control) + c.px(gap)
	}
	return width
}

func (c *Controls) naturalWidth(control *ui.Control) int {
	switch control.Kind {
	case ui.Slider:
		return 0
	case ui.Icon:
		return c.px(controlHeight)
	case ui.Figure:
		return max(c.fonts.small.width(control.Label), c.fonts.title.width(control.Value)) + c.px(gap)
	case ui.Postcard:
		return max(c.fonts.small.width(control.Label), c.px(postcardHeight))
	case ui.Option:
		return c.fonts.bold.width(control.Label) + c.px(labelPadding)
	}
	return c.fonts.bold.width(control.Label) + 2*c.px(labelPadding)
}

func isKind(kind ui.Kind) func(*ui.Control) bool {
	return func(control *ui.Control) bool { return control.Kind == kind }
}
