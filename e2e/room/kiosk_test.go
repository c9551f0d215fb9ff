package room_test

import (
	"slices"
	"strings"
	"time"

	"example.com/flappy/internal/game/online/leaderboard"
	"example.com/flappy/internal/game/ui"
)

// A kiosk is a phone whose owner is whoever stands at it. Its visitors walk off at any moment, and
// the next one presses the largest prompt without reading it.

// A turn that was left for kioskLastCall cannot be inherited, and after kioskIdle nothing is left of it.
const kioskLastCall, kioskIdle = 10 * time.Second, 30 * time.Second

// booth is what the room knows of a kiosk's page.
type booth struct {
	view     leaderboard.KioskView
	viewRead bool
	leftBest *flight // the best of a visitor who has walked off without giving a name
	leftAt   time.Duration
}

func (p *phone) kioskHabits() []deed {
	return []deed{
		{20, p.takeTurn},
		{2, func() { p.visit(p.site, "") }},
		{4, func() { p.room.sleep(kioskLastCall) }},
		{1, func() { p.room.sleep(kioskIdle); p.checkTurnIsForgotten() }},
	}
}

// takeTurn is one visitor's stay.
func (p *phone) takeTurn() {
	r := p.room
	if p.view.Closed {
		p.visit(p.site, "")
		return
	}
	p.owner = pick(r.dice, r.people)
	p.note("%s comes up", p.owner.names[0])
	if !p.pressLargestPrompt() {
		return
	}
	var best *flight
	for range 1 + r.IntN(3) {
		if r.chance(15) {
			p.follow("menu", "contrast-high", "close")
		}
		if p.flyFor(r.IntN(4)); p.previous != nil && p.previous.score > 0 && (best == nil || p.previous.score >= best.score) {
			best = p.previous
		}
		if r.chance(10) {
			r.sleep(kioskLastCall) // they chat
			p.follow(pick(r.dice, []string{"fly-on", "save-late"}), "close")
		}
	}
	// Nobody here tells lies, so nobody puts their name to a best that they have inherited.
	if best != nil && p.says.find("kiosk.save").number("score") == best.score && !p.finishTurn(best) {
		p.leftBest = best
	}
	p.note("walks off")
	p.leftAt = r.elapsed
}

// pressLargestPrompt goes on until there is no dialog in the way of flying, and reports whether it got there.
func (p *phone) pressLargestPrompt() bool {
	left, waited := p.leftBest, p.room.elapsed-p.leftAt
	p.leftBest = nil
	for range 10 {
		if p.frame(); !p.view.Idle && p.dialog() == "" {
			if waited > kioskLastCall && p.judge(p.game.State().Best > 0) {
				p.fail(4, "inherits a %d that was left %v ago", p.game.State().Best, waited)
			}
			if left != nil && p.game.State().Best == 0 {
				p.oweVisitor(left)
			}
			return true
		}
		if main := p.controls(inRole(ui.Main)); p.dialog() != "" && len(main) > 0 {
			p.use(main[0])
		} else {
			p.tap()
		}
		p.room.sleep(500 * time.Millisecond)
	}
	return false
}

// finishTurn answers each question truthfully, unless the visitor walks off. It reports whether they gave a name.
func (p *phone) finishTurn(best *flight) (named bool) {
	r := p.room
	for step := 0; step < 20 && !p.view.Idle && !r.chance(12); step++ {
		switch name := p.says.find("kiosk.played-before").text("name"); {
		case p.says.has("board.naming"):
			r.sleep(500 * time.Millisecond)
		case p.dialog() == "":
			p.follow("save")
		case p.dialog() == "visitor-name":
			p.follow(pick(r.dice, []string{"name", "name", "name", "any-name"}))
		case p.dialog() == "visitor-returns" && r.chance(65) && slices.ContainsFunc(p.owner.names, func(own string) bool { return fold(own) == fold(name) }):
			p.owner.returnedAs = append(p.owner.returnedAs, fold(name))
			p.follow("that-is-me")
		case p.dialog() == "visitor-returns":
			p.follow("not-me")
		case p.dialog() == "visitor-question":
			p.follow(pick(r.dice, []string{"contact", "contact", "skip-contact"}))
		}
	}
	if named = p.view.Idle; named {
		p.oweVisitor(best)
	}
	return named
}

