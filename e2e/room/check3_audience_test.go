package room_test

import (
	"slices"
	"strings"

	"example.com/flappy/replay"
)

// Check 3: no name or key reaches an audience that its player did not choose.

// checkRequest looks at everything that a phone sends.
func (p *phone) checkRequest(q request) {
	if q.token != "" {
		if home, known := p.keys[q.token]; known && p.judge(home != p.site) {
			p.fail(3, "sends the key for %s to %s", home.address, p.site.address)
		} else {
			p.keys[q.token] = p.site
		}
		if q.method == "GET" { // a run that has waited may be an earlier player's
			p.account().key = q.token
		}
	}
	p.checkHasNoContact("an address", q.path)
	senders := []*person{p.owner}
	if p.isKiosk { // its runs may be those of visitors who have left
		for _, f := range p.room.flown[q.text("replay")] {
			senders = append(senders, f.flyer)
		}
	}
	if code := q.text("replay"); code != "" && p.flight == nil && p.judge(!slices.ContainsFunc(senders, func(s *person) bool { return s.flew(code) })) {
		p.fail(4, "sends a run that they have not flown")
	}
	name, to := q.text("name"), audience{p.service, p.site.address}
	joined := p.site.ledger.model.isImposed(name) || slices.Contains(p.room.givenByJoin, fold(name))
	if name != "" && p.room.typed[fold(name)] && !joined && p.judge(!slices.ContainsFunc(senders, func(s *person) bool { return s.agreedTo(to, name) })) {
		p.fail(3, "sends the name %q to %s, for which they never gave it", name, q.path)
	}
}

// checkOwnNameInLink is given the sharer's own run.
func (p *phone) checkOwnNameInLink(own replay.Member) {
	if own.Name != "" && p.judge(!p.owner.agreedTo(links, own.Name)) {
		p.fail(3, "shares a link with the name %q, which they never gave for links", own.Name)
	}
}

// checkRecordsHoldNoKey has a stranger take in a link with records, and searches the stranger's storage.
func (p *phone) checkRecordsHoldNoKey(shared *post) {
	if p.movesName {
		return
	}
	stranger := p.room.newPhone(p.owner, p.label)
	stranger.page = &page{site: p.site}
	stranger.game = stranger.newGame("")
	stranger.game.Open(shared.Fragment)
	stranger.game.Activate("take-records", "")
	for key := range p.keys {
		for _, text := range stranger.storage.Texts {
			if p.judge(strings.Contains(text, key)) {
				p.fail(3, "shares their key with their records, without having asked to")
			}
		}
	}
}
