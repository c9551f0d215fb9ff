package room_test

import (
	"slices"
	"time"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// flight is a run as the room saw it flown.
type flight struct {
	phone   *phone
	flyer   *person
	game    sim.Game
	seed    uint32
	tuned   bool
	speed   int // in percent
	tookOff time.Time
	daily   bool // its course was the day's when it took off
	rivals  []rival
	entry   *entry // in a contest's round, or nil

	// These are known once it has ended.
	code      string
	score     int
	landed    time.Time
	abandoned bool // it had no result

	// What the server has made of one from a kiosk. A better run of the same visitor may stand in for it.
	entered, refused bool
	namedAs          []string // what its flyer has typed at a kiosk since, folded
}

func (f *flight) ranks() bool { return !f.tuned && f.speed == 100 }

func (p *phone) fly() {
	if p.service == aContest && !p.getReadyForRound() {
		return
	}
	p.flyFor(pick(p.room.dice, []int{0, 1, 1, 1, 2, 2, 3, 3, 4, 6, 1, 2, 10}))
}

// flyFor flies one run, in which the player means to pass so many pipes, and waits for its result.
func (p *phone) flyFor(pipes int) {
	r := p.room
	if !p.findWayBack() {
		return
	}
	f, start := p.flight, r.elapsed
	flaps := p.planFlaps(pipes)

	const glance = 50 * time.Millisecond // sooner than any second flap
	r.sleep(glance)
	if p.frame(); p.flight != f {
		return
	}
	f.speed = map[int]int{6: 100, 4: 75, 3: 50}[p.game.State().Tick]
	p.checkCaption(f)

	tick := time.Second * 100 / time.Duration(sim.TicksPerSecond*f.speed)
	for _, flap := range flaps[1:] {
		if r.sleep(start + time.Duration(flap)*tick + tick/2 - r.elapsed); p.flight != f {
			break // a crash, a buzzer or a countdown has ended it
		}
		p.tap()
	}
	if p.flight == f && r.chance(15) {
		p.interrupt()
	}
	for p.flight == f {
		r.sleep(framePeriod)
	}
	r.sleep(750 * time.Millisecond) // the result's buttons come after a moment
	p.frame()
	p.checkNextCourse(f)
	p.checkStreak(f)
}

// planFlaps returns the pilot's flaps, mostly with a little of the player's own hand in them.
func (p *phone) planFlaps(pipes int) []int {
	run := replay.Run{Game: p.flight.game, Rules: p.rules, Seed: p.flight.seed, Flaps: []int{0}}
	if pipes == 0 {
		return run.Flaps
	}
	run, _ = pilot.Solve(run, pipes)
	if pipes > 1 || p.room.chance(50) {
		for i := 1; i < len(run.Flaps); i++ {
			run.Flaps[i] += p.room.IntN(2)
		}
	}
	return run.Flaps
}

// interrupt reloads in mid-air, or switches to another app and back.
func (p *phone) interrupt() {
	r := p.room
	if p.frame(); r.chance(30) {
		p.visit(p.site, "")
		return
	}
	p.note("switches apps in mid-air, with %d", p.game.State().Score)
	p.game.Hide()
	r.sleep(r.between(200*time.Millisecond, 2*time.Second))
	p.endWaits()
	for f := p.flight; f != nil && p.flight == f && p.game.State().Mode == scene.Paused; r.sleep(time.Second) {
		p.press("close")
		p.tap()
	}
}

// followFlight is called after every frame.
func (p *phone) followFlight() {
	if f := p.flight; f != nil && f.entry != nil {
		if state := p.game.State(); state.Seed == f.seed && state.Mode == scene.Playing {
			f.entry.reach(state.Score, p.room.now())
		}
	}
}

// takeReport hears of a run as a page that embeds the game would.
func (p *phone) takeReport(report app.Report) {
	switch report.Type {
	case activity.ReportStart:
		p.takeOff()
	case activity.ReportGameOver:
		p.land(report)
	}
}

func (p *phone) takeOff() {
	state := p.game.State()
	f := &flight{
		phone: p, flyer: p.owner, game: state.Game, seed: state.Seed, tuned: p.rules != state.Game.Rules(), speed: 100,
		tookOff: p.room.now(), daily: state.Seed == p.room.dailySeed(state.Game), rivals: p.rivals(),
	}
	p.flight = f
	if p.service == aContest {
		p.site.referee.admit(f)
	}
	p.checkRivalIsBest(f)
	p.checkRemovedAreGone(f.rivals)
}

func (p *phone) land(report app.Report) {
	f := p.flight
	f.code, f.score, f.landed = report.Code, report.Score, p.room.now()
	p.flight, p.previous = nil, f
	f.flyer.flights = append(f.flyer.flights, f)
	p.room.flown[f.code] = append(p.room.flown[f.code], f)
	p.note("scores %d in %v on course %d, at %d%% (daily: %t, tuned: %t)", f.score, f.game, f.seed, f.speed, f.daily, f.tuned)
	if p.service == aBoard && !p.isKiosk {
		p.account().owe(f)
	}
	if state := p.game.State(); state.Mode == scene.GameOver && state.Seed == f.seed && p.picture.Mode == scene.GameOver {
		p.checkVerdict(f)
	} else {
		f.abandoned = true
	}
}

// isCommon reports whether the very same run has been flown twice.
func (r *room) isCommon(f *flight) bool {
	return slices.ContainsFunc(r.flown[f.code], func(other *flight) bool { return other != f })
}
