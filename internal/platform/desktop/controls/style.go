package controls

import (
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// style is how a game's controls look.
type style struct {
	scene.Palette
	family family
	border float64 // in device-independent pixels
	radius float64 // of corners, likewise; 0 makes everything square
}

// backdrop dims the game behind a dialog.
const backdrop gfx.Color = 0x14162880

func styleFor(screen *ui.Screen) style {
	if screen.Look == "pixel" {
		return style{Palette: screen.Palette, family: monospaced, border: 3}
	}
	return style{Palette: screen.Palette, family: proportional, border: 2, radius: 12}
}