func (p *phone) oweVisitor(f *flight) { p.account().owed = append(p.account().owed, f) }

// noteNaming records that the visitor has typed a name for the runs that they have flown so far.
func (p *phone) noteNaming(name string) {
	for _, f := range p.owner.flights {
		f.namedAs = append(f.namedAs, fold(name))
	}
}

// observeVisitor checks that a run which the server has taken from a kiosk is under a made-up name, or
// under one that its own flyer typed after flying it.
func (l *ledger) observeVisitor(kiosk *phone, q request) {
	for _, f := range l.site.room.standingBehind(q) {
		f.entered = true
	}
	name := fold(q.text("name"))
	isOwn := func(f *flight) bool {
		return slices.ContainsFunc(f.namedAs, func(typed string) bool { return name == typed || strings.HasPrefix(name, typed+" ") }) // as in "Ana 2"
	}
	if flights := l.site.room.flown[q.text("replay")]; !strings.HasPrefix(name, "flyer ") && kiosk.judge(!slices.ContainsFunc(flights, isOwn)) {
		kiosk.fail(4, "files the %d of %s under %q, which they did not type after flying it", flights[0].score, flights[0].flyer.names[0], name)
	}
}

// standingBehind returns the run that a kiosk sends, and those for which it may stand in: the lesser ones
// of its visitor, and of any other who has had the name that somebody went on with.
func (r *room) standingBehind(q request) (flights []*flight) {
	shared := slices.ContainsFunc(r.people, func(someone *person) bool { return slices.Contains(someone.returnedAs, fold(q.text("name"))) })
	for _, sent := range r.flown[q.text("replay")] {
		for _, someone := range r.people {
			if someone == sent.flyer || shared && someone.agreedTo(audience{aBoard, sent.phone.site.address}, q.text("name")) {
				flights = append(flights, slices.DeleteFunc(slices.Clone(someone.flights), func(f *flight) bool { return f.game != sent.game || f.score > sent.score })...)
			}
		}
	}
	return flights
}

// checkKiosk is checks 1 to 3 for a kiosk at rest.
func (p *phone) checkKiosk() {
	account := p.account()
	settled := func(f *flight) bool { return f.entered || f.refused }
	for _, f := range account.owed {
		if !p.view.Closed && p.judge(!settled(f)) {
			p.fail(1, "the %d of %s is not on the board, and the kiosk says only %q", f.score, f.flyer.names[0], p.says)
		}
	}
	account.owed = slices.DeleteFunc(account.owed, settled)
	if p.view.Closed {
		return
	}
	p.checkBoardClaims(profile{Name: p.says.find("kiosk.filed").text("name")})
	for _, text := range p.storage.Texts {
		hasName := slices.ContainsFunc(p.room.people, func(someone *person) bool { return strings.Contains(text, someone.names[0]) })
		if p.view.Idle && p.view.Outcome == "" && p.judge(hasName || strings.Contains(text, contactDomain)) {
			p.fail(3, "an idle kiosk has kept %q", text)
		}
	}
}

func (p *phone) checkTurnIsForgotten() {
	p.frame()
	if p.judge(!p.view.Idle || p.view.Outcome != "" || p.game.State().Best > 0 || p.screen.HighContrast || p.dialog() != "") {
		p.fail(3, "something of the last visitor is left: %q", p.says)
	}
}

func (p *phone) checkKioskHasNoWayOut() {
	for _, id := range []string{"share*", "speed-*", "together", "practise-pipe", "open-paste", "move"} {
		if p.isKiosk && p.judge(p.offers(id)) {
			p.fail(3, "the kiosk offers %s", id)
		}
	}
}
