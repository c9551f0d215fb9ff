// Package theme says which look each game has.
package theme

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/internal/look/theme/pixel"
	"example.com/flappy/internal/look/theme/sketch"
	"example.com/flappy/sim"
)

var (
	sketchbook = scene.Palette{
		Ink: 0x2b3147ff, Paper: 0xfffaf0ff, Face: 0xffffffff, Chosen: 0xffd867ff, OnChosen: 0x2b3147ff,
		Bar: 0x6cbf6aff, Alert: 0xa82a22ff, Focus: 0x1c5fd4ff, Shadow: 0x2b314740,
	}
	pixelDay = scene.Palette{
		Ink: 0x3a2a3fff, Paper: 0xfdf0cfff, Face: 0xfffaeaff, Chosen: 0xffc247ff, OnChosen: 0x3a2a3fff,
		Bar: 0x6cbf6aff, Alert: 0xa82a22ff, Focus: 0x1c5fd4ff, Shadow: 0x3a2a3fff,
	}
	pixelNight = scene.Palette{
		Ink: 0xe9e4ffff, Paper: 0x1d1b3fff, Face: 0x312d63ff, Chosen: 0xffc247ff, OnChosen: 0x1d1b3fff,
		Bar: 0x5fd6c4ff, Alert: 0xffa9a0ff, Focus: 0x7fe7ffff, Shadow: 0x0b0a1eff, Dark: true,
	}
)

// LookOf returns a game's own look.
func LookOf(game sim.Game) scene.Look { return Branded(scene.Brand{})(game) }

// Branded returns a [LookOf] whose looks wear a brand.
func Branded(brand scene.Brand) func(sim.Game) scene.Look {
	return func(game sim.Game) scene.Look {
		look := scene.Look{Name: "pixel", Voice: sound.Pixel}
		switch game {
		case sim.Bird:
			look.Palette, look.NewTheme = pixelDay, func() scene.Theme { return pixel.Day(brand) }
		case sim.Arcade:
			look.Palette, look.NewTheme = pixelNight, func() scene.Theme { return pixel.Night(brand) }
		default:
			look = scene.Look{Name: "sketch", Voice: sound.Sketch, Palette: sketchbook, NewTheme: func() scene.Theme { return sketch.New(brand) }}
		}
		look.NoPlaces = brand.Background.Width > 0
		if brand.Accent != 0 {
			accent(&look.Palette, brand.Accent)
		}
		return look
	}
}

// accent gives the main button and the charts a colour. It is moved away from the middle greys, on
// which neither black nor white can be read, and a chart's from that of the paper.
func accent(p *scene.Palette, color gfx.Color) {
	p.Chosen, p.OnChosen = color.Within(0.55, 1), gfx.Black
	if color.Lightness() < 0.4 {
		p.Chosen, p.OnChosen = color.Within(0, 0.26), gfx.White
	}
	p.Bar = color.Within(0, 0.65)
	if p.Dark {
		p.Bar = color.Within(0.45, 1)
	}
}
