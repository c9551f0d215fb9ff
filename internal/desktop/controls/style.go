package controls

import (
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/ui"
	"example.com/flappy/sim"
)

// style is how a game's controls look. It follows the browser's, in web/src/looks.css.
type style struct {
	palette
	typeface *typeface
	border   float64 // in device-independent pixels
	radius   float64 // of corners, likewise; 0 makes everything square
}

type palette struct {
	ink, paper       gfx.Color
	face             gfx.Color // of a control
	chosen, onChosen gfx.Color // of the main button and of chosen options
	bar              gfx.Color // of a chart
	alert, focus     gfx.Color
	shadow           gfx.Color
}

// backdrop dims the game behind a dialog.
const backdrop gfx.Color = 0x14162880

var (
	sketchbook = style{typeface: proportional, border: 2, radius: 12, palette: palette{
		ink: 0x2b3147ff, paper: 0xfffaf0ff, face: 0xffffffff, chosen: 0xffd867ff, onChosen: 0x2b3147ff,
		bar: 0x6cbf6aff, alert: 0xa82a22ff, focus: 0x1c5fd4ff, shadow: 0x2b314740,
	}}
	pixelDay = style{typeface: monospaced, border: 3, palette: palette{
		ink: 0x3a2a3fff, paper: 0xfdf0cfff, face: 0xfffaeaff, chosen: 0xffc247ff, onChosen: 0x3a2a3fff,
		bar: 0x6cbf6aff, alert: 0xa82a22ff, focus: 0x1c5fd4ff, shadow: 0x3a2a3fff,
	}}
	pixelNight = style{typeface: monospaced, border: 3, palette: palette{
		ink: 0xe9e4ffff, paper: 0x1d1b3fff, face: 0x312d63ff, chosen: 0xffc247ff, onChosen: 0x1d1b3fff,
		bar: 0x5fd6c4ff, alert: 0xffa9a0ff, focus: 0x7fe7ffff, shadow: 0x0b0a1eff,
	}}
	highContrast = palette{
		ink: 0xffffffff, paper: 0x000000ff, face: 0x000000ff, chosen: 0xffff00ff, onChosen: 0x000000ff,
		bar: 0xffffffff, alert: 0xffff00ff, focus: 0x00ffffff,
	}
)

func styleFor(screen *ui.Screen) style {
	s := sketchbook
	switch screen.Game {
	case sim.Bird.String():
		s = pixelDay
	case sim.Arcade.String():
		s = pixelNight
	}
	if screen.HighContrast {
		s.palette = highContrast
	}
	return s
}
