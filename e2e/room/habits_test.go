package room_test

import (
	"slices"
	"time"
)

// habits are what a player may do next. Poking at controls would get everywhere in the end, but the
// usual ways through the game get there within an evening.
func (p *phone) habits() []deed {
	if p.isKiosk {
		return p.kioskHabits()
	}
	route := func(ids ...string) func() { return func() { p.follow(ids...) } }
	menu := func(ids ...string) func() { return route(append([]string{"close", "menu"}, ids...)...) }
	explore := func(ids ...string) func() { return func() { p.explore(ids...) } }
	habits := []deed{
		{30, p.fly},
		{12, p.poke},
		{3, p.reload},
		{1, p.putDown},
		{1, explore("close", "menu", "tab-settings")},
		{1, explore("watch-run")},
		{1, p.practise},
		{2, p.playTogether},
		{1, menu("tab-settings", "own-name", "close")},
		{1, menu("tab-settings", "speed-*", "close")},
		{1, menu("tab-settings", "speed-100", "close")},
	}
	social := []deed{
		{8, p.share},
		{8, p.openLink},
		{3, menu("course-daily")},
		{1, menu("game-*")},
		{2, menu("tab-records", "share-*", "own-name")},
		{2, menu("race-best")},
		{1, menu("tab-records", "watch-*", "race-watched")},
		{1, route("watch-rivals", "race-watched")},
		{1, route("watch-run", "race-watched")},
		{1, p.watchAndReturn},
		{3, p.removeFriend},
		{3, explore("close", "menu", "friends")},
		{2, explore("close", "menu", "tab-records")},
		{2, menu("tab-records", "share-earlier-*", "own-name", "close", "menu", "tab-records", "watch-earlier-*")},
		{2, menu("friends", "share-flock", "own-name", "own-run")},
		{1, menu("friends", "race", "todays-course")},
		{3, p.returnToRace},
		{1, p.racePilot},
		{1, menu("open-paste", "paste")},
		{1, p.shareSpree},
		{3, p.moveRecords},
		{4, p.flyDaily},
		{1, p.slowDown},
		{2, p.shareUnderNewName},
	}
	if p.label == "A" && p.service == plainSite { // the one who may have two phones
		habits = append(habits, deed{15, p.flyDaily}, deed{8, p.moveRecords})
	}
	switch p.service {
	case aBoard:
		return append(append(habits, pick(p.room.dice, social), pick(p.room.dice, social)),
			deed{14, p.joinBoard},
			deed{2, p.share},
			deed{3, explore("close", "menu", "tab-board")},
			deed{1, p.moveRecords},
			deed{2, menu("course-daily")},
			deed{3, route("standing", "board-*")},
			deed{3, menu("tab-board", "name", "rename", "correction")},
			deed{3, p.thinkBetterOfName},
			deed{2, menu("tab-board", "race-*")},
			deed{2, menu("tab-board", "race-above")},
			deed{1, menu("tab-board", "watch-*")},
			deed{1, menu("tab-board", "board-today", "watch-today-*")},
			deed{1, menu("tab-board", "rename", "another-person")},
		)
	case aContest:
		habits[0].weight *= 2
		return append(habits, pick(p.room.dice, social),
			deed{3, route("podium")},
			deed{2, p.loseStorage},
			deed{10, p.reloadOffline},
			deed{1, p.share},
		)
	}
	return append(habits, social...)
}

// reload now and then goes to the other site, or to an address that tunes the rules.
func (p *phone) reload() {
	p.visit(pick(p.room.dice, p.room.sites), pick(p.room.dice, []string{"", "", "", "", "", "daily", "game=bird", "gravity=0.3"}))
}

func (p *phone) joinBoard() {
	p.follow("submit", "standing", "name", "contact")
	if p.room.chance(70) {
		p.follow("close")
	}
}

// thinkBetterOfName changes a name on a slow network, and changes or withdraws it before that has arrived.
func (p *phone) thinkBetterOfName() {
	p.follow("close", "menu", "tab-board")
	p.link.lagsNext = true
	p.follow("rename", "correction")
	p.link.lagsNext = false
	p.follow(pick(p.room.dice, []string{"leave-board", "rename"}), "correction")
}

// reloadOffline is a player in a round who loses the network, tries a reload, and flies on.
func (p *phone) reloadOffline() {
	if round := p.site.referee.latestRound(); round == nil || !round.seenBy[p] || p.room.now().After(round.ends) {
		return
	}
	p.setLink(cut)
	p.visit(p.site, "")
	p.flyFor(1)
	p.setLink(good)
}

// getReadyForRound mostly takes up an invitation to join, and reports whether the player then cares to fly.
func (p *phone) getReadyForRound() bool {
	r := p.room
	if r.chance(90) {
		p.follow("join")
	}
	if p.dialog() == "joining" && r.chance(90) {
		if !p.wiped.IsZero() || r.chance(20) {
			p.follow("returning", "old-name")
		}
		p.follow("name", "enter")
		r.sleep(400 * time.Millisecond)
		if fold(p.typed) == fold(p.owner.names[0]) || r.chance(20) {
			p.follow("claim")
		}
		return false
	}
	p.watchFinal()
	return p.says.mention("contest.left") || r.chance(25)
}

func (p *phone) share() { p.follow("share", "share-flock", "own-name", "skip-name", "own-run") }

// shareSpree shares run after run, each on a course of its own.
func (p *phone) shareSpree() {
	if !p.hasFriends || !p.room.chance(30) {
		return
	}
	p.follow("close", "menu", "course-free")
	for range 9 {
		p.flyFor(0)
		p.share()
	}
	p.follow("close", "menu")
}

func (p *phone) racePilot() {
	p.follow("close", "menu", "pilot")
	p.room.sleep(2 * time.Second) // it looks for a way
	if p.press("race-watched") {
		p.fly()
		p.share()
	}
}

func (p *phone) flyDaily() {
	p.follow("close", "menu", "course-daily")
	p.fly()
}

// slowDown flies the daily course at full speed and at half, and then shares from the records.
func (p *phone) slowDown() {
	for _, speed := range []string{"speed-100", "speed-50"} {
		p.follow("close", "menu", "tab-settings", speed)
		p.flyDaily()
	}
	p.share()
	p.follow("close", "menu", "tab-records", "share-daily*", "close", "menu", "tab-settings", "speed-100")
}

func (p *phone) shareUnderNewName() {
	p.follow("close", "menu", "tab-settings", "own-name")
	p.fly()
	p.share()
}

// putDown leaves the screen as it is for the rest of the act, so that it has time to go stale.
func (p *phone) putDown() {
	for p.room.lively {
		p.room.sleep(time.Second)
	}
}

// watchFinal has a player who is left out of a final wait until there is a run to watch.
func (p *phone) watchFinal() {
	r, player := p.room, p.account().player
	if round := p.site.referee.latestRound(); round != nil && round.finalists > 0 && player != 0 && !slices.Contains(round.admitted, player) {
		for p.follow("close"); r.lively && r.now().Before(round.ends) && !p.offers("watch-final"); {
			r.sleep(time.Second)
		}
	}
	if p.press("watch-final") && p.room.chance(50) {
		p.putDown()
	}
}

// loseStorage is what a new address, or a scanner with a browser of its own, does to a player.
func (p *phone) loseStorage() {
	p.closePage()
	p.note("loses its storage")
	p.site.referee.forget(p)
	clear(p.storage.Texts)
	clear(p.accounts)
	clear(p.bests)
	p.hasFriends, p.removed, p.lastShared, p.wiped = false, nil, nil, p.room.now()
	p.visit(p.site, "")
}
