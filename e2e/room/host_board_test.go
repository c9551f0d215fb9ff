package room_test

import (
	"net/url"

	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// orders are what the keeper of a leaderboard may do, and what a program that has no key may.
func (l *ledger) orders() []deed {
	s, r := l.site, l.site.room
	choose := func(setting string, values ...string) func() {
		return func() { s.order("PATCH", "api/v1/host/settings", map[string]any{setting: pick(r.dice, values)}) }
	}
	orders := []deed{
		{25, func() {}},
		{4, l.toSomeone(l.strike)},
		{2, l.toSomeone(l.remove)},
		{2, l.toSomeone(l.strike, l.remove, l.bringBack)},
		{2, l.toSomeone(l.ban)},
		{6, l.banInMidAir},
		{5, l.toSomeone(l.bringBack)},
		{3, l.toSomeone(l.release)},
		{4, l.toSomeone(l.rename)},
		{3, l.toSomeone(l.join)},
		{2, l.toSomeone(l.join, l.waitAwhile, l.join)}, // the second parts them again
		{3, l.clear},
		{8, l.undo},
		{4, choose("ask", question, question, "")},
		{2, choose("board", "today", "today", "all", "daily")},
		{1, choose("game", "ghost", "ghost", "bird")},
		{1, l.eraseContacts},
		{1, l.revokeKiosks},
		{1, func() { s.replaceHostKey("api/v1/host/key", "api/v1/host") }},
		{2, l.postWithNoKey},
		{1, l.startAfresh},
	}
	for i, order := range orders {
		orders[i].do = func() {
			if s.isUp() {
				order.do()
			}
		}
	}
	return orders
}

func (l *ledger) revokeKiosks() {
	l.kioskKey = decode[struct{ KioskKey string }](l.site.order("POST", "api/v1/host/kiosk-key", nil)).KioskKey
}

// keyForKiosk reads the key from the host's page, if that can be opened.
func (l *ledger) keyForKiosk() string {
	if l.site.isUp() {
		l.kioskKey = get[struct{ KioskKey string }](l.site, l.site.hostKey(), "api/v1/host").KioskKey
	}
	return l.kioskKey
}

func (l *ledger) eraseContacts() {
	l.site.order("DELETE", "api/v1/host/contacts?"+url.Values{"all": {"true"}}.Encode(), nil)
	l.site.checkErased(contactDomain)
}

func (l *ledger) postWithNoKey() {
	r := l.site.room
	run, _ := pilot.Solve(replay.NewRun(sim.Ghost, r.Uint32()), scriptScore)
	code := testenv.Must(replay.Encode(run))
	q := request{method: "POST", path: "api/v1/scores", body: map[string]any{"name": scriptName, "replay": code}}
	a := l.site.ask(q)
	if l.tellModel(q, a); a.ok() {
		r.note(nil, "a program with no key enters %d as %q at %s", scriptScore, scriptName, l.site.address)
		l.script = max(l.script, aProgram)
	}
}

// startAfresh restarts the server on a new database.
func (l *ledger) startAfresh() {
	s := l.site
	s.room.note(nil, "the host of %s starts a new database", s.address)
	s.demolish()
	s.start()
	for name := range s.room.typed {
		if l.model.isImposed(name) { // a phone may go on with the name that the host gave it
			s.room.givenByJoin = append(s.room.givenByJoin, name)
		}
	}
	*l = *newLedger(s)
	for _, p := range s.room.phones {
		account := p.accountAt(s)
		account.owed, account.wantedAt, account.turnedDown, account.lastChoice = nil, 0, "", request{}
	}
}
