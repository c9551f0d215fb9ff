package pixel

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// drawScenery covers the window with all that lies behind the pipes. A new place is faded in over the last.
func (t *Theme) drawScenery(list *gfx.List, frame *scene.Frame) {
	journey := &frame.Journey
	if t.world.HasBackground {
		t.world.DrawBackground(list, frame)
		t.drawGround(list, frame, 0, 0)
	} else {
		if journey.Leaving > 0 {
			t.drawLandscape(list, frame, journey.Place-1, 0)
		}
		t.drawLandscape(list, frame, journey.Place, journey.Leaving*journey.Leaving*(3-2*journey.Leaving))
	}
	list.Clip(t.view.Field)
}

func (t *Theme) drawLandscape(list *gfx.List, frame *scene.Frame, place scene.Place, fade float64) {
	l := &t.landscapes[place]
	time, scroll, parallax, sunk := frame.Time, frame.Scroll, t.stage.Decor.Parallax, fade
	if t.stage.ReducedMotion {
		time, parallax, sunk = 0, 0, 0
	}
	t.drawSky(list, place, frame.Journey.Pipes-float64(place.Score()), fade)

	list.Clip(t.view.Above(float64(t.stage.Rules.FloorY)))
	t.drawTwinkles(list, time, fade)
	list.DrawFaded(&l.horizon, 0, t.floor, fade)
	t.drawClouds(list, place, time, fade)
	t.drawLife(list, place, time, fade)

	// What stands on the floor rises out of it as its place arrives.
	left, foot := t.view.Field.X, t.floor+t.rows(sunk*horizonFoot)
	l.skyline.Draw(list, left, foot, t.travel(scroll*parallax), fade)
	l.hedge.Draw(list, left, foot, t.travel(scroll*math.Sqrt(parallax)), fade) // between the skyline's speed and the pipes'
	list.Unclip()
	t.drawGround(list, frame, place, fade)
}

func (t *Theme) drawGround(list *gfx.List, frame *scene.Frame, place scene.Place, fade float64) {
	travel := t.travel(frame.Scroll)
	if t.stage.ReducedMotion && frame.Mode == scene.Idle {
		travel = 0 // the ground moves only with pipes on it
	}
	if t.world.HasGround {
		t.world.DrawGround(list, travel)
		return
	}
	l := &t.landscapes[place]
	l.ground.Draw(list, t.view.Field.X, t.floor, travel, fade)
	list.DrawFaded(&l.depths, 0, t.view.Field.Bottom(), fade)
}

// travel returns a distance along the course in whole device pixels. It rounds from just off the
// half, where pipes often lie and float error would make them tremble.
func (t *Theme) travel(distance float64) float64 { return math.Floor(distance*t.view.Scale + 0.5001) }

// Steps of the goldenRatio spread any number of things evenly around a circle.
const goldenRatio = math.Phi - 1

// place draws a sprite at a point of the field.
func (t *Theme) place(list *gfx.List, sprite *gfx.Sprite, x, y, fade float64) {
	list.DrawFaded(sprite, t.view.X(x), t.view.Y(y), fade)
}

// swing plays three frames forward and back again, once for each unit of phase.
func swing(phase float64) int { return [4]int{0, 1, 2, 1}[int(4*phase)&3] }
