package remote

import (
	"example.com/flappy/internal/game/exhibit"
	"example.com/flappy/internal/platform/bridge"
	"example.com/flappy/sim"
)

// bigScreen shows the runs that the page around the game chooses.
type bigScreen struct {
	exhibit *exhibit.Exhibit // nil until the page sends one
	poses   []exhibit.Pose
}

// start reads a game, and then a code, ticks, a name and a colour for each run.
func (b *bigScreen) start(p *bridge.Page, m *bridge.Message) {
	game, _ := sim.GameNamed(m.Text())
	var runs []exhibit.Run
	for m.More() {
		runs = append(runs, exhibit.Run{Code: m.Text(), Ticks: m.Int(), Name: m.Text(), Color: m.Int()})
	}
	b.exhibit = exhibit.New(game, runs)
	p.Game.Exhibit(b.exhibit)
}

// pose reads the camera's moment and the title's corner, and then a moment and two flags for each run.
func (b *bigScreen) pose(_ *bridge.Page, m *bridge.Message) {
	camera, across, down := m.Number(), m.Number(), m.Number()
	for b.poses = b.poses[:0]; m.More(); {
		b.poses = append(b.poses, exhibit.Pose{Moment: m.Number(), Named: m.Flag(), Star: m.Flag()})
	}
	if b.exhibit != nil {
		b.exhibit.Cover(across, down)
		b.exhibit.Pose(camera, b.poses)
	}
}
