package flight

import "example.com/flappy/internal/look/scene"

// Playback is a flock's replay, seen from the last one flying. Every screen that plays a flock back has
// one. Its owner decides how fast time goes, by calling [Playback.Advance].
type Playback struct {
	Flight    // of the leader
	Flock     *Flock
	Standings []Standing

	position float64 // in ticks, with their fraction; it goes on after the leader's crash
	others   Formation
}

// Start goes to the beginning of a flock.
func (p *Playback) Start(flock *Flock) {
	p.Flock, p.Standings = flock, flock.Standings()
	p.Seek(0)
}

// Seek goes to a tick, or to the leader's crash if that is earlier.
func (p *Playback) Seek(tick int) {
	p.Flight = p.Standings[0].At(tick)
	p.position = float64(p.Now.Tick)
	p.others.Seek(p.Flock, max(0, p.Now.Tick-1)) // the picture is a tick behind
}

// Advance lets some ticks pass, and reports whether the leader flapped or scored in them. It stops at the
// leader's crash, so that one frame shows the crash exactly. Later calls let the flyer tumble.
func (p *Playback) Advance(ticks float64) (flapped, scored bool) {
	p.position += ticks
	for p.Now.Tick < int(p.position) && !p.Now.Over() {
		flap, score := p.Step()
		flapped, scored = flapped || flap, scored || score
		if p.Now.Over() {
			p.position = float64(p.Now.Tick)
		}
	}
	return flapped, scored
}

// TicksSinceCrash returns how long ago the leader crashed, or 0 if it is still flying.
func (p *Playback) TicksSinceCrash() int { return int(p.position) - p.Now.Tick }

// Flying returns how many have not crashed yet. They are the first of the Standings.
func (p *Playback) Flying() int {
	flying := 0
	for flying < len(p.Standings) && p.Standings[flying].End.Tick > p.Now.Tick {
		flying++
	}
	return flying
}

// Show puts all the flyers in a frame, placed between two ticks so that they move smoothly.
func (p *Playback) Show(frame *scene.Frame) {
	if p.Now.Over() {
		p.showMoment(frame, p.position)
	} else {
		p.showMoment(frame, p.Shown(p.position))
	}
}

// ShowTick puts all the flyers in a frame exactly as they are at the latest tick, for a paused replay.
func (p *Playback) ShowTick(frame *scene.Frame) { p.showMoment(frame, float64(p.Now.Tick)) }

func (p *Playback) showMoment(frame *scene.Frame, moment float64) {
	p.Flight.Show(frame, moment)
	p.others.Show(frame, moment, &p.Flight)
}
