package desktop

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/platform/desktop/controls"
)

var padCommands = map[ebiten.StandardGamepadButton]controls.Command{
	ebiten.StandardGamepadButtonRightBottom:      controls.Use,  // A
	ebiten.StandardGamepadButtonRightRight:       controls.Back, // B
	ebiten.StandardGamepadButtonRightLeft:        controls.Flap, // X
	ebiten.StandardGamepadButtonRightTop:         controls.Flap, // Y
	ebiten.StandardGamepadButtonFrontTopLeft:     controls.Flap,
	ebiten.StandardGamepadButtonFrontTopRight:    controls.Flap,
	ebiten.StandardGamepadButtonFrontBottomLeft:  controls.Flap,
	ebiten.StandardGamepadButtonFrontBottomRight: controls.Flap,
	ebiten.StandardGamepadButtonCenterRight:      controls.Menu,  // Start
	ebiten.StandardGamepadButtonCenterLeft:       controls.Pause, // Select
	ebiten.StandardGamepadButtonLeftTop:          controls.PadUp,
	ebiten.StandardGamepadButtonLeftBottom:       controls.Down,
	ebiten.StandardGamepadButtonLeftLeft:         controls.Left,
	ebiten.StandardGamepadButtonLeftRight:        controls.Right,
}

// stickThreshold is how far the left stick must lean to count as the d-pad.
const stickThreshold = 0.6

// gamepads reads every pad that is connected.
type gamepads struct {
	connected  []ebiten.GamepadID
	before     []ebiten.GamepadID // in the last frame
	buttons    []ebiten.StandardGamepadButton
	rawButtons []ebiten.GamepadButton
	leaning    bool // a stick was off centre in the last frame
}

// refresh tells the game of each pad that has been unplugged.
func (g *gamepads) refresh(game *app.App) {
	g.before, g.connected = g.connected, ebiten.AppendGamepadIDs(g.before[:0])
	for _, pad := range g.before {
		if !slices.Contains(g.connected, pad) {
			game.Unplugged(int(pad))
		}
	}
}

func (g *gamepads) read(to *controls.Controls) {
	wasLeaning := g.leaning
	g.leaning = false
	for _, pad := range g.connected {
		input := app.Input{Device: app.Gamepad, Number: int(pad)}
		if !ebiten.IsStandardGamepadLayoutAvailable(pad) {
			// On an unknown pad or a single switch, any button is the one button.
			if g.rawButtons = inpututil.AppendJustPressedGamepadButtons(pad, g.rawButtons[:0]); len(g.rawButtons) > 0 {
				to.Do(controls.Use, input)
			}
			continue
		}
		g.buttons = inpututil.AppendJustPressedStandardGamepadButtons(pad, g.buttons[:0])
		for _, button := range g.buttons {
			if command, ok := padCommands[button]; ok {
				to.Do(command, input)
			}
		}
		if direction, ok := leanOf(pad); ok {
			if g.leaning = true; !wasLeaning {
				to.Do(direction, input)
			}
		}
	}
}

func leanOf(pad ebiten.GamepadID) (direction controls.Command, ok bool) {
	x := ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y := ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickVertical)
	switch {
	case x < -stickThreshold:
		return controls.Left, true
	case x > stickThreshold:
		return controls.Right, true
	case y < -stickThreshold:
		return controls.PadUp, true
	}
	return controls.Down, y > stickThreshold
}
