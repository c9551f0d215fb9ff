package pixel

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
	"example.com/flappy/sim"
)

// The pictures of birdArt.
const (
	wingsUp = iota
	wingsLevel
	wingsDown
	stunned
)

// The hitbox for which the bird is drawn at one art pixel to a character.
const hitboxWidth, hitboxHeight = 35, 24

type birdSprites struct {
	poses    []gfx.Sprite
	feathers []gfx.Sprite
	fade     float64
}

func (t *Theme) addBirds(a *atlas) {
	a.useBold(birdPalette, boldBirdPalette)
	t.addBird(a, &t.bird)
	a.use(rivalPalette)
	t.addBird(a, &t.rival)
	t.rival.fade = 0.4
}

func (t *Theme) addBird(a *atlas, bird *birdSprites) {
	unit, rules := artPixel*t.view.Scale, &t.stage.Rules
	bird.poses = a.addAll(birdArt, unit*float64(rules.FlyerWidth)/hitboxWidth, unit*float64(rules.FlyerHeight)/hitboxHeight)
	bird.feathers = a.addAll(featherArt, unit, unit)
}

func (t *Theme) drawBird(list *gfx.List, frame *scene.Frame, flyer *scene.Flyer, bird *birdSprites, jolt int32) {
	x, y := flyer.Box.Center()
	pose := gfx.Pose{Fade: bird.fade}
	var sprite *gfx.Sprite
	switch {
	case flyer.Crash != sim.NoCrash:
		t.drawFeathers(list, bird, x, y, flyer.SinceCrash)
		sprite = &bird.poses[stunned]
		y, pose.Turn = t.tumble(y, flyer)
	case frame.Mode != scene.Idle:
		sprite = wingsAfterFlap(bird, flyer.SinceFlap)
		pose.Turn = t.tilt(flyer)
	case t.stage.ReducedMotion:
		sprite = &bird.poses[wingsLevel]
	default:
		sprite = pulse(bird.poses[:stunned], 2.5*frame.Time)
		y += t.stage.Bob(frame)
	}
	list.DrawPosed(sprite, t.view.X(x)+jolt, t.view.Y(y), pose)
}

// wingsAfterFlap starts with the downstroke, so that a press shows at once, and ends in a dive with
// the wings held up.
func wingsAfterFlap(bird *birdSprites, since float64) *gfx.Sprite {
	const beatsPerSecond, beats = 4.5, 2.5
	return pulse(bird.poses[:stunned], 0.5+min(since*beatsPerSecond, beats))
}

// tilt keeps the nose up through the climb and eases it over as the fall gathers speed.
func (t *Theme) tilt(flyer *scene.Flyer) float64 {
	const noseUp, noseDown = -0.4, 1.15
	rise := float64(t.stage.Rules.FlapSpeed) / 2
	fall := scene.Progress(flyer.Speed, rise, float64(t.stage.Rules.FastestFall)-rise)
	fall *= scene.Progress(flyer.SinceFlap, 0, 0.2) // a flap at the ceiling has no speed to show
	return t.stage.Look.Tilt * (noseUp + (noseDown-noseUp)*fall*fall)
}

// tumble returns the height and turn of a bird that hit something at y: it bounces, rolls over and
// lands on its back. It starts level, because only then does it cover the corners of its hitbox.
func (t *Theme) tumble(y float64, flyer *scene.Flyer) (height, turn float64) {
	const hold, bounce, gravity = 0.06, 300, 2200
	rest := float64(t.stage.Rules.FloorY) - flyer.Box.H*0.62
	landing := (bounce + math.Sqrt(max(0, bounce*bounce+2*gravity*(rest-y)))) / gravity
	progress := scene.Progress(flyer.SinceCrash, hold, landing)
	halfTurns := 1.0
	if landing > 0.6 && !t.stage.ReducedMotion {
		halfTurns = 3
	}
	if progress == 1 {
		return rest, math.Pi
	}
	time := progress * landing
	return y + time*(gravity*time/2-bounce), -math.Pi * halfTurns * progress
}

// drawFeathers throws feathers out from x, y and lets them rock down.
func (t *Theme) drawFeathers(list *gfx.List, bird *birdSprites, x, y, since float64) {
	const count, seconds = 9, 1.3
	if since >= seconds || t.stage.ReducedMotion {
		return
	}
	burst := scene.EaseOut(scene.Progress(since, 0, 0.45))
	fade := max(bird.fade, scene.Progress(since, seconds-0.3, 0.3))
	for i := range count {
		angle, reach := float64(i)*2*math.Pi/count, burst*(36+50*scene.Noise(i, 7))
		rock := since*1.6 + scene.Noise(i, 8)
		featherX := x + reach*math.Cos(angle) + 8*burst*math.Sin(2*math.Pi*rock)
		featherY := min(y+reach*math.Sin(angle)+50*since*since, float64(t.stage.Rules.FloorY))
		list.DrawFaded(pulse(bird.feathers, rock), t.view.X(featherX), t.view.Y(featherY), fade)
	}
}
