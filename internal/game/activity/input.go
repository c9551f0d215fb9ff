package activity

// Device is a kind of input.
type Device int

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Touch
	Gamepad
	Unfocused // a keyboard whose keys go to the page around the game
)

// Input is where a press came from. With one player, only the Device matters.
type Input struct {
	Device Device
	Number int     // tells a key from other keys, or a gamepad from other gamepads
	Sign   rune    // what is printed on a key: a character, ' ' for the space bar, one of "↵⇧←↑→↓", or 0 if no player can have it
	X, Y   float64 // of a touch or a click, from 0 to 1 across and down the window
}

// prompts holds the catalogue's keys for asking for a press on each device.
var prompts = [...]struct{ fly, goOn, retry string }{
	Keyboard:  {"prompt.fly.keyboard", "prompt.go-on.keyboard", "prompt.retry.keyboard"},
	Mouse:     {"prompt.fly.mouse", "prompt.go-on.mouse", "prompt.retry.mouse"},
	Touch:     {"prompt.fly.touch", "prompt.go-on.touch", "prompt.retry.touch"},
	Gamepad:   {"prompt.fly.gamepad", "prompt.go-on.gamepad", "prompt.retry.gamepad"},
	Unfocused: {"start.click", "start.click", "start.click"},
}
