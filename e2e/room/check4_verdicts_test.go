package room_test

import (
	"slices"
	"strings"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// Check 4, on the screen: a verdict agrees with its runs, no run is listed twice, and none is credited
// to another player.

// checkScreen is what must hold of every screen, at any moment.
func (p *phone) checkScreen() {
	p.checkFlock(p.rivals())
	p.heedReturns()
	p.checkPractice()
	p.checkMatch()
	p.checkKioskHasNoWayOut()
	if p.isChosen("tab-play") && p.hasFriends && p.judge(!p.offers("friends")) {
		p.fail(5, "the menu has forgotten their friends")
	}
	if p.isChosen("tab-records") {
		p.checkDailyCanBeShared()
	}
}

// checkFlock looks at runs that fly together, on a screen or in a link.
func (p *phone) checkFlock(flock []rival) {
	for i, run := range flock {
		if run.own && p.judge(!p.owner.flew(run.code)) {
			p.fail(4, "the %d of %q is passed off as their own", run.score, run.name)
		}
		if run.name != "" && p.judge(looks(run.name) == "") {
			p.fail(4, "a flock has the name %+q, which cannot be seen", run.name)
		}
		flights := p.room.flown[run.code]
		if p.service == plainSite && run.name != "" && !run.own && p.judge(!slices.ContainsFunc(flights, func(f *flight) bool { return f.flyer.agreedTo(links, run.name) })) {
			p.fail(4, "a run is credited to %q, a name that its player never gave", run.name)
		}
		for _, other := range flock[:i] {
			switch {
			case p.service == aContest && run.score <= maxCommonScore && run.name != other.name: // one may have been sent from mid-air
			case len(flights) == 1 && run.own && p.judge(other.own && run.code == other.code):
				p.fail(4, "their own %d is in a flock twice", run.score)
			case len(flights) == 1 && p.judge(run.code == other.code):
				p.fail(4, "one run of %d is two players, %q and %q", run.score, other.name, run.name)
			case run.name != "" && !run.own && !other.own && p.judge(fold(run.name) == fold(other.name)):
				p.fail(4, "%+q and %+q are two players", other.name, run.name)
			case p.service == plainSite && !p.room.cutLinks && !run.own && !other.own && p.judge(p.room.isOnePlayer(run.code, other.code)):
				p.fail(4, "one friend is in a flock as %q and as %q", other.name, run.name)
			}
		}
	}
}

// isOnePlayer reports whether two runs can only have come from one phone.
func (r *room) isOnePlayer(code, other string) bool {
	return len(r.flown[code]) == 1 && len(r.flown[other]) == 1 && r.flown[code][0].phone == r.flown[other][0].phone
}

// opponents leaves out the player's own run, unless there is no other.
func opponents(flock []rival) []rival {
	if others := slices.DeleteFunc(slices.Clone(flock), func(run rival) bool { return run.own }); len(others) > 0 {
		return others
	}
	return flock
}

func (p *phone) checkVerdict(f *flight) {
	toBeat, ahead := -1, 0
	for _, run := range opponents(f.rivals) {
		if toBeat = max(toBeat, run.score); run.score > f.score {
			ahead++
		}
	}
	for _, c := range p.says {
		holds := true
		switch c.key() {
		case "headline.won":
			holds = p.judge(f.score > toBeat)
		case "headline.draw":
			holds = p.judge(f.score == toBeat)
		case "headline.lost":
			holds = p.judge(f.score < toBeat)
		case "headline.place":
			holds = p.judge(c.number("place") == ahead+1 && c.number("all") == len(opponents(f.rivals))+1)
		case "caption.race-result", "caption.race-named":
			holds = p.judge(c.number("score") == f.score)
		}
		if !holds {
			p.fail(4, "a run of %d against %v ends with %q", f.score, f.rivals, c)
		}
	}
}

// checkRivalIsBest expects a player who has just beaten their own run to race the new one.
func (p *phone) checkRivalIsBest(f *flight) {
	if rivals := opponents(f.rivals); len(rivals) > 1 && p.judge(rivals[0].own) {
		p.fail(4, "races %d copies of themselves", len(rivals))
	}
	last := p.previous
	if last == nil || last.seed != f.seed || last.game != f.game || !last.ranks() || len(f.rivals) == 0 {
		return
	}
	if rival := opponents(f.rivals)[0]; rival.own && p.judge(rival.score < last.score) {
		p.fail(4, "races their own %d, having just flown %d there", rival.score, last.score)
	}
}

// checkCaption looks at a flight that has just begun.
func (p *phone) checkCaption(f *flight) {
	if f.speed < 100 && !f.tuned && p.judge(!p.says.mention("|percent:")) {
		p.fail(4, "flies at %d%% under the caption %q", f.speed, p.picture.Caption)
	}
}

// checkNextCourse looks at the result of a run that may have crossed the change of the daily course.
func (p *phone) checkNextCourse(f *flight) {
	if p.service == aContest && !f.daily { // the end of a round may have taken them to today's course
		return
	}
	if p.previous != f || f.daily && f.seed == p.room.dailySeed(f.game) || p.dialog() != "" {
		return
	}
	if f.seed == sim.DailySeed(f.game, p.dateAt(f.tookOff).Course-1) && !f.tuned && p.offers("leave") && p.judge(!p.says.has("daily.replaced", "note.new-course")) {
		p.fail(4, "races on yesterday's daily course, and is not told so")
	}
}

// expectSameGame is for a choice of course, which must keep the game that the menu shows as chosen.
func (p *phone) expectSameGame() func() {
	chosen := p.controls(func(c *ui.Control) bool { return c.Role == ui.Chosen && strings.HasPrefix(c.ID, "game-") })
	return func() {
		if game := p.game.State().Game; len(chosen) > 0 && p.service != aContest && p.judge(chosen[0].ID != "game-"+game.String()) {
			p.fail(4, "the menu shows %s, and its daily course is that of %v", chosen[0].ID, game)
		}
	}
}
