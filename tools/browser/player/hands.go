package player

import (
	_ "embed"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/tools/testenv"
)

// Key presses and releases keys, one after another.
func (p *Player) Key(keys ...input.Key) {
	p.t.Helper()
	for _, key := range keys {
		testenv.Check(p.t, p.Keyboard.Type(key))
		p.Settle()
	}
}

// Space presses and releases the space bar.
func (p *Player) Space() { p.t.Helper(); p.Key(input.Space) }

// Tap presses the picture, away from every control, with a finger or the mouse.
func (p *Player) Tap() {
	p.t.Helper()
	p.TapAt(20, float64(p.screen.Height)*0.45)
}

// TapAt presses a point, with a finger or the mouse.
func (p *Player) TapAt(x, y float64) {
	p.t.Helper()
	if p.screen.Touch {
		p.Do(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchStart, TouchPoints: []*proto.InputTouchPoint{{X: x, Y: y}}})
		p.Do(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}})
	} else {
		testenv.Check(p.t, p.Mouse.MoveTo(proto.Point{X: x, Y: y}))
		testenv.Check(p.t, p.Mouse.Click(proto.InputMouseButtonLeft, 1))
	}
	p.Settle()
}

// Control returns the JavaScript for the element of the control with an ID.
func Control(id string) string { return "document.querySelector('[data-id=\"" + id + "\"]')" }

// Use presses controls, one after another, each once it is there.
func (p *Player) Use(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.press(Control(id))
	}
}

// Enter types into a field, in place of what it holds, and sends it with its button.
func (p *Player) Enter(id, text string) {
	p.t.Helper()
	p.press(Control(id) + "?.querySelector('input')")
	p.Run("document.activeElement.select()")
	testenv.Check(p.t, p.InsertText(text))
	p.press(Control(id) + ".querySelector('button')")
}

//go:embed aim.js
var aimScript string

// press presses an element, and aims again if the page moved it away first.
func (p *Player) press(element string) {
	p.t.Helper()
	const attempts = 10
	for range attempts {
		p.Await(element)
		point := Value[[2]float64](p, "((element) => {"+aimScript+"return aimAt(element) })("+element+")")
		p.TapAt(point[0], point[1])
		p.Await("window.aim.outcome") // a touch becomes a click a moment later
		if Value[string](p, "window.aim?.outcome") != "missed" {
			p.Settle()
			return
		}
	}
	p.t.Fatalf("%s moved away from %d presses", element, attempts)
}
