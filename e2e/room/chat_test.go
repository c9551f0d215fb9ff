package room_test

import (
	"maps"
	"slices"
	"strings"

	"example.com/flappy/internal/game/app"
)

// post is something that a phone has shared.
type post struct {
	app.Sharing
	from *phone
	page string // the address before the fragment
}

func (p *post) holdsRecords() bool { return strings.HasPrefix(p.Fragment, "#m=") }

// post takes what the game shares to the room's chat.
func (p *phone) post(sharing app.Sharing) {
	shared := &post{sharing, p, p.site.address}
	p.room.chat = append(p.room.chat, shared)
	p.note("shares link %d: %q", len(p.room.chat), sharing.Message)
	p.checkHasNoContact("a link", sharing.Message+sharing.Fragment)
	if shared.holdsRecords() {
		p.checkRecordsHoldNoKey(shared)
	} else {
		p.checkLink(shared)
	}
}

// recentLink returns one of the last links with runs, and its number, or nil.
func (r *room) recentLink() (*post, int) {
	for i, post := range slices.Backward(r.chat) {
		if !post.holdsRecords() && r.chance(60) {
			return post, i + 1
		}
	}
	return nil, 0
}

// openLink follows a link from the chat, and mostly answers it.
func (p *phone) openLink() {
	r := p.room
	post, nth := r.recentLink()
	if post == nil {
		return
	}
	p.open(post, nth)
	if r.chance(70) {
		p.raceAndShare()
		r.choose([]deed{{4, func() {}}, {3, p.removeFriend}, {1, func() { p.explore("standings") }}, {1, func() { p.follow("retry"); p.watchAndReturn() }}}).do()
	}
}

// open opens a link, which the chat may have cut short.
func (p *phone) open(post *post, nth int) {
	r, fragment := p.room, post.Fragment
	if r.cutLinks && r.chance(40) {
		fragment = r.cutShort(fragment)
	}
	p.note("opens link %d, as %s", nth, fragment)
	p.follow("close", "dismiss")
	p.previous = nil
	p.game.Hide() // for the chat
	p.game.Open(fragment)
	p.frame()
	p.checkCutIsNoticed(post.Fragment, fragment)
	if fragment == post.Fragment && !p.owner.flew(post.Code) && slices.ContainsFunc(p.rivals(), func(run rival) bool { return !run.own }) {
		p.hasFriends = true
	}
}

func (p *phone) raceAndShare() {
	p.follow("race")
	p.fly()
	p.share()
}

// startFlock has everybody fly the daily course and pass one link along, so that there is a flock to deal with.
func (r *room) startFlock() {
	for i, p := range r.phones {
		if i > 0 && len(r.chat) > 0 {
			p.open(r.chat[len(r.chat)-1], len(r.chat))
		} else {
			p.follow("menu", "course-daily")
		}
		p.raceAndShare()
	}
}

// cutShort cuts a link anywhere, but mostly near its end or its first name.
func (r *room) cutShort(fragment string) string {
	const prefix = len("#r=f")
	end := len(fragment) - 1 - r.IntN(pick(r.dice, []int{10, len(fragment)}))
	if name := strings.Index(fragment, "&n="); name >= 0 && r.chance(30) {
		end = name + r.IntN(len("&n=Ana"))
	}
	cut := fragment[:max(prefix, end)]
	if runs := runsIn(cut); runs != nil && !strings.Contains(cut, "&") { // a whole link, for all that anybody can tell
		r.nameless[runs[0].Code] = true
	}
	return cut
}

// returnToRace sets a record in a race and a higher one alone, and then shares a poor run from the race.
func (p *phone) returnToRace() {
	if !p.hasFriends {
		return
	}
	for _, course := range []string{"friends", "course-free"} {
		p.follow("close", "menu", course, "race")
		p.flyFor(min(p.game.State().Best+1, 6))
	}
	p.follow("close", "menu", "friends", "race")
	p.flyFor(0)
	p.share()
}

// copyFromChat returns a message with its link, at the end of a sentence.
func (p *phone) copyFromChat() string {
	post, nth := p.room.recentLink()
	if post == nil {
		return "see you at eight"
	}
	end := pick(p.room.dice, []string{"", "\n", "。", ")."})
	p.note("pastes link %d, with %q after it", nth, end)
	return post.Message + "\n" + post.page + post.Fragment + end
}

// moveRecords has the owner's other phone send its records, and takes them in.
func (p *phone) moveRecords() {
	r := p.room
	at := slices.IndexFunc(r.phones, func(other *phone) bool {
		return other != p && other.owner == p.owner && other.flight == nil && !other.isKiosk
	})
	sender, posts := p, len(r.chat)
	if at >= 0 {
		sender = r.phones[at]
	}
	for _, id := range []string{"close", "menu", "tab-records", "move", "send-records*"} {
		sender.press(id)
	}
	if len(r.chat) > posts {
		sent := maps.Clone(sender.bests)
		if sender.site != p.site {
			p.visit(sender.site, "")
		}
		p.note("opens link %d", posts+1)
		if r.chance(20) {
			p.follow("close", "menu", "tab-records", "move")
		}
		if p.offers("paste-records") {
			r.count("paste-records", true)
			p.game.Activate("paste-records", r.chat[posts].Message+"\n"+r.chat[posts].Code)
		} else {
			p.game.Open(r.chat[posts].Fragment)
		}
		p.frame()
		if r.chance(25) && p.press("cancel") {
			return
		}
		p.press("take-records") // which is not offered if nothing would change
		p.checkBestsHaveArrived(sent)
	}
}

// flewNamesake answers the question whether a run with the player's name, in some link, is theirs.
func (p *phone) flewNamesake() bool {
	asked, theirs := p.says.find("namesake.about"), false
	for _, post := range p.room.chat {
		for _, run := range runsIn(post.Fragment) {
			if fold(run.Name) == fold(asked.text("name")) && run.End.Score == asked.number("score") {
				if !p.owner.flew(run.Code) {
					return false
				}
				theirs = true
			}
		}
	}
	return theirs
}
