package controls

import (
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/ui"
)

// Command is what a key or a gamepad's button stands for.
type Command int

// The commands. Those as far as Up flap when no control has the focus.
const (
	Flap    Command = iota // even if a control outside a dialog has the focus
	Use                    // the control with the focus
	Back                   // close the dialog, or leave the controls
	Confirm                // like Use, and sends a field
	Up                     // the arrow key
	Escape                 // like Back, or else pause
	PadUp                  // like Up, but never flaps
	Down
	Left
	Right
	Next
	Previous
	Pause
	Mute
	Menu
	FullScreen
	StepBack // in a paused replay
	StepOn
	Paste
	Erase    // the field's last character
	EraseAll // of the field
)

// IsPlayersKey reports whether a key flaps for one of several players, in place of any other meaning.
// While a control has the focus, the keys keep theirs.
func (c *Controls) IsPlayersKey(number int) bool { return c.focus == "" && c.game.TakesKey(number) }

// Do carries out a command. It goes to a control or to the game, never to both.
func (c *Controls) Do(command Command, input app.Input) {
	_, focused := c.find(c.focus)
	if command == Flap && c.dialog() == nil || command <= Up && focused == nil {
		c.setFocus("")
		c.game.Press(input, c.millis)
		return
	}

	switch command {
	case Use, Confirm:
		// In a field, the space bar is a character.
		if focused != nil && (command == Confirm || focused.Kind != ui.Field || input.Device == app.Gamepad) {
			c.use(focused)
		}
	case Back, Escape:
		c.goBack()
	case Up, PadUp, Down, Left, Right, Next, Previous:
		if !c.screen.InFlight { // a stray arrow key would cost the next flap
			c.moveFocus(command)
		}
	case Pause:
		c.game.TogglePause()
	case Mute:
		c.game.ToggleMute()
	case Menu:
		c.game.ToggleMenu()
	case FullScreen:
		c.platform.ToggleFullScreen()
	case StepBack:
		c.game.Activate("step-back", "")
	case StepOn:
		c.game.Activate("step-on", "")
	case Paste:
		c.askForPaste()
	case Erase, EraseAll:
		c.erase(command == EraseAll)
	}
}

func (c *Controls) use(it *item) {
	switch {
	case it.use != nil:
		it.use()
	case it.Kind == ui.Field:
		c.send(it.Control)
	case it.Kind != ui.Slider:
		c.game.Activate(it.ID, "")
	}
}

func (c *Controls) goBack() {
	switch {
	case c.dialog() != nil:
		c.game.Activate(ui.CloseID, "")
	case c.focus != "":
		c.setFocus("")
	default:
		c.game.TogglePause()
	}
}
