package pixel

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
	"example.com/flappy/sim"
)

// The pictures of birdArt that follow the one with the wings up.
const (
	wingsLevel = 1 + iota
	wingsDown
	stunned

	// A flock's sets go on with crowdArt.
	crowdBird
	marker
)

// The hitbox around which the bird's pixels are as large as the landscape's.
const hitboxWidth, hitboxHeight = 35, 24

// bakeFlock bakes the bird in each colour of a flock.
func (t *Theme) bakeFlock(sheet *gfx.Sheet) {
	t.flock.Fit(sheet, &t.stage, t.view)
	for i, color := range kit.Colors {
		t.rivals[i] = t.bakeSet(sheet, &recipe{birdArt + crowdArt, flockPalette(color), artPixel, birdSized}).sprites
		t.flock.Small[i], t.flock.Markers[i] = t.rivals[i][crowdBird], t.rivals[i][marker]
	}
}

func (t *Theme) drawPlayer(list *gfx.List, frame *scene.Frame, jolt float64) {
	flyer := frame.Flyer
	flyer.Box.X += jolt
	t.drawCrash(list, &flyer)
	followed := frame.Followed != scene.Badge{}
	if !followed || !t.hasMascot() { // a mascot in colour has a rim of its own
		t.drawBird(list, frame, &flyer, t.sets[bird].sprites, t.mascot.OwnIn(frame, flyer.Crash != sim.NoCrash), 0)
	}
	if followed { // of the bird below, only the rim still shows
		t.drawInColor(list, frame, &flyer, &frame.Followed, 0)
	}
}

// drawCrash scatters a flyer's feathers, if it has crashed.
func (t *Theme) drawCrash(list *gfx.List, flyer *scene.Flyer) {
	if flyer.Crash == sim.NoCrash {
		return
	}
	scraps := feathers
	if t.hasMascot() {
		scraps = confetti
	}
	x, y := flyer.Box.Center()
	t.drawBurst(list, scraps, x, y, flyer.SinceCrash, 10, 95)
}

// drawInColor draws a run of a flock.
func (t *Theme) drawInColor(list *gfx.List, frame *scene.Frame, flyer *scene.Flyer, badge *scene.Badge, fade float64) {
	color := kit.ColorOf(badge)
	t.drawBird(list, frame, flyer, t.rivals[color], t.mascot.RivalIn(frame, flyer.Crash != sim.NoCrash, color), fade)
}

// drawBird draws a flyer as one of the pictures of birdArt, or as the mascot if the brand has one.
func (t *Theme) drawBird(list *gfx.List, frame *scene.Frame, flyer *scene.Flyer, pictures []gfx.Sprite, mascot *gfx.Sprite, fade float64) {
	const strokesPerSecond, strokesPerFlap = 4.5, 2.5
	x, y := flyer.Box.Center()
	picture, pose, squash := wingsLevel, gfx.Pose{Fade: fade}, 0.0
	switch {
	case flyer.Crash != sim.NoCrash:
		picture = stunned
		y, pose.Turn = t.tumble(y, flyer)
	case frame.Mode != scene.Idle:
		// The stroke starts with the wings down, so that a press shows at once, and ends with them up.
		picture = swing(0.5 + min(flyer.SinceFlap*strokesPerSecond, strokesPerFlap))
		pose.Turn, squash = t.tilt(flyer), flyer.Squash()
	case !t.stage.ReducedMotion:
		picture = swing(frame.Time * strokesPerSecond / 2)
		y += t.stage.Bob(frame)
	}
	sprite := &pictures[picture]
	if t.hasMascot() {
		sprite, pose.GrowX, pose.GrowY = mascot, squash, -squash // it may have no wings to flap
	}
	list.DrawPosed(sprite, t.view.X(x), t.view.Y(y), pose)
}

// tilt keeps the nose up through the climb and eases it over as the fall gathers speed.
func (t *Theme) tilt(flyer *scene.Flyer) float64 {
	const noseUp, noseDown = -0.4, 1.1
	rise := float64(t.stage.Rules.FlapSpeed) / 2
	fall := scene.Progress(flyer.Speed, rise, float64(t.stage.Rules.FastestFall)-rise)
	if flyer.SinceFlap == 0 {
		fall = 0 // a press may be shown before the tick that changes the speed
	}
	return t.stage.Decor.Tilt * (noseUp + (noseDown-noseUp)*fall*fall)
}

// tumble returns the height and turn of a bird that hit something at y: it bounces, rolls over and
// lands on its back. It starts level, because only then does it cover the corners of its hitbox.
func (t *Theme) tumble(y float64, flyer *scene.Flyer) (height, turn float64) {
	const hold, bounce, gravity = 0.06, 300, 2200
	rest := float64(t.stage.Rules.FloorY) - flyer.Box.H*0.625
	landing := (bounce + math.Sqrt(math.Abs(bounce*bounce+2*gravity*(rest-y)))) / gravity
	progress := scene.Progress(flyer.SinceCrash, hold, landing)
	turn = -math.Pi * progress
	if landing > 0.6 && !t.stage.ReducedMotion {
		turn *= 3 // a long fall has time for a somersault
	}
	time := progress * landing
	return y + time*(gravity*time/2-bounce), turn
}

// drawBurst throws count scraps out from a point of the field and lets them rock down. Those of a
// wider burst last longer.
func (t *Theme) drawBurst(list *gfx.List, set setID, x, y, since float64, count int, radius float64) {
	if t.stage.ReducedMotion {
		return
	}
	scraps, seconds := t.sets[set].sprites, radius/70
	spread := radius * scene.EaseOut(scene.Progress(since, 0, seconds/3))
	for i := range scene.Released(count, since) {
		luck := scene.Noise(i, count)
		if since > seconds*(0.45+0.55*luck) {
			continue
		}
		angle, reach := 2*math.Pi*goldenRatio*float64(i), spread*(0.4+0.6*luck)
		column, row := t.view.X(x+reach*math.Cos(angle)), t.view.Y(y+reach*math.Sin(angle)+40*since*since)
		list.DrawPosed(&scraps[i%len(scraps)], column, row, gfx.Pose{Turn: math.Sin(9*since + angle)})
	}
}
