package sketch

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

type effectSprites struct {
	puff, burst gfx.Sprite
	cries       []gfx.Sprite // by sim.Crash, from HitCeiling
	confetti    []gfx.Sprite // the first is a star
}

const (
	puff doodle = `jitter .3
	M -11 5 C -19 4 -17 -5 -10 -4 -9 -12 2 -12 3 -5 12 -8 15 4 7 5 Q -2 9 -11 5 O -18 11 3 2.6 O 13 11 2.2 2
	#ffffffe0 fill #6f8fc0 line 1.3`
	burst doodle = `S 0 0 38 19 9 #ffd23f fill #ff8a4080 shade 3 1.4 -50 20 ink 2 S 0 0 20 10 9 #fffaee fill`
	star  doodle = `jitter .2 S 0 0 8 4 5 #ffd23f fill ink 1.4`
	curl  doodle = ` M -7 3 Q -4 -7 0 0 4 7 7 -3 line 3.4`
	cry   doodle = bubbleOutline + "#ffffff line 2.1"
)

func (t *Theme) bakeEffects(a *artist) {
	e := &t.effects
	e.puff = a.centered(23, 16, puff)[0]
	e.burst = a.centered(41, 41, burst)[0]
	e.cries = a.centered(60, 26,
		`jitter .1 at 0 0 7 1.9 "OOF!`+cry, `jitter .1 at 0 0 -6 1.9 "SPLAT!`+cry, `jitter .1 at 0 0 -9 1.9 "BONK!`+cry)
	e.confetti = a.centered(10, 10, star, "#f2614f"+curl, "#4fa3e8"+curl, "#62bd55"+curl, "#a678de"+curl)
}

// drawPuff leaves a little cloud where the last flap pushed off.
func (t *Theme) drawPuff(list *gfx.List, flyer *scene.Flyer) {
	age := scene.Progress(flyer.SinceFlap, 0, 0.4)
	x := flyer.Box.X + 0.3*flyer.Box.W - flyer.SinceFlap*float64(t.stage.Rules.PipeSpeed)
	t.place(list, &t.effects.puff, x, flyer.FlapY+flyer.Box.H+10+14*scene.EaseOut(age), age*age)
}

// drawScoreStars throws a fan of stars behind Ghosty, clear of the way ahead.
func (t *Theme) drawScoreStars(list *gfx.List, p *posture, sinceScore float64) {
	age := scene.Progress(sinceScore, 0, 0.5)
	reach := 26 + 40*scene.EaseOut(age)
	for i := range 4 {
		angle := 2.7 + 0.65*float64(i)
		t.spin(list, &t.effects.confetti[0], p.x+reach*math.Cos(angle), p.y+reach*math.Sin(angle), angle+3*age, 1-age*age*age)
	}
}

// drawImpact marks the point of a crash with a burst and a cry, as a comic would.
func (t *Theme) drawImpact(list *gfx.List, frame *scene.Frame) {
	flyer := &frame.Flyer
	x, y := t.contact(frame, flyer)
	if !t.stage.ReducedMotion {
		size := 0.6 + 0.5*scene.EaseOut(scene.Progress(flyer.SinceCrash, 0, 0.1))
		t.spin(list, &t.effects.burst, x, y, 0, size*(1-scene.Progress(flyer.SinceCrash, 0.2, 0.14)))
	}
	if !frame.Plain && flyer.SinceCrash > 0 {
		y -= 44 + 16*t.motion()*scene.EaseOut(scene.Progress(flyer.SinceCrash, 0, 0.3))
		t.place(list, &t.effects.cries[flyer.Crash-1], x+84, max(y, 40), scene.Progress(flyer.SinceCrash, 0.4, 0.15))
	}
}

// drawDizzyStars circles Ghosty's head once it has come to rest.
func (t *Theme) drawDizzyStars(list *gfx.List, p *posture, sinceCrash float64) {
	const count = 3
	size := scene.Progress(sinceCrash, dizzyAfter, 0.2)
	for i := range count {
		angle := 3.4*sinceCrash*t.motion() + 2*math.Pi*float64(i)/count
		near := math.Sin(angle)
		y := p.y - 0.55*float64(t.stage.Rules.FlyerHeight) - 10 + 6*near
		t.spin(list, &t.effects.confetti[0], p.x+25*math.Cos(angle), y, angle/2, size*(0.8+0.2*near))
	}
}

// drawConfetti throws streamers up from behind the result, age seconds ago.
func (t *Theme) drawConfetti(list *gfx.List, age float64) {
	const count, seconds = 56, 3.2
	if t.stage.ReducedMotion || age < 0 || age > seconds {
		return
	}
	spread := scene.EaseOut(scene.Progress(age, 0, 0.9))
	for i := range count {
		across, up, pace := 2*scene.Noise(i, 1)-1, scene.Noise(i, 2), 1+scene.Noise(i, 3)
		x := t.view.Width()*(0.5+0.5*across*spread) + 10*math.Sin(3*pace*age)
		y := t.overlayTop() + 190 - 260*up*spread + (40+20*age)*pace*age
		size := 1.2 * spread * (1 - scene.Progress(age, seconds-0.6, 0.6))
		t.spin(list, &t.effects.confetti[i%len(t.effects.confetti)], x, y, 7*across*age+up, size)
	}
}
