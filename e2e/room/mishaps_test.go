package room_test

import (
	"time"
)

// mishaps are what may go wrong around a site. Each passes by itself, or when the act ends.
func (s *site) mishaps() []deed {
	r := s.room
	awhile := func(mend func()) { r.after(r.between(time.Second, 20*time.Second), mend) }
	spoil := func(to quality) func() {
		return func() {
			p := pick(r.dice, r.phones)
			p.setLink(to)
			awhile(func() { p.setLink(good) })
		}
	}
	nearBuzzer := func(mishap func()) func() {
		return func() {
			if s.referee.sleepUntilBuzzer(-r.between(0, 8*time.Second)) {
				mishap()
			}
		}
	}
	kill := func() { s.kill(); awhile(s.start) }
	return []deed{
		{3, func() {}},
		{3, spoil(cut)},
		{3, spoil(poor)},
		{3, func() { pick(r.dice, r.phones).link.hangsNext = true }},
		{1, kill},
		{1, nearBuzzer(kill)},
		{1, nearBuzzer(spoil(poor))},
		{2, nearBuzzer(spoil(cut))},
		{4, nearBuzzer(r.cutOffFlyers)},
		{1, func() { s.hideDatabase(); awhile(s.restoreDatabase) }},
	}
}

// cutOffFlyers takes the network from all who are in the air, for longer than a round waits for them.
func (r *room) cutOffFlyers() {
	for _, p := range r.phones {
		if p.flight != nil {
			p.setLink(cut)
			r.after(20*time.Second, func() { p.setLink(good) })
		}
	}
}

func (r *room) mendEverything() {
	for _, site := range r.sites {
		site.start()
		site.restoreDatabase()
	}
	for _, p := range r.phones {
		p.setLink(good)
		p.link.hangsNext = false
	}
	r.note(nil, "faults stop, and so do all hands")
}
