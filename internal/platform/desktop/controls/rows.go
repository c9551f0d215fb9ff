package controls

import (
	"image"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
)

// standingsWidth is in device-independent pixels.
const standingsWidth = 170

// addRow puts a row's buttons at its right end, and wraps its label in the room that its value leaves.
func (c *column) addRow(row *ui.Control, face face, space int) {
	buttons, height := 0, 0
	if len(row.Children) > 0 {
		buttons, height = c.lineWidth(row.Children), c.px(controlHeight)
	}
	width := c.width - buttons
	lines := face.wrap(row.Label, max(width/3, width-c.fonts.bold.width(row.Value)-3*c.px(gap)))
	height = max(height, len(lines)*face.lineHeight())
	it := c.panel.add(row, rectAt(c.left, c.y, width, height))
	it.face, it.lines = face, lines
	c.addInLine(c.panel, row.Children, image.Pt(c.left+width, c.y), buttons)
	c.y += height + space
}

func (c *Controls) paintRow(on canvas, it *item, rect image.Rectangle) {
	ink := c.style.Ink
	if it.Role == ui.Own {
		ink = c.style.OnChosen
		on.fillBox(c.rounded(rect), c.style.Chosen)
	}
	rect.Min.X, rect.Max.X = rect.Min.X+c.px(gap/2), rect.Max.X-c.px(gap)
	on.write(c.fonts.bold, it.Value, rect, gfx.Right, ink)
	rect.Min.Y += (rect.Dy() - len(it.lines)*it.face.lineHeight()) / 2
	on.writeLines(it.face, it.lines, rect, ink)
}

func (c *Controls) layOutStandings(p *panel) {
	space := c.px(gap)
	rows := column{Controls: c, panel: p, left: space, width: c.px(standingsWidth) - 2*space, y: space}
	rows.addText(&ui.Control{Kind: ui.Heading, Label: p.Label}, c.fonts.bold)
	for _, row := range p.Children {
		rows.addRow(row, c.fonts.small, 0)
	}
	p.rect = rectAt(c.window.Dx()-space-c.px(standingsWidth), c.px(controlHeight)+space, c.px(standingsWidth), rows.y+space)
}
