package bridge

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// takeBrand keeps the page's brand for the start. What the brand leaves out is "" or 0.
func takeBrand(p *Page, m *Message) {
	if game, only := sim.GameNamed(m.Text()); only {
		p.onlyGame = &game
	}
	color := func() gfx.Color { return gfx.Color(m.Number()) }
	picture := func() scene.Picture {
		return scene.Picture{Width: int32(m.Int()), Height: int32(m.Int())}
	}
	p.brand = scene.Brand{
		Title: m.Text(), Sky: color(), Pipes: color(), Ground: color(), Accent: color(), Flyer: picture(), Logo: picture(),
		LaterFrames: int32(m.Int()), LoopMillis: int32(m.Int()), Obstacle: picture(), Hollow: m.Flag(),
		Background: picture(), Mottled: m.Flag(), Soil: picture(), Tufts: int32(m.Int()),
	}
}
