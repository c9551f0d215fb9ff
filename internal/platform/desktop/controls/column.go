package controls

import (
	"slices"
	"strings"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// Heights of things in a dialog, in device-independent pixels.
const (
	sectionGap     = 12
	posterHeight   = 120
	postcardHeight = 104
	figureHeight   = 52
	chartHeight    = 112
)

// noteLines is the room for a note under a game's name.
const noteLines = 2

// mostCopyLines holds the code of a run of some minutes. Nobody would copy a longer one by eye.
const mostCopyLines = 8

// column lays out a panel's items from top to bottom.
type column struct {
	*Controls
	panel       *panel
	left, width int
	y           int // where the next item goes
}

func (c *column) add(control *ui.Control) {
	switch control.Kind {
	case ui.Tabs:
		first := len(c.panel.items)
		c.addGrid(control.Children)
		for _, it := range c.panel.items[first:] {
			it.tab = true
		}
		c.addBlock(control, c.px(c.style.border)) // the rule that they stand on
	case ui.Group:
		c.addLabel(control.Label)
		c.addGrid(control.Children)
	case ui.Select:
		c.addLabel(control.Label)
		c.addSelect(control)
	case ui.Heading:
		c.addText(control, c.fonts.heading)
	case ui.Text:
		c.addText(control, c.fonts.body)
	case ui.Field:
		c.addLabel(control.Label)
		c.addField(control)
	case ui.Copy:
		c.addLabel(control.Label)
		c.addCopy(control)
	case ui.Row:
		c.addRow(control, c.fonts.body, -c.px(gap))
	case ui.Chart:
		c.addLabel(control.Label)
		c.addBlock(control, c.px(chartHeight))
	default:
		c.addGrid([]*ui.Control{control})
	}
	c.y += c.px(sectionGap)
}

// addBlock adds an item of the column's full width.
func (c *column) addBlock(control *ui.Control, height int) *item {
	it := c.panel.add(control, rectAt(c.left, c.y, c.width, height))
	c.y += height
	return it
}

func (c *column) addText(control *ui.Control, face face) {
	lines := face.wrap(control.Label, c.width)
	it := c.addBlock(control, len(lines)*face.lineHeight())
	it.face, it.lines = face, lines
}

func (c *column) addLabel(label string) {
	if label != "" {
		c.addText(&ui.Control{Kind: ui.Text, Label: label}, c.fonts.body)
		c.y += c.px(gap) / 2
	}
}

func (c *column) addTitle(title string, closer *ui.Control) {
	button := c.px(controlHeight)
	c.panel.add(closer, rectAt(c.left+c.width-button+c.px(gap/2), c.y, button, button))
	beside := *c
	beside.width, beside.y = c.width-button, c.y+(button-c.fonts.title.lineHeight())/2
	beside.addText(&ui.Control{Kind: ui.Heading, Label: title}, c.fonts.title)
	c.y = max(beside.y, c.y+button) + c.px(gap/2)
}

// addGrid gives controls equal widths, in as few rows as their labels allow.
func (c *column) addGrid(controls []*ui.Control) {
	if len(controls) == 0 {
		return
	}
	space, widest, height := c.px(gap), 1, 0
	for _, control := range controls {
		widest, height = max(widest, c.naturalWidth(control)), max(height, c.heightOf(control))
	}
	rows := divideUp(len(controls), max(1, (c.width+space)/(widest+space)))
	columns := divideUp(len(controls), rows)
	edge := func(column int) int { return c.left + column*(c.width+space)/columns }
	for i, control := range controls {
		left, right := edge(i%columns), edge(i%columns+1)-space
		c.panel.add(control, rectAt(left, c.y+i/columns*(height+space), right-left, height))
	}
	c.y += rows*(height+space) - space
}

func (c *column) heightOf(control *ui.Control) int {
	if control.Kind == ui.Figure {
		return c.px(figureHeight)
	}
	if control.Kind == ui.Postcard {
		return c.px(postcardHeight+gap) + c.fonts.small.lineHeight()
	}
	if _, pictured := sim.GameNamed(control.Value); pictured {
		return c.px(posterHeight+controlHeight) + noteLines*c.fonts.small.lineHeight()
	}
	return c.px(controlHeight)
}

// addSelect adds a button that shows the chosen option. Using it puts all the options in its place,
// until one is chosen.
func (c *column) addSelect(list *ui.Control) {
	chosen := list.Children[max(0, slices.IndexFunc(list.Children, func(option *ui.Control) bool { return option.Role == ui.Chosen }))]
	if c.unfolded != list.ID {
		button := &ui.Control{Kind: ui.Button, ID: list.ID, Label: chosen.Label + "  ›"}
		c.addBlock(button, c.px(controlHeight)).use = func() { c.unfold(list.ID, chosen.ID) }
		return
	}
	first := len(c.panel.items)
	c.addGrid(list.Children)
	for _, option := range c.panel.items[first:] {
		option.use = func() {
			c.game.Activate(option.ID, "")
			c.unfold("", list.ID)
		}
	}
}

// unfold shows the options of one [ui.Select], or of none, and moves the focus.
func (c *Controls) unfold(list, focus string) {
	c.unfolded = list
	c.layOut()
	c.setFocus(focus)
}

// addField adds a Paste button of the desktop's own, for players with only a mouse or a gamepad.
func (c *column) addField(field *ui.Control) {
	var buttons []*item
	button := func(id, label string, use func()) {
		buttons = append(buttons, &item{Control: &ui.Control{Kind: ui.Button, ID: field.ID + id, Label: label}, use: use})
	}
	if c.platform.CanPaste() {
		button("-clipboard", c.platform.Words().Text("desktop.paste"), c.platform.Paste)
	}
	for _, sender := range field.Children {
		button("-send", sender.Label, func() { c.send(field) })
	}

	right, height := c.left+c.width, c.px(controlHeight)
	for i := len(buttons) - 1; i >= 0; i-- {
		width := c.naturalWidth(buttons[i].Control)
		buttons[i].rect = rectAt(right-width, c.y, width, height)
		right -= width + c.px(gap)
	}
	c.panel.add(field, rectAt(c.left, c.y, right-c.left, height))
	c.panel.items = append(c.panel.items, buttons...)
	c.y += height
}

func (c *column) addCopy(control *ui.Control) {
	inset := c.px(textInset)
	var lines []string
	for rest := control.Value; rest != ""; {
		if len(lines) == mostCopyLines {
			lines = append(lines, "…")
			break
		}
		line, _, _ := strings.Cut(rest, "\n")
		line = c.fonts.code.fitStart(line, c.width-2*inset)
		lines, rest = append(lines, line), strings.TrimPrefix(rest[len(line):], "\n")
	}
	it := c.addBlock(control, len(lines)*c.fonts.code.lineHeight()+2*inset)
	it.face, it.lines = c.fonts.code, lines
	if first := slices.IndexFunc(c.panel.Children, isKind(ui.Copy)); c.copyNote != "" && c.panel.Children[first] == control {
		c.y += inset / 2
		c.addText(&ui.Control{Kind: ui.Text, Label: c.copyNote}, c.fonts.body)
	}
}

func divideUp(a, b int) int { return (a + b - 1) / b }
