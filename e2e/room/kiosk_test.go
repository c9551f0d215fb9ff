package room_test

import (
	"slices"
	"strings"
	"time"

	"example.com/flappy/internal/game/ui"
)

// A kiosk is a phone whose owner is whoever stands at it.

// kioskIdle is a little longer than a turn outlasts its visitor.
const kioskIdle = 32 * time.Second

func (p *phone) kioskHabits() []deed {
	return []deed{
		{20, p.takeTurn},
		{2, func() { p.visit(p.site, "") }},
		{1, func() { p.room.sleep(kioskIdle); p.checkTurnIsForgotten() }},
	}
}

// takeTurn is one visitor's stay. The last one may have walked away from theirs.
func (p *phone) takeTurn() {
	r := p.room
	if p.says.has("kiosk.revoked") {
		p.visit(p.site, "")
		return
	}
	visitor := pick(r.dice, r.people)
	p.note("%s comes up", visitor.names[0])
	p.follow("close", "play")
	if p.owner = visitor; p.isAnothersTurn() && r.chance(50) {
		p.follow(pick(r.dice, []string{"done", "not-you"}), "flew-it-before")
	}
	for range 1 + r.IntN(3) {
		if r.chance(15) {
			p.follow("menu", "contrast-high", "close")
		}
		p.fly()
		if p.isAnothersTurn() {
			p.follow("not-you", "flew-it-myself")
		}
		p.follow("count")
		p.answerKiosk()
	}
	if r.chance(60) && p.press("done") {
		p.checkTurnIsForgotten()
	} else if r.chance(30) && p.says.has("kiosk.turn") { // the next visitor finds a run that waits to be counted
		p.flyFor(1)
		p.follow("not-you", "flew-it-before")
	}
}

func (p *phone) isAnothersTurn() bool { return p.says.has("kiosk.turn") && p.turnOwner != p.owner }

// answerKiosk answers each question truthfully, and notes that the run is owed once it has a name.
func (p *phone) answerKiosk() {
	r := p.room
	for range 20 {
		switch name := p.says.find("kiosk.played-before").text("name"); {
		case p.says.has("board.naming"):
			r.sleep(500 * time.Millisecond)
		case p.dialog() == "visitor-name" && r.chance(10):
			r.sleep(2 * time.Second)
			p.note("presses the one button")
			p.tap()
			p.frame()
		case p.dialog() == "visitor-name":
			p.follow(pick(r.dice, []string{"name", "name", "name", "any-name"}))
		case p.dialog() == "visitor-returns" && slices.ContainsFunc(p.owner.names, func(own string) bool { return fold(own) == fold(name) }):
			p.owner.returnedAs = append(p.owner.returnedAs, fold(name))
			p.follow("that-is-me")
		case p.dialog() == "visitor-returns":
			p.follow("not-me")
		case p.dialog() == "visitor-question":
			p.follow(pick(r.dice, []string{"contact", "contact", "skip-contact"}))
		}
	}
	if !p.says.has("kiosk.turn") {
		return
	}
	p.turnOwner = p.owner
	if last := p.owner.flights; len(last) > 0 && last[len(last)-1].phone == p && last[len(last)-1].score > 0 && p.game.State().Seed == last[len(last)-1].seed {
		if f := last[len(last)-1]; !f.entered {
			p.account().owed = append(p.account().owed, f)
		}
	}
}

// observeVisitor notes a run that the server has taken from a kiosk.
func (l *ledger) observeVisitor(kiosk *phone, q request) {
	for _, f := range l.site.room.standingBehind(q) {
		f.entered = true
	}
	flights := l.site.room.flown[q.text("replay")]
	if len(flights) != 1 {
		return // it cannot be told whose it is
	}
	sent, turn := flights[0], q.text("visitor")
	if earlier := l.visitors[turn]; earlier != nil && !slices.Contains(sent.flyer.returnedAs, fold(q.text("name"))) && kiosk.judge(earlier != sent.flyer) {
		kiosk.fail(4, "files the %d of %s under the name of %s", sent.score, sent.flyer.names[0], earlier.names[0])
	}
	l.visitors[turn] = sent.flyer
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

// heedBan notes that a visitor has been told that their last run needs another name.
func (p *phone) heedBan() {
	if account := p.account(); p.isKiosk && p.says.has("refusal.name_banned") && p.offers("submit") {
		account.owed = slices.DeleteFunc(account.owed, func(f *flight) bool { return f.seed == p.game.State().Seed })
	}
}

// checkKiosk is checks 1 to 3 for a kiosk at rest.
func (p *phone) checkKiosk() {
	account := p.account()
	settled := func(f *flight) bool { return f.entered || f.refused }
	for _, f := range account.owed {
		if !p.says.has("kiosk.revoked") && p.says.find("kiosk.will-count").number("score") != f.score && p.dialog() == "" && p.judge(!settled(f)) {
			p.fail(1, "the %d of %s is not on the board, and the kiosk says only %q", f.score, f.flyer.names[0], p.says)
		}
	}
	account.owed = slices.DeleteFunc(account.owed, settled)
	if name := p.says.find("kiosk.turn").text("name"); !p.says.has("kiosk.revoked") {
		p.checkBoardClaims(profile{Name: name})
	}
	if len(account.owed) == 0 && p.offers("play") {
		for _, text := range p.storage.Texts {
			if p.judge(strings.Contains(text, contactDomain) || slices.ContainsFunc(p.room.people, func(someone *person) bool { return strings.Contains(text, someone.names[0]) })) {
				p.fail(3, "an idle kiosk has kept %q", text)
			}
		}
	}
}

func (p *phone) checkTurnIsForgotten() {
	p.frame()
	if p.judge(p.says.has("kiosk.turn") || p.game.State().Best > 0 || p.screen.HighContrast || len(p.controls(ofKind(ui.Field))) > 0) {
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
