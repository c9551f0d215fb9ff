package app

import (
	"math"

	"example.com/flappy/internal/guide"
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/sound"
	"example.com/flappy/internal/store"
	"example.com/flappy/internal/text"
	"example.com/flappy/sim"
)

const countdownSteps = 3

// play is one run, from its title to its result.
type play struct {
	mode   scene.Mode
	clock  clock
	flight flight
	rival  flight // if the course has one
	guide  guide.Guide

	latched    int     // presses that no tick has used yet
	countdown  float64 // steps left before a paused run resumes
	sinceCrash float64 // real seconds

	day          int // on which the run began
	speedPercent int
	records      *store.Records
	banner       string
	bannerTick   int
	result       result
}

// takePress uses up one press, if there is one. Tick 0 has its own flap and leaves it for the next.
func (p *play) takePress() bool {
	pressed := p.latched > 0 && p.flight.now.Tick > 0
	if pressed {
		p.latched--
	}
	return pressed
}

func (a *App) setMode(mode scene.Mode) {
	a.play.mode = mode
	a.play.countdown = 0
	a.changed()
}

// start begins a run. Its first tick flaps by itself.
func (a *App) start() {
	// The title shows the course that it starts, unless the day has turned since.
	if a.play.mode != scene.Idle || a.play.day != a.host.Today() {
		a.prepare()
	}
	a.setMode(scene.Playing)
	a.announce("Go.")
	a.sound(sound.Flap)
}

func (a *App) pause() {
	if a.play.mode == scene.Playing || a.play.countdown > 0 {
		a.setMode(scene.Paused)
		a.announce("Paused. Score " + text.Int(a.play.flight.now.Score) + ".")
	}
}

func (a *App) resume() {
	if a.watching() {
		a.setMode(scene.Playing)
		a.announce("Playing.")
		return
	}
	a.play.countdown = countdownSteps
	a.announce("Get ready.")
	a.sound(sound.GuideArrive)
}

func (a *App) togglePause() {
	if a.play.mode == scene.Paused && a.play.countdown == 0 {
		a.resume()
	} else {
		a.pause()
	}
}

// pace returns how fast the run goes: 1 is full speed.
func (a *App) pace() float64 {
	if a.watching() {
		return watchPaces[a.watch.pace]
	}
	return a.course.tuning.Pace() * float64(a.store.Settings.SpeedPercent()) / 100
}

// advance lets some real time pass.
func (a *App) advance(realSeconds float64) {
	p := &a.play
	seconds := min(realSeconds, maxCatchUpSeconds)
	if p.mode == scene.Paused {
		a.countDown(seconds)
		return
	}
	a.display.time += seconds
	switch p.mode {
	case scene.Idle:
		a.driftGround(seconds)
	case scene.Playing:
		for ticks := p.clock.ticksIn(seconds * a.pace()); ticks > 0 && p.mode == scene.Playing; ticks-- {
			a.tick()
		}
	case scene.GameOver:
		wasLocked := a.lockedOut()
		if p.sinceCrash += realSeconds; wasLocked && !a.lockedOut() {
			a.changed() // the result's buttons appear
		}
		for ticks := p.clock.ticksIn(seconds); ticks > 0 && a.racing(); ticks-- {
			p.rival.replay() // a rival that is still flying leaves the scene
		}
	}
}

func (a *App) countDown(seconds float64) {
	p := &a.play
	if p.countdown == 0 {
		return
	}
	shown := math.Ceil(p.countdown)
	p.countdown -= seconds * countdownSteps / a.course.tuning.CountdownSeconds
	if p.countdown <= 0 {
		a.setMode(scene.Playing)
		a.announce("Go.")
	} else if math.Ceil(p.countdown) < shown {
		a.sound(sound.GuideArrive)
	}
}

// lockedOut holds just after a crash, when a press was surely meant for the run that has ended.
func (a *App) lockedOut() bool {
	return a.play.mode == scene.GameOver && a.play.sinceCrash < a.course.tuning.LockoutSeconds
}

func (a *App) tick() {
	f := &a.play.flight
	if a.watching() {
		a.tickWatched()
	} else {
		a.tickLive()
	}
	if f.scored() {
		a.sound(sound.Score)
	}
	if f.now.Over() {
		a.finish()
		a.soundCrash()
	}
}

func (a *App) tickLive() {
	p, f := &a.play, &a.play.flight
	f.record(p.takePress())
	if a.racing() {
		p.rival.replay()
	}
	if f.scored() {
		a.markMilestone()
	}
	if a.store.Settings.Guided() && !f.now.Over() {
		leadTicks := int(a.store.Settings.ReactionSeconds()*a.pace()*sim.TicksPerSecond + 0.5)
		if effect, ok := p.guide.Cue(&f.run.Rules, &f.now, leadTicks); ok {
			a.sound(effect)
		}
	}
}

// markMilestone raises a banner at the moment that the player passes the rival or their own best.
func (a *App) markMilestone() {
	p := &a.play
	passed := p.flight.now.Score - 1
	switch {
	case a.racing() && passed == a.course.rival.End.Score:
		p.banner = "YOU'RE AHEAD!"
	case passed == a.bestBefore() && passed > 0:
		p.banner = "NEW BEST!"
	default:
		return
	}
	p.bannerTick = p.flight.now.Tick
}
