package sketch

import (
	"math"

	"example.com/flappy/internal/scene"
	"example.com/flappy/sim"
)

const (
	stuckSeconds = 0.14 // Ghosty stays pressed against what it hit
	fallSeconds  = 0.9
	dizzyAfter   = stuckSeconds + fallSeconds
)

// crash turns the posture at the hitbox's middle into that of a crash. Ghosty is first flattened
// against what it hit. From a pipe it then bounces back and somersaults to the floor, from the
// ceiling it flutters down like a leaf, and on the floor it wobbles like a jelly.
func (t *Theme) crash(p *posture, frame *scene.Frame, flyer *scene.Flyer) {
	since, box := flyer.SinceCrash, &flyer.Box
	p.mood = hurt
	if since > dizzyAfter {
		p.mood = dizzy
	}

	// Ghosty is round and its hitbox is not, so it lunges at the point of contact to close the gap.
	hitX, hitY := t.contact(frame, flyer)
	towardX, towardY := (hitX-p.x)/box.W, (hitY-p.y)/box.H
	distance := max(math.Sqrt(towardX*towardX+towardY*towardY), 0.01)
	towardX, towardY = towardX/distance, towardY/distance
	const flatten = 0.3
	p.squash = flatten * (towardY*towardY - towardX*towardX)
	lunge := distance - 0.54*(1-math.Abs(p.squash))
	p.x += lunge * towardX * box.W
	p.y += lunge * towardY * box.H

	fall := scene.Progress(since, stuckSeconds, fallSeconds)
	landed := dizzyAfter
	switch flyer.Crash {
	case sim.HitFloor:
		landed, fall = 0, 1
	case sim.HitCeiling:
		swing := math.Sin(3*math.Pi*fall) * (1 - fall*fall)
		p.x += 44 * swing
		p.turn = -0.9 * swing
	default:
		p.x -= min(52, box.X/2) * scene.EaseOut(fall)
		p.y -= 260 * max(towardY+0.5, 0) * fall * (1 - fall)
		p.turn = -2 * math.Pi * scene.EaseOut(fall)
	}
	p.squash *= 1 - scene.Progress(since, stuckSeconds, 0.1)

	if since >= landed {
		wobble := scene.Progress(since, landed, 1.1)
		p.squash = 0.14 + 0.42*(1-wobble)*(1-wobble)*math.Cos(16*wobble*wobble)
	}
	rest := float64(t.stage.Rules.FloorY) - 0.56*box.H*(1-p.squash)
	p.y += (rest - p.y) * fall * fall
}

// contact returns the point, of whatever a flyer hit, that is nearest to its middle.
func (t *Theme) contact(frame *scene.Frame, flyer *scene.Flyer) (x, y float64) {
	midX, midY := flyer.Box.Center()
	switch flyer.Crash {
	case sim.HitCeiling:
		return midX, 0
	case sim.HitFloor:
		return midX, float64(t.stage.Rules.FloorY)
	}
	// A pipe that is more than a hitbox away is not the one: a rival's may have left the field.
	x, y = flyer.Box.X+flyer.Box.W, midY
	nearest := flyer.Box.W*flyer.Box.W + flyer.Box.H*flyer.Box.H
	for i := range frame.Pipes {
		pipe := &frame.Pipes[i]
		for _, box := range [...]*scene.Box{&pipe.UpperBody, &pipe.UpperCap, &pipe.LowerCap, &pipe.LowerBody} {
			dx, dy := max(box.X, min(midX, box.X+box.W))-midX, max(box.Y, min(midY, box.Y+box.H))-midY
			if box.H > 0 && dx*dx+dy*dy < nearest {
				x, y, nearest = midX+dx, midY+dy, dx*dx+dy*dy
			}
		}
	}
	return x, y
}
