// Package theme says which look each game has.
package theme

import (
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/theme/pixel"
	"example.com/flappy/internal/theme/sketch"
	"example.com/flappy/sim"
)

// New returns a game's theme, not yet baked.
func New(game sim.Game) scene.Theme {
	switch game {
	case sim.Bird:
		return pixel.Day()
	case sim.Arcade:
		return pixel.Night()
	default:
		return sketch.New()
	}
}
