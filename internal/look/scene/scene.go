// Package scene is the contract between the app, which knows what is happening, and a theme, which
// knows how that looks.
//
// Lengths are field pixels and times are seconds, unless a name says otherwise. Texts may be in any
// script and of any length: a theme shrinks or wraps them.
package scene

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/sim"
)

// Theme draws a game. It holds its sprites and nothing else: the same [Frame] always gives the same
// picture, which is what lets a replay seek and a paused game stop drawing.
type Theme interface {
	// Bake describes the theme's images for a stage. It is called again whenever the stage changes.
	Bake(sheet *gfx.Sheet, stage *Stage) Layout
	// Draw covers the whole window with one frame. It allocates only for a text that the sheet has
	// yet to letter; see [gfx.Sheet.Additions].
	Draw(list *gfx.List, frame *Frame)
}

// Stage is everything that a theme's images may depend on.
type Stage struct {
	Width, Height int32 // of the window, in device pixels
	Rules         sim.Rules
	Decor         Decor
	Labels        Labels
	HighContrast  bool // the flyer, the pipes and all text must stand out strongly from the rest
	ReducedMotion bool // nothing moves but the flyer and the pipes: no shake, bob, drift or confetti
	Together      bool // frames have a [Party], whose images are otherwise left out
}

// Layout tells the platform where a theme has put things.
type Layout struct {
	View View
	// ActionsTop is the device row below the result and the prompts, from which buttons may cover
	// the picture.
	ActionsTop int32
	// Seats is where the players' cards are while they join.
	Seats [MaxPlayers]gfx.Rect
}

// Decor is the decoration that can be tuned.
type Decor struct {
	BobAmplitude  float64 // how far the idle flyer drifts up and down
	BobPeriod     float64
	Tilt          float64 // 1 is the theme's own tilt and 0 is none
	Shake         float64 // how far the picture jolts on a crash
	CloudCount    float64
	CloudSpeed    float64 // px/s, of the nearest clouds
	PencilStrokes float64 // in the sketch theme's sky
	Parallax      float64 // the speed of the pixel theme's skyline, as a fraction of the pipes'
}

// DefaultDecor returns the decoration before tuning.
func DefaultDecor() Decor {
	return Decor{
		BobAmplitude: 8, BobPeriod: 1.5, Tilt: 1, Shake: 5,
		CloudCount: 7, CloudSpeed: 30, PencilStrokes: 400, Parallax: 0.1,
	}
}
