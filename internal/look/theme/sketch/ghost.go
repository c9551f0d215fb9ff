package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
	"example.com/flappy/sim"
)

// posture is how a ghost looks at one moment.
type posture struct {
	x, y       float64 // its middle
	turn       float64
	squash     float64 // wider and lower by this fraction; negative is taller and thinner
	mood       mood
	hitX, hitY float64 // where it touched what it crashed into
}

func (p *page) drawPlayer() {
	flyer := &p.frame.Flyer
	var g posture
	p.strike(&g, flyer)
	g.x += p.stage.Jolt(p.frame)
	if flyer.Crash != sim.NoCrash {
		p.drawCrashEffects(&g, flyer)
	} else if p.frame.Mode != scene.Idle {
		p.drawFlightEffects(&g)
		if p.frame.SinceScore < 0.4 && g.mood != flapping {
			g.mood = cheering
		}
	}
	switch followed := &p.frame.Followed; {
	case *followed != scene.Badge{}:
		p.drawInColor(&g, followed, 0)
	case p.hasMascot():
		p.drawPosed(p.mascot.OwnIn(p.frame, flyer.Crash != sim.NoCrash), &g, 0, 0)
	default:
		const cellsPerSecond = 12
		p.drawPosed(&p.sprites[playerBodies][int(p.time*cellsPerSecond)%rippleCells], &g, ghostZoom, 0)
		p.drawPosed(&p.sprites[playerFaces][g.mood], &g, ghostZoom, 0)
	}
}

func (t *Theme) drawRival(list *gfx.List, frame *scene.Frame, rival *scene.Rival, fade float64) {
	p := t.pageOf(list, frame)
	var g posture
	p.strike(&g, &rival.Flyer)
	p.drawInColor(&g, &rival.Badge, fade)
}

// drawInColor draws a run of a flock.
func (p *page) drawInColor(g *posture, badge *scene.Badge, fade float64) {
	color, id := kit.ColorOf(badge), calmRivals
	switch {
	case p.hasMascot():
		p.drawPosed(p.mascot.RivalIn(p.frame, g.mood == hurt || g.mood == dizzy, color), g, 0, fade)
		return
	case g.mood == flapping:
		id = flappingRivals
	case g.mood == hurt || g.mood == dizzy:
		id = hurtRivals
	}
	p.drawPosed(&p.sprites[id][color], g, rivalZoom, fade)
}

// strike puts a ghost in the posture of a flyer.
func (p *page) strike(g *posture, flyer *scene.Flyer) {
	const blinkPeriod, blinkSeconds = 3.1, 0.13
	const radiansPerSpeed, mostBack, mostForward = 0.00065, -0.3, 0.45

	g.x, g.y = flyer.Box.Center()
	g.y += p.stage.Bob(p.frame)
	if flyer.Crash != sim.NoCrash {
		p.crash(g, flyer)
		return
	}
	if scene.Wrap(p.time, blinkPeriod) > blinkPeriod-blinkSeconds {
		g.mood = blinking
	}
	if p.frame.Mode == scene.Idle {
		return
	}

	g.squash = flyer.Squash()
	g.turn = p.stage.Decor.Tilt * max(mostBack, min(flyer.Speed*radiansPerSpeed, mostForward))
	if flyer.SinceFlap < 0.11 {
		g.mood = flapping
	} else if flyer.Speed > 0.8*float64(p.stage.Rules.FastestFall) {
		g.mood = falling
	}
}

// drawPosed draws a flyer in a posture. A ghost that was baked at some zoom is stretched to the hitbox;
// a zoom of 0 is for a mascot, which fits it already.
func (p *page) drawPosed(sprite *gfx.Sprite, g *posture, zoom, fade float64) {
	wide, high := 1+g.squash, 1-g.squash
	if zoom > 0 {
		wide *= float64(p.stage.Rules.FlyerWidth) / (ghostBox * zoom)
		high *= float64(p.stage.Rules.FlyerHeight) / (ghostBox * zoom)
	}
	p.list.DrawPosed(sprite, p.view.X(g.x), p.view.Y(g.y), gfx.Pose{Turn: g.turn, GrowX: wide - 1, GrowY: high - 1, Fade: fade})
}
