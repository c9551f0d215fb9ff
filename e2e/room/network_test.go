package room_test

import (
	"time"
)

// request is an HTTP request, with a path that is relative to a site.
type request struct {
	method, path, token string
	body                map[string]any
	sent                time.Duration // by a phone
}

// text returns a member of the body, or "".
func (q request) text(name string) string {
	text, _ := q.body[name].(string)
	return text
}

// answer has the status 0 if nothing came.
type answer struct {
	status int
	body   []byte
}

func (a answer) ok() bool { return a.status/100 == 2 }

// link is a phone's way to the network.
type link struct {
	quality   quality
	hangsNext bool      // the next request, even on a good link
	lagsNext  bool      // the next that changes something takes seconds to arrive
	lastBad   time.Time // when it last became good again
}

type quality int

const (
	good quality = iota
	poor
	cut
)

// send carries a request to the page's site. It calls done once, within the timeout, unless the page
// has closed by then.
func (p *phone) send(q request, timeout time.Duration, done func(answer)) {
	r, from, finished := p.room, p.page, false
	finish := func(a answer) {
		if !finished && p.page == from {
			finished = true
			p.hear(q, a)
			done(a)
			p.frame()
		}
	}
	q.sent = r.elapsed
	p.checkRequest(q)
	r.after(timeout, func() { finish(answer{}) })

	there, back := r.between(5*time.Millisecond, 80*time.Millisecond), r.between(5*time.Millisecond, 80*time.Millisecond)
	deliveries, answerLost := 1, false
	switch {
	case p.link.quality == cut:
		deliveries = 0
	case p.link.hangsNext:
		p.link.hangsNext = false
		p.note("%s %s hangs", q.method, q.path)
		return
	case p.link.lagsNext && q.method != "GET":
		p.link.lagsNext = false
		there = r.between(2*time.Second, 4*time.Second)
	case p.link.quality == poor:
		r.choose([]deed{
			{3, func() {}},
			{2, func() { deliveries = 0 }},
			{2, func() { answerLost = true }},
			{1, func() { deliveries = 2 }},
			{1, func() { there = r.between(time.Second, 3*time.Second) }},
			{1, func() { back = r.between(time.Second, 3*time.Second) }},
			{1, func() { back = time.Hour }},
		}).do()
	}
	r.after(there, func() {
		var a answer
		for range deliveries {
			a = from.site.receive(p, q)
		}
		if answerLost {
			a = answer{}
		}
		r.after(back, func() { finish(a) })
	})
}

// wait is a page's timer, which varies by a quarter either way.
func (p *phone) wait(span time.Duration, due func()) {
	from, timer := p.page, &due
	from.waits = append(from.waits, timer)
	p.room.after(span*3/4+time.Duration(p.random.Float64()*float64(span/2)), func() {
		if p.page == from {
			p.endWait(timer)
		}
	})
}

func (p *phone) endWait(timer *func()) {
	if due := *timer; due != nil {
		*timer = nil
		due()
	}
}

// endWaits is what a page does when the network or the player returns.
func (p *phone) endWaits() {
	waits := p.waits
	p.waits = nil
	for _, timer := range waits {
		p.endWait(timer)
	}
}

func (p *phone) setLink(to quality) {
	was := p.link.quality
	if was == to {
		return
	}
	p.note("the network is %s", [...]string{good: "good", poor: "poor", cut: "gone"}[to])
	p.link.quality, p.link.lastBad = to, p.room.now()
	if was == cut {
		p.endWaits()
	}
}
