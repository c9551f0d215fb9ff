package room_test

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/ui"
)

// press uses a control if the screen offers one with such an ID, and reports whether it did.
func (p *phone) press(id string) bool {
	offered := p.controls(withID(id))
	if len(offered) > 0 {
		p.use(pick(p.room.dice, offered))
	}
	p.room.count(id, len(offered) > 0)
	return len(offered) > 0
}

// tap presses the game's one button.
func (p *phone) tap() { p.game.Press(app.Input{Device: app.Touch}, p.room.millis()) }

// follow presses controls in turn, at a person's pace. It passes over those that are not there.
func (p *phone) follow(ids ...string) {
	for _, id := range ids {
		if p.press(id) {
			p.room.sleep(p.room.between(100*time.Millisecond, 400*time.Millisecond))
		}
	}
}

// poke uses any control at all, and now and then twice by accident. It prefers one that is new this evening.
func (p *phone) poke() {
	r, offered := p.room, p.controls(func(c *ui.Control) bool { return c.ID != "" })
	if fresh := slices.DeleteFunc(slices.Clone(offered), func(c *ui.Control) bool { return r.hasUsed(c.ID) }); len(fresh) > 0 && r.chance(70) {
		offered = fresh
	}
	control := pick(r.dice, offered)
	if p.use(control); r.chance(10) {
		p.press(control.ID)
	}
}

// explore pokes around where a route leads.
func (p *phone) explore(ids ...string) {
	p.follow(ids...)
	for range 3 {
		p.poke()
		p.room.sleep(100 * time.Millisecond)
	}
}

// use activates a control, with something suitable if it takes a value.
func (p *phone) use(control *ui.Control) {
	r, value := p.room, ""
	switch {
	case control.Role == ui.Naming:
		value = p.thinkOfName(control.Value)
		p.giveName(value, claimsIn(control.Label))
	case control.ID == "own-run" && !p.flewNamesake():
		return // nobody here tells lies
	case control.ID == "contact":
		value = p.giveContact()
	case control.Kind == ui.Slider:
		value = strconv.Itoa(r.IntN(ui.SliderMax + 1))
	case control.Kind == ui.Field:
		value = p.copyFromChat()
	default:
		p.note("presses %s", control.ID)
	}
	r.count(control.ID, true)
	checkOutcome := p.expectOf(control)
	p.previous = nil
	p.game.Activate(control.ID, value)
	p.frame()
	checkOutcome()
}

// giveName notes what a person agrees to by sending a name's field.
func (p *phone) giveName(name string, label claims) {
	p.note("types %+q under %s", name, label)
	p.typed, p.typedAt = name, p.room.elapsed
	p.room.typed[fold(name)] = !strings.HasPrefix(name, "Flyer ") && !strings.HasPrefix(name, "Guest ") // those are made up
	p.owner.agreed[agreement{p.audienceOf(label), fold(name)}] = true
	if p.isKiosk {
		p.noteNaming(name)
	}
}

// expectOf notes what a control means, and returns a check of what then came of it.
func (p *phone) expectOf(control *ui.Control) (check func()) {
	switch id := control.ID; {
	case p.isKiosk:
	case id == "send-off":
		p.owner.sendsByHand = true
	case id == "leave-board":
		p.account().askFor("", p.room.elapsed)
	case id == "another-person":
		*p.account() = account{}
		fallthrough
	case id == "correction", p.service == aBoard && (id == "name" || id == "rename"):
		return p.expectNameToBeAsked
	case id == "send-records-and-name":
		p.movesName = true
		return func() { p.movesName = false }
	case id == "any-name":
		p.typed = anyName
		return p.expectNameToBeAsked
	case id == "practise-pipe":
		p.practised = p.game.State().Score
	case id == "take-records":
		return p.expectRecordsToArrive()
	case id == "course-daily":
		return p.expectSameGame()
	case id == "standing" || id == "submit":
		return p.checkFocus
	case id == "restore":
		p.removed = nil
	case strings.HasPrefix(id, "remove-"):
		return p.expectFriendToGo(control)
	case id == "share":
		p.resultOf = p.previous
	case strings.HasPrefix(id, "share-"):
		p.resultOf = nil
		return p.expectRowToBeShared(control)
	}
	return func() {}
}

// anyName stands for one that the game makes up.
const anyName = "any name"

// expectNameToBeAsked notes that the last name is on its way to a leaderboard, unless a question comes first.
func (p *phone) expectNameToBeAsked() {
	switch {
	case p.dialog() == "whose-name":
	case p.typed == anyName:
		p.account().askForAny()
	default:
		p.account().askFor(p.typed, p.room.elapsed)
	}
}
