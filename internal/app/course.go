package app

import (
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/store"
	"example.com/flappy/internal/tuning"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// course is the player's choice of what to fly. It lasts from run to run.
type course struct {
	game   sim.Game
	tuning tuning.Tuning
	daily  bool
	rival  *recording // the run to race, which then decides the rules and the seed

	tunedBest int // tuned runs set no records, but deserve a best until the game closes
}

// playGame goes to the title of a game, as the address has tuned it.
func (a *App) playGame(game sim.Game) {
	a.setCourse(game, nil)
	a.idle()
}

// setCourse ends whatever is going on.
func (a *App) setCourse(game sim.Game, rival *recording) {
	a.Abandon()
	c := &a.course
	before := c.tuning.Rules
	var notices []string
	c.game, c.rival = game, rival
	c.tuning, notices = a.query.For(game)
	if rival != nil {
		c.tuning.Rules = rival.Rules
	}
	if c.tuning.Rules != before {
		c.tunedBest = 0
		a.panels.lasting = notices
	}
	a.watch = watch{}
	a.closeDialog()
}

// prepare sets up the next run, before its first tick.
func (a *App) prepare() {
	c, p := &a.course, &a.play
	a.display.scrollBase += p.flight.distance(p.clock.owed)
	*p = play{clock: p.clock, day: a.host.Today(), speedPercent: a.store.Settings.SpeedPercent()}
	p.clock.owed = 0

	run := replay.Run{Game: c.game, Rules: c.tuning.Rules, Flaps: a.flapBuffer}
	switch {
	case c.rival != nil:
		run.Seed = c.rival.Seed
		p.rival.begin(&c.rival.Run)
	case c.daily:
		run.Seed = sim.DailySeed(c.game, p.day)
	case a.query.HasSeed:
		run.Seed = a.query.Seed
	default:
		run.Seed = a.host.RandomSeed()
	}
	p.flight.begin(&run)
	a.readRecords()
	a.panels.passing = ""
}

func (a *App) idle() {
	a.prepare()
	a.setMode(scene.Idle)
}

// standard reports whether runs count for records: slow speeds do, in records of their own.
func (a *App) standard() bool {
	return a.course.tuning.Rules == a.course.game.Rules() && a.course.tuning.Pace() == 1
}

// onDailyCourse also holds when racing a friend's daily run.
func (a *App) onDailyCourse() bool {
	return a.play.flight.run.Seed == sim.DailySeed(a.course.game, a.play.day)
}

func (a *App) readRecords() {
	a.play.records = a.store.Records(a.course.game, a.play.speedPercent)
	a.changed()
}

// bestBefore returns the best score without the run in progress.
func (a *App) bestBefore() int {
	if a.standard() {
		return a.play.records.Best
	}
	return a.course.tunedBest
}

func (a *App) best() int {
	if a.watching() {
		return a.bestBefore()
	}
	return max(a.bestBefore(), a.play.flight.now.Score)
}

// choose changes a setting and puts it into effect.
func (a *App) choose(setting store.Setting, value int) {
	a.store.Choose(setting, value)
	if p := &a.play; setting == store.Speed && p.mode != scene.GameOver {
		// A run counts for the slowest speed at which any of it was played.
		percent := a.store.Settings.SpeedPercent()
		if p.mode == scene.Idle || percent < p.speedPercent {
			p.speedPercent = percent
		}
		a.readRecords()
	}
	a.changed()
}
