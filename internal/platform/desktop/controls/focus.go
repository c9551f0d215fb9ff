package controls

import (
	"image"
	"math"
	"slices"

	"example.com/flappy/internal/game/ui"
)

// Steps of an arrow key.
const (
	sliderStep = ui.SliderMax / 20
	scrollStep = 64 // device-independent pixels
)

func (c *Controls) setFocus(id string) {
	if id == c.focus {
		return
	}
	c.focus, c.stale = id, true
	if p, it := c.find(id); it != nil {
		margin := c.px(2 * padding) // shows the label above a control
		c.scrollTo(p, max(it.rect.Max.Y+margin-p.rect.Dy(), min(p.scroll, it.rect.Min.Y-margin)))
	}
}

// settleFocus follows a change of screen. A dialog always has the focus; otherwise it goes back to
// the game as soon as its control has gone or a run is under way.
func (c *Controls) settleFocus() {
	if _, focused := c.find(c.focus); focused != nil && !c.screen.InFlight {
		return
	}
	c.focus = ""
	if c.dialog() == nil {
		return
	}
	c.focus = ui.CloseID
	for _, it := range c.targets {
		if it.Role == ui.Main || it.Role == ui.Chosen || it.Kind == ui.Field {
			c.setFocus(it.ID)
			return
		}
	}
}

// moveFocus takes Left and Right through the controls in order, so that a d-pad reaches them all
// whatever the layout, and Up and Down to the nearest in another row.
func (c *Controls) moveFocus(command Command) {
	c.focusVisible, c.stale = true, true
	direction := 1
	if command == Up || command == PadUp || command == Left || command == Previous {
		direction = -1
	}
	p, focused := c.find(c.focus)
	across := command == Left || command == Right
	switch {
	case command == Next || command == Previous:
		c.stepFocus(direction)
	case focused == nil:
		c.enterControls(direction)
	case focused.Kind == ui.Slider && across:
		c.seek(focused, c.position+direction*sliderStep)
	case focused.Kind == ui.Slider || across:
		c.stepFocus(direction)
	default:
		c.changeRow(p, focused, direction)
	}
}

// stepFocus goes round the controls. Outside a dialog, the game is one of the stops.
func (c *Controls) stepFocus(direction int) {
	var stops []string
	if c.dialog() == nil {
		stops = append(stops, "")
	}
	for _, it := range c.targets {
		stops = append(stops, it.ID)
	}
	c.setFocus(stops[(slices.Index(stops, c.focus)+direction+len(stops))%len(stops)])
}

// enterControls prefers the buttons of a result or a replay to the toolbar, unless it is told to go
// up or left.
func (c *Controls) enterControls(direction int) {
	for p, it := range c.targets {
		if direction > 0 && (p.Kind == ui.Actions || p.Kind == ui.Transport) {
			c.setFocus(it.ID)
			return
		}
	}
	c.stepFocus(1)
}

// changeRow scrolls where there is no control to go to, so that a page of figures can be read.
func (c *Controls) changeRow(p *panel, focused *item, direction int) {
	from := p.place(focused)
	nearest, least := "", math.MaxInt
	for other, it := range c.targets {
		to := other.place(it)
		apart := to.Min.Y - from.Max.Y
		if direction < 0 {
			apart = from.Min.Y - to.Max.Y
		}
		aside := centre(to).X - centre(from).X
		// Any control in a nearer row wins over all those in a farther one.
		if distance := apart*c.window.Dx() + max(aside, -aside); apart >= 0 && distance < least {
			nearest, least = it.ID, distance
		}
	}
	if nearest == "" || direction < 0 && from.Min.Y < p.rect.Min.Y {
		c.scrollTo(p, p.scroll+direction*c.px(scrollStep))
	} else {
		c.setFocus(nearest)
	}
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
