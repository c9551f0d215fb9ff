package room_test

import (
	"runtime/debug"
	"slices"
	"time"
)

// calm is how long the product has to put things right, once faults have stopped.
const calm = 10 * time.Second

// occasion is what a room has met for.
type occasion struct {
	name      string
	addresses []string // all on one domain, so that they share a phone's storage
	kiosk     bool
	acts      []service // what is served in each part of the evening
}

var (
	oneAddress   = []string{"https://games.example/"}
	twoAddresses = []string{"https://games.example/a/", "https://games.example/b/"}
	week         = slices.Repeat([]service{plainSite}, 7)

	occasions = []occasion{
		{"friends in a chat", oneAddress, false, []service{plainSite, plainSite, plainSite}},
		{"a week of daily courses", oneAddress, false, week},
		{"a leaderboard", oneAddress, false, []service{aBoard, aBoard}},
		{"a stand", oneAddress, true, []service{aBoard, aBoard}},
		{"a contest", oneAddress, false, []service{aContest, aContest, aContest}},
		{"a site that gains a leaderboard", oneAddress, false, []service{plainSite, aBoard}},
		{"two leaderboards", twoAddresses, false, []service{aBoard, aBoard}},
		{"a contest, and then a leaderboard", oneAddress, false, []service{aContest, aBoard}},
	}
)

// room is everything in one evening.
type room struct {
	*clock
	dice
	*story

	sites       []*site
	people      []*person
	phones      []*phone
	chat        []*post
	flown       map[string][]*flight // by code; two people can fly the same short run
	typed       map[string]bool      // every name that anybody has typed, folded
	givenByJoin []string             // folded names that a join gave to a phone, in a database that is gone

	contacts map[string]*person // who gave each
	nameless map[string]bool    // the codes that have been in the chat with no name, and no sign of a cut

	cutLinks bool // the chat cuts some short, and with that their word of which runs they replace
	lively   bool // people act, and faults happen
}

// play returns the story of the evening that a seed stands for.
func play(seed int, disk *disk) (told *story) {
	r := &room{dice: newDice(seed), flown: map[string][]*flight{}, typed: map[string]bool{}, contacts: map[string]*person{}, nameless: map[string]bool{}}
	r.clock = newClock(r.openingTime())
	r.story = &story{seed: seed, clock: r.clock, usage: usage{map[uintptr]bool{}, map[string]bool{}}}
	defer func() {
		if cause := recover(); cause != nil {
			r.fail(0, nil, "panic: %v\n%s", cause, debug.Stack())
		}
		for _, site := range r.sites {
			site.demolish()
		}
		told = r.story
	}()
	r.evening(occasions[seed%len(occasions)], disk)
	return r.story
}

// evening is a few acts. In each, everybody does as they please while things go wrong. Then all is
// mended, all hands are still, and the room looks at what has come of it.
func (r *room) evening(occasion occasion, disk *disk) {
	r.note(nil, "%s, at %s", occasion.name, r.now().Format(time.DateTime))
	for _, address := range occasion.addresses {
		r.sites = append(r.sites, r.newSite(address, disk))
	}
	r.invitePeople()
	r.cutLinks = r.chance(60)
	if occasion.kiosk {
		kiosk := r.newPhone(r.people[0], "K")
		kiosk.isKiosk, r.phones = true, append(r.phones[:2], kiosk)
	}
	r.every(framePeriod, r.drawFrames)

	for act, service := range occasion.acts {
		r.serve(service)
		if act == 0 && service == plainSite && r.chance(70) {
			r.startFlock()
		}
		switch {
		case service == aContest: // long enough for a round and a final
			r.liveItUp(r.between(15*time.Second, 50*time.Second))
		case occasion.kiosk: // and this for a queue of visitors, some of whom come back
			r.liveItUp(r.between(40*time.Second, 100*time.Second))
		default:
			r.liveItUp(r.between(30*time.Second, 70*time.Second) / time.Duration(len(occasion.acts)))
		}
		r.mendEverything()
		r.sleep(calm)
		r.checkAtRest()
		switch toMidnight := r.now().Truncate(day).Add(day).Sub(r.now()); {
		case len(occasion.acts) == len(week):
			r.letTimeGoBy(day)
		case service != aContest && r.chance(50):
			r.letTimeGoBy(pick(r.dice, []time.Duration{time.Hour, day, max(0, toMidnight-15*time.Second)}))
		}
	}
	for _, p := range r.phones {
		p.findWayBack()
	}
}

// serve has every site offer a service, and reloads the phones if that is news.
func (r *room) serve(service service) {
	for _, site := range r.sites {
		site.offer(service)
	}
	for _, p := range r.phones {
		if p.page == nil || p.service != service {
			p.visit(pick(r.dice, r.sites), "")
		}
	}
}

// liveItUp lets everybody act for a time, and then finish what they are doing.
func (r *room) liveItUp(length time.Duration) {
	r.lively = true
	for _, p := range r.phones {
		if r.chance(85) {
			r.keepDoing(p.habits(), 100*time.Millisecond, time.Second)
		}
	}
	for _, site := range r.sites {
		if site.service != plainSite {
			r.keepDoing(site.orders(), 200*time.Millisecond, 4*time.Second)
			r.keepDoing(site.mishaps(), time.Second, 10*time.Second)
		}
	}
	r.sleep(length)
	r.lively = false
	r.awaitActors()
}

// keepDoing starts an actor who picks one deed after another, with a pause before each.
func (r *room) keepDoing(deeds []deed, shortestPause, longestPause time.Duration) {
	deeds = r.inSomeMood(deeds)
	r.act(func() {
		for r.sleep(r.between(shortestPause, longestPause)); r.lively; r.sleep(r.between(shortestPause, longestPause)) {
			r.choose(deeds).do()
		}
	})
}

func (r *room) checkAtRest() {
	r.note(nil, "all has been calm for %v", calm)
	for _, site := range r.sites {
		switch site.service {
		case aBoard:
			site.ledger.awaitNews()
			site.checkBoard()
		case aContest:
			site.checkContest()
		}
	}
}

// openingTime is often just midnight, in UTC or at a stand.
func (r *room) openingTime() time.Time {
	midnight := time.Date(2026, time.March, 10, 0, 0, 0, 0, time.UTC).AddDate(0, 0, r.IntN(300))
	if r.chance(25) {
		midnight = midnight.Add(-losAngeles * time.Minute)
	}
	if r.chance(50) {
		return midnight.Add(-r.between(5*time.Second, time.Minute))
	}
	return midnight.Add(-r.between(time.Hour, day))
}

// letTimeGoBy moves the time of day on, while every page stays open.
func (r *room) letTimeGoBy(span time.Duration) {
	r.skip(span)
	r.note(nil, "time goes by, until %s", r.now().Format(time.DateTime))
	r.sleep(2 * time.Second)
}
