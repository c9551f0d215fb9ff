package room_test

import (
	"net/url"
	"slices"
	"strconv"

	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// orders are what the keeper of a leaderboard may do, and what a program that has no key may.
func (l *ledger) orders() []deed {
	s, r := l.site, l.site.room
	toSomeone := func(verbs ...string) func() {
		return func() {
			if rows := l.roster(); len(rows) > 0 {
				row := pick(r.dice, rows)
				for _, verb := range verbs {
					l.order(map[string]any{"do": verb, "player": row.Player, "name": l.nameFor(verb, row)})
				}
			}
		}
	}
	choose := func(setting string, values ...string) func() {
		return func() { s.order("PATCH", "api/v1/host/settings", map[string]any{setting: pick(r.dice, values)}) }
	}
	orders := []deed{
		{50, func() {}},
		{4, l.removeRun},
		{1, toSomeone("remove")},
		{2, toSomeone("ban")},
		{2, toSomeone("ban", "release")},
		{1, toSomeone("release")},
		{2, toSomeone("rename")},
		{1, func() { l.order(map[string]any{"do": "clear", "all": r.chance(50)}) }},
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

// rosterRow is a player on the host's page.
type rosterRow struct {
	Player, Name, Contact string
	Run                   int
}

func (l *ledger) roster() []rosterRow {
	return get[struct{ Rows []rosterRow }](l.site, l.site.hostKey(), "api/v1/host?board=all").Rows
}

func (l *ledger) nameFor(verb string, row rosterRow) string {
	if verb == "rename" {
		return "Guest " + strconv.Itoa(l.site.room.IntN(1e6))
	}
	return row.Name
}

func (l *ledger) removeRun() {
	if rows := l.roster(); len(rows) > 0 && rows[0].Run != 0 {
		l.order(map[string]any{"do": "remove", "run": rows[0].Run, "player": rows[0].Player})
	}
}

// order gives one. Now and then the host thinks better of it at once, and all must be as it was.
func (l *ledger) order(order map[string]any) {
	r := l.site.room
	before := l.board(sim.Ghost, "all")
	undo := l.carryOut(order)
	switch {
	case undo == nil:
	case r.chance(25):
		l.carryOut(undo)
		same := func(a, b place) bool { // a run's own spelling of a name gives way to its player's
			a.Name, b.Name = fold(a.Name), fold(b.Name)
			return a == b
		}
		if after := l.board(sim.Ghost, "all"); r.judge(!slices.EqualFunc(before, after, same)) {
			r.fail(2, nil, "an undo leaves the board as %v, which was %v", after, before)
		}
	default:
		l.undos = append(l.undos, undo)
	}
}

func (l *ledger) undo() {
	if last := len(l.undos) - 1; last >= 0 {
		l.carryOut(l.undos[last])
		l.undos = l.undos[:last]
	}
}

// carryOut sends an order, brings the ledger in line, and returns the order that would undo it.
func (l *ledger) carryOut(order map[string]any) (undo map[string]any) {
	a := l.site.order("POST", "api/v1/host/orders", order)
	if undo = decode[struct{ Undo map[string]any }](a).Undo; undo == nil {
		return nil
	}
	player, _ := order["player"].(string)
	name, _ := undo["name"].(string)
	if player == fold(scriptName) && order["do"] == "release" {
		l.script = unknown
	}
	switch order["do"] {
	case "ban", "rename":
		l.banned = append(l.banned, fold(name))
	case "unrename":
		name, _ = order["name"].(string)
		fallthrough
	case "unban":
		l.banned = slices.DeleteFunc(l.banned, func(banned string) bool { return banned == fold(name) })
	}
	for _, p := range l.site.room.phones {
		account := p.accountAt(l.site)
		concerned := player == "" || player == fold(l.names[account.key]) || order["do"] == "unrelease"
		if concerned && slices.Contains([]any{"remove", "clear", "release"}, order["do"]) && !p.isKiosk {
			account.owed, account.writtenOff = nil, l.site.room.now()
		}
		if p.isKiosk && order["do"] == "ban" {
			account.owed = nil // the visitor's last run may still be held there
		}
		if concerned {
			account.wantedAt = 0
		}
	}
	for key := range l.names {
		if now := l.profileOf(key); !now.Banned {
			l.names[key] = now.Name
		}
	}
	return undo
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
	if l.site.ask(request{method: "POST", path: "api/v1/scores", body: map[string]any{"name": scriptName, "replay": code}}).ok() {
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
	*l = *newLedger(s)
	for _, p := range s.room.phones {
		account := p.accountAt(s)
		account.owed, account.wantedAt, account.turnedDown = nil, 0, ""
	}
}
