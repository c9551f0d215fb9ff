package pixel

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// hidingRoom is the field pixels beside the window in which the widest cloud hides before it wraps.
const hidingRoom = 80

// drawSky draws a place's sky and sun, so many pipes after arriving. The sun goes down over ten
// pipes, fastest at first. Where a place lasts longer, it comes up again.
func (t *Theme) drawSky(list *gfx.List, place scene.Place, pipes, fade float64) {
	list.Clip(gfx.Rect{W: t.stage.Width, H: t.floor - t.rows(horizonFoot)})
	if !t.stage.ReducedMotion {
		t.drawLight(list, place, math.Abs(math.Sin(pipes*math.Pi/20)), fade)
		return
	}
	// Nothing may drift, so a later hour is faded in on the way to the fourth pipe.
	later := scene.Progress(pipes, 3, 1)
	if later < 1 {
		t.drawLight(list, place, 0, fade)
	}
	t.drawLight(list, place, 0.7, max(fade, 1-later))
}

// drawLight draws the sky at a dusk from 0 to 1. The sky is one tall picture that slides up, so
// that changing its colours costs a frame nothing.
func (t *Theme) drawLight(list *gfx.List, place scene.Place, dusk, fade float64) {
	const sunFall, sunDrift = 52, 14 // in art pixels
	l, sun := &t.landscapes[place], &places[place].sun
	list.DrawFaded(&l.sky, 0, t.floor-t.rows(dusk*skyRise), fade)
	list.DrawFaded(&l.sun, t.view.X(0)+t.rows(float64(sun.x)+dusk*sunDrift), t.floor+t.rows(float64(sun.y)+dusk*sunFall), fade)
}

// skySpan returns the width around which what crosses the sky wraps.
func (t *Theme) skySpan() float64 {
	return float64(t.stage.Rules.FieldWidth) + 2*(t.view.Margin+hidingRoom)
}

// acrossSky wraps an x around the sky.
func (t *Theme) acrossSky(x float64) float64 {
	return scene.Wrap(x, t.skySpan()) - hidingRoom - t.view.Margin
}

func (t *Theme) drawTwinkles(list *gfx.List, time, fade float64) {
	const count = 7
	for cell := range t.sets[twinkles].sprites { // sprites that keep their order cost a browser less
		for i := 0.0; i < count && t.night; i++ {
			if swing(time/3+goldenRatio*i) == cell {
				x := t.acrossSky(t.skySpan()*goldenRatio*i) + hidingRoom + 24
				t.place(list, &t.sets[twinkles].sprites[cell], x, float64(t.stage.Rules.FloorY)*(0.04+0.04*i), fade)
			}
		}
	}
}

// drawClouds draws them from small and slow near the horizon to large and fast overhead.
func (t *Theme) drawClouds(list *gfx.List, place scene.Place, time, fade float64) {
	clouds, count := t.landscapes[place].clouds, t.stage.Decor.CloudCount
	for i := count - 1 - places[place].life.count; i >= 0; i-- {
		depth := i / count
		x := t.skySpan()*(0.08+goldenRatio*i) - time*t.stage.Decor.CloudSpeed*(1-0.8*depth)
		t.place(list, &clouds[int(depth*float64(len(clouds)))], t.acrossSky(x), float64(t.stage.Rules.FloorY)*(0.06+0.6*depth), fade)
	}
}

func (t *Theme) drawLife(list *gfx.List, place scene.Place, time, fade float64) {
	life, height := &places[place].life, float64(t.stage.Rules.FloorY)
	for i := 0.0; i < life.count; i++ {
		depth := (i + 0.5) / life.count
		x := t.skySpan()*(0.3+goldenRatio*i) - time*life.speed*(1-0.4*depth)
		y := height*(0.2+0.45*depth) + life.sway*math.Sin(time*life.speed/30+2*i)
		if life.fall > 0 {
			y = scene.Wrap(y+height*depth/2+time*life.fall, height+hidingRoom) - hidingRoom/2
		}
		t.place(list, &t.landscapes[place].life[swing(time*life.cycles+goldenRatio*i)], t.acrossSky(x), y, fade)
	}
}
