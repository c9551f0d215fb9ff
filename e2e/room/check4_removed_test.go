package room_test

import (
	"slices"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
)

// Check 4, for a friend who has been removed: they are not listed, raced or passed on until they are back.

// removal is a friend whom a phone is not to show on one course.
type removal struct {
	course replay.Run // none if the room could not see it, as behind a paused run
	name   string     // folded
}

func (p *phone) isRemoved(code, name string) bool {
	run, _ := replay.Decode(code)
	return slices.ContainsFunc(p.removed, func(gone removal) bool { return gone.name == fold(name) && gone.course.SameCourse(&run) })
}

// removeFriend taps a friend's ✕ twice, as a thumb may, and goes on with those who are left.
func (p *phone) removeFriend() {
	if p.follow("standings"); p.dialog() != "invitation" {
		p.follow("close", "menu", "friends")
	}
	crosses := p.controls(withID("remove-*"))
	if len(crosses) == 0 {
		return
	}
	cross := pick(p.room.dice, crosses)
	p.use(cross)
	once := len(p.controls(withID("remove-*")))
	if p.press(cross.ID); p.judge(len(p.controls(withID("remove-*"))) < once) {
		p.fail(4, "a double tap removes two of %d friends", len(crosses))
	}
	p.room.choose([]deed{{1, func() {}}, {1, func() { p.follow("restore") }}, {1, p.openLink}, {1, p.raceAndShare}}).do()
}

// expectFriendToGo is for a ✕. The room follows only friends who have names.
func (p *phone) expectFriendToGo(cross *ui.Control) func() {
	name := claimsIn(cross.Label).find("flock.remove").text("name")
	gone := removal{name: fold(name)}
	for _, run := range p.rivals() {
		if run.name == name && name != "" && !run.own && p.flight == nil {
			gone.course, _ = replay.Decode(run.code)
		}
	}
	p.removed = append(p.removed, gone)
	return func() {
		if name != "" && p.judge(slices.ContainsFunc(p.rankings(), func(r row) bool { return r.name == name && !r.own })) {
			p.fail(4, "has removed %q, who is still listed", name)
		}
	}
}

// heedReturns allows for an invitation that brings everybody back, since it would open nothing otherwise.
func (p *phone) heedReturns() {
	if p.dialog() != "invitation" || p.offers("restore") {
		return
	}
	stayed := func(run rival) bool {
		return !run.own && run.name != "" && !slices.ContainsFunc(p.removed, func(gone removal) bool { return gone.name == fold(run.name) })
	}
	switch rivals := p.rivals(); {
	case p.flight != nil || p.isAside() || len(rivals) == 0: // the room cannot see which course it is for
		p.removed = nil
	case !slices.ContainsFunc(rivals, stayed):
		course, _ := replay.Decode(rivals[0].code)
		p.removed = slices.DeleteFunc(p.removed, func(gone removal) bool { return gone.course.Flaps == nil || gone.course.SameCourse(&course) })
	}
}

// checkRemovedAreGone is given the runs of a race or a link.
func (p *phone) checkRemovedAreGone(flock []rival) {
	for _, run := range flock {
		if len(p.removed) > 0 && p.service == plainSite && !run.own && p.judge(p.isRemoved(run.code, run.name)) {
			p.fail(4, "has removed %q, who is in a flock again", run.name)
		}
	}
}
