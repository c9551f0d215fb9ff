package scene

import (
	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/sound"
)

// Look is how a game looks and sounds. It never affects the rules.
type Look struct {
	Name     string // the style of the controls: "sketch" or "pixel"
	Voice    sound.Voice
	Palette  Palette
	NoPlaces bool         // a brand's background stands in for the journey
	NewTheme func() Theme // returns a theme that is not yet baked
}

// Palette is the colours of the buttons and menus that a platform builds.
type Palette struct {
	Ink, Paper       gfx.Color
	Face             gfx.Color // of a control
	Chosen, OnChosen gfx.Color // of the main button and of chosen options
	Bar              gfx.Color // of a chart
	Alert, Focus     gfx.Color
	Shadow           gfx.Color
	Dark             bool // the paper is darker than the ink
}

// PaletteFor returns the look's palette, or the one that all looks share in high contrast.
func (l *Look) PaletteFor(highContrast bool) Palette {
	if !highContrast {
		return l.Palette
	}
	return Palette{
		Ink: gfx.White, Paper: gfx.Black, Face: gfx.Black, Chosen: 0xffff00ff, OnChosen: gfx.Black,
		Bar: gfx.White, Alert: 0xffff00ff, Focus: 0x00ffffff, Dark: true,
	}
}

// Brand is what a site's owner changes in every look. A field that is zero changes nothing.
type Brand struct {
	Title string  // lettered on the title screen, unless there is a logo
	Flyer Picture // with no transparent margins
	Logo  Picture

	LaterFrames int32 // how many frames the flyer has after its first; they are of its shape
	LoopMillis  int32 // how long all of them last

	Obstacle   Picture // upright, with no transparent margins
	Hollow     bool    // the obstacle leaves much of its rectangle empty
	Background Picture // it repeats across with no seam, and Sky is its average colour
	Mottled    bool    // the background has both dark parts and light ones
	Soil       Picture // the ground, which repeats too
	Tufts      int32   // how many of its rows stand above the floor

	Sky, Pipes, Ground, Accent gfx.Color // opaque
}

// MaxFrames is the most frames that a brand's flyer has.
const MaxFrames = 12

// Picture is the size in pixels of a [gfx.Picture], which the platform holds.
type Picture struct {
	Width, Height int32
}

// Labels is the fixed words that themes write, in the player's language. Posters have none.
type Labels struct {
	Score, Best, Paused string
	Introduction        string    // beside the sketch theme's own flyer, on the title screen
	Cries               [3]string // on hitting the ceiling, the floor and a pipe
}

// LabelsIn returns the labels of a language.
func LabelsIn(say *words.Catalogue) Labels {
	return Labels{
		Score: say.Text("theme.score"), Best: say.Text("theme.best"), Paused: say.Text("theme.paused"),
		Introduction: say.Text("theme.introduction"),
		Cries:        [...]string{say.Text("theme.hitCeiling"), say.Text("theme.hitFloor"), say.Text("theme.hitPipe")},
	}
}
