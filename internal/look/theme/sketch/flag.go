package sketch

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// flagArt stands on its origin. Its pole is a thin stick, since a flyer passes through it.
const flagArt doodle = `jitter .3
	M 0 2 L 0 -96 #8a5a34 line 4.4 #f7dfb9 line 2
	M 2 -92 Q 20 -99 36 -93 52 -88 68 -93 L 58 -76 68 -59 Q 52 -54 36 -59 20 -65 2 -58 L 2 -92
	~ff8a70 fill #ffffff70 shade 3 1.6 -50 20 ink 1.6
	star 0 -98 8 4 5 #ffd23f fill ink 1.2`

// drawFlag draws the flag of the player's best, which hops and throws stars as it is passed.
func (p *page) drawFlag() {
	best := &p.frame.Flag
	if best.Score == 0 || p.frame.Mode == scene.Idle || best.X < -200-p.view.Margin || best.X > p.view.Width()+20 {
		return
	}
	age := scene.Progress(best.SincePassed, 0, 0.6)
	x, y := best.X+p.stage.Jolt(p.frame), p.floor-p.motion*26*math.Sin(math.Pi*age)
	p.list.Clip(p.view.Above(p.floor))
	p.place(flag, 0, x, y, 0)
	p.writeNumber(penFont, best.Score, x+30, y-76, gfx.Center, 0)
	if age < 1 && !p.stage.ReducedMotion {
		reach := 20 + 70*scene.EaseOut(age)
		p.drawStars(x+30, y-76, reach, reach, 2*age, 1.6*(1-age*age*age))
	}
}
