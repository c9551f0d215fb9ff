package sketch

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
	"example.com/flappy/sim"
)

// posture is how a ghost looks at one moment.
type posture struct {
	x, y   float64 // its middle
	turn   float64
	squash float64 // wider and lower by this fraction; negative is taller and thinner
	mood   mood
}

func (t *Theme) drawPlayer(list *gfx.List, frame *scene.Frame) {
	p := t.postureOf(frame, &frame.Flyer)
	p.x += t.stage.Jolt(frame)
	p.y += t.stage.Bob(frame)
	if frame.Flyer.Crash != sim.NoCrash {
		t.drawImpact(list, frame)
		t.drawGhost(list, &t.player, &p, frame.Time, 0)
		t.drawDizzyStars(list, &p, frame.Flyer.SinceCrash)
		return
	}
	if frame.Mode != scene.Idle && !t.stage.ReducedMotion {
		t.drawPuff(list, &frame.Flyer)
		t.drawScoreStars(list, &p, frame.SinceScore)
	}
	if frame.SinceScore < 0.4 && frame.Flyer.SinceFlap > 0.05 {
		p.mood = cheering
	}
	t.drawGhost(list, &t.player, &p, frame.Time, 0)
}

func (t *Theme) drawRival(list *gfx.List, frame *scene.Frame) {
	p := t.postureOf(frame, &frame.Rival)
	p.y += t.stage.Bob(frame)
	t.drawGhost(list, &t.rival, &p, frame.Time, 0.45)
}

func (t *Theme) postureOf(frame *scene.Frame, flyer *scene.Flyer) posture {
	const blinkPeriod, blinkSeconds = 3.1, 0.13

	var p posture
	p.x, p.y = flyer.Box.Center()
	if flyer.Crash != sim.NoCrash {
		t.crash(&p, frame, flyer)
		return p
	}
	if scene.Wrap(frame.Time*t.motion(), blinkPeriod) > blinkPeriod-blinkSeconds {
		p.mood = blinking
	}
	if frame.Mode == scene.Idle {
		return p
	}

	// A flap squashes Ghosty at once. It springs past its shape and settles.
	settling := 1 - scene.Progress(flyer.SinceFlap, 0, 0.32)
	p.squash = 0.2 * settling * math.Cos(7*(1-settling))
	p.turn = t.tilt(flyer.Speed)
	switch {
	case flyer.SinceFlap < 0.12:
		p.mood = flapping
	case flyer.Speed > 0.8*float64(t.stage.Rules.FastestFall):
		p.mood = falling
		p.squash -= 0.4 * (flyer.Speed/float64(t.stage.Rules.FastestFall) - 0.8)
	}
	return p
}

// tilt leans Ghosty back as it rises and forward as it falls.
func (t *Theme) tilt(speed float64) float64 {
	const radiansPerSpeed, mostBack, mostForward = 0.00065, -0.3, 0.45
	return t.stage.Look.Tilt * max(mostBack, min(speed*radiansPerSpeed, mostForward))
}

func (t *Theme) drawGhost(list *gfx.List, sprites *ghostSprites, p *posture, time, fade float64) {
	const cellsPerSecond = 12
	size := 1 / (ghostBox * t.oversample())
	pose := gfx.Pose{
		Turn:  p.turn,
		GrowX: size*float64(t.stage.Rules.FlyerWidth)*(1+p.squash) - 1,
		GrowY: size*float64(t.stage.Rules.FlyerHeight)*(1-p.squash) - 1,
		Fade:  fade,
	}
	x, y := t.view.X(p.x), t.view.Y(p.y)
	list.DrawPosed(&sprites.bodies[uint(time*t.motion()*cellsPerSecond)%rippleCells], x, y, pose)
	list.DrawPosed(&sprites.faces[p.mood], x, y, pose)
}
