package room_test

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"time"

	"example.com/flappy/sim"
)

// The orders that a leaderboard's host can undo. Each goes to the server and to the model.

// order is a request, and what the manual says that it does.
type order struct {
	body   map[string]any
	change change
}

// rosterRow is a player on the host's page.
type rosterRow struct {
	Player, Name, Status, Owner, Contact string
	Run                                  int
}

func (l *ledger) roster() []rosterRow {
	return get[struct{ Rows []rosterRow }](l.site, l.site.hostKey(), "api/v1/host?board=all").Rows
}

// sheet is what the host sees on tapping a player.
type sheet struct {
	rosterRow
	CanRestore bool
	Joined     []rosterRow
	Runs       []struct {
		ID      int
		Replay  string
		Removed bool
	}

	whole *player
}

// toSomeone is a host who taps a player. They mostly stay with the last, since orders meet on one player.
func (l *ledger) toSomeone(deeds ...func(*sheet)) func() {
	return func() {
		for i, do := range deeds {
			if !l.site.isUp() {
				return
			}
			if tapped := l.tap(i > 0 || l.site.room.chance(60)); tapped != nil {
				do(tapped)
			}
		}
	}
}

func (l *ledger) tap(again bool) *sheet {
	rows := slices.DeleteFunc(l.roster(), func(row rosterRow) bool { return row.Status == "withdrawn" || l.model.named(row.Name) == nil })
	if len(rows) == 0 {
		return nil
	}
	row := pick(l.site.room.dice, rows)
	if at := slices.IndexFunc(rows, func(row rosterRow) bool { return row.Player == l.lastTapped }); again && at >= 0 {
		row = rows[at]
	}
	tapped := get[sheet](l.site, l.site.hostKey(), "api/v1/host/player?player=%s", url.QueryEscape(row.Player))
	l.lastTapped, tapped.whole = row.Player, l.model.named(row.Name)
	return &tapped
}

// waitAwhile lets players fly between an order and its opposite.
func (l *ledger) waitAwhile(*sheet) {
	l.site.room.sleep(l.site.room.between(5*time.Second, 15*time.Second))
}

func (l *ledger) giveAbout(verb string, p *sheet) {
	l.give(order{map[string]any{"do": verb, "player": p.Player}, l.model.orderAbout(verb, p.whole)})
}

func (l *ledger) remove(p *sheet) {
	if p.Status == "playing" {
		l.giveAbout("remove", p)
	}
}

func (l *ledger) ban(p *sheet) {
	if p.Status != "banned" {
		l.giveAbout("ban", p)
	}
}

// banInMidAir bans a player who is flying, and relents once their run has been refused.
func (l *ledger) banInMidAir() {
	for _, row := range l.roster() {
		if slices.ContainsFunc(l.site.room.phones, func(p *phone) bool {
			return p.site == l.site && p.flight != nil && l.names[p.account().key] == row.Name
		}) {
			l.lastTapped = row.Player
			l.toSomeone(l.ban, l.waitAwhile, l.bringBack)()
			return
		}
	}
}

func (l *ledger) bringBack(p *sheet) {
	r := l.site.room
	if p.Status == "banned" {
		l.giveAbout("unban", p)
	} else if slices.ContainsFunc(l.model.runsOf(p.whole), l.model.isRemoved) {
		if r.judge(!p.CanRestore && p.Status != "removed") {
			r.fail(2, nil, "%q has runs that were removed, and the host cannot bring them back", p.Name)
		}
		l.giveAbout("restore", p)
	}
}

func (l *ledger) release(p *sheet) {
	if p.Owner == "released" {
		l.giveAbout("unrelease", p)
	} else if p.Owner != "none" && p.Status != "banned" {
		l.giveAbout("release", p)
	}
}

// strike strikes out a player's best run, or counts one again that it has struck out.
func (l *ledger) strike(p *sheet) {
	m := l.model
	if len(p.Runs) == 0 {
		return
	}
	listed := p.Runs[l.site.room.IntN(min(2, len(p.Runs)))]
	runs := slices.DeleteFunc(m.runsOf(p.whole), func(run *storedRun) bool { return run.Code != listed.Replay })
	switch {
	case len(runs) != 1 || m.isCleared(runs[0]) || m.isRemoved(runs[0]):
	case listed.Removed:
		l.give(order{map[string]any{"do": "restore", "run": listed.ID}, change{lifted: m.hiding("strike", runs[0])}})
	default:
		l.give(order{map[string]any{"do": "remove", "run": listed.ID}, making(decision{verb: "strike", runs: runs})})
	}
}

// rename mostly makes up a name, but may choose one that has been in use.
func (l *ledger) rename(p *sheet) {
	r, m := l.site.room, l.model
	name := "Guest " + strconv.Itoa(r.IntN(1e6))
	if r.chance(40) {
		name = pick(r.dice, m.players).name
	}
	if len(l.forbidden) > 0 && r.chance(40) {
		name = pick(r.dice, l.forbidden)
	}
	if fold(name) == fold(p.Name) || p.Status == "banned" {
		return
	}
	ownBar := m.standing("rename", func(d *decision) bool { return fold(d.name) == fold(name) && m.wholeOf(d.player) == p.whole }) != nil
	refused := m.forbids(name) && !ownBar || m.named(name) != nil && m.wholeOf(m.named(name)) != p.whole && !m.isFree(name)
	renaming := making(decision{verb: "rename", player: p.whole, name: p.whole.name, newName: name})
	if accepted := l.give(order{map[string]any{"do": "rename", "player": p.Player, "name": name}, renaming}); refused && r.judge(accepted) {
		r.fail(2, nil, "the host can rename %q to %q, which is taken or forbidden", p.Name, name)
	}
}

// join makes a player one with another, or parts those who are.
func (l *ledger) join(p *sheet) {
	m := l.model
	if len(p.Joined) > 0 {
		if part := m.named(p.Joined[0].Name); part != nil {
			joins := m.standing("join", func(d *decision) bool { return d.player == part })
			l.give(order{map[string]any{"do": "separate", "player": p.Joined[0].Player}, change{lifted: joins}})
		}
	} else if into := l.tap(false); into != nil && into.whole != p.whole {
		l.give(order{map[string]any{"do": "join", "player": p.Player, "into": into.Player}, making(decision{verb: "join", player: p.whole, into: into.whole, name: into.Name})})
	}
}

func (l *ledger) clear() {
	day := pick(l.site.room.dice, []string{"", l.today()})
	l.give(order{map[string]any{"do": "clear", "all": day == ""}, l.model.clearing(day)})
}

// give gives an order, and reports whether it was accepted. Now and then the host thinks better of it at
// once, and better of that, and each time all must be as it was.
func (l *ledger) give(given order) bool {
	r, before := l.site.room, l.sight()
	undo, accepted := l.carryOut(given)
	for undo != nil && r.chance(35) {
		after := l.sight()
		undo, _ = l.carryOut(*undo)
		if now := l.sight(); r.judge(now != before) {
			r.fail(2, nil, "an undo leaves\n%s\nin place of\n%s", now, before)
		}
		before = after
	}
	if undo != nil {
		l.undos = append(l.undos, *undo)
	}
	return accepted
}

// undo takes back the latest order, which may itself be an undo.
func (l *ledger) undo() {
	if last := len(l.undos) - 1; last >= 0 {
		undo := l.undos[last]
		l.undos = l.undos[:last]
		if redo, _ := l.carryOut(undo); redo != nil && l.site.room.chance(40) {
			l.undos = append(l.undos, *redo)
		}
	}
}

// sight is what anybody can see of the players.
func (l *ledger) sight() string {
	return fmt.Sprint(l.board(sim.Ghost, "all"), l.board(sim.Ghost, "today"), l.roster())
}

// carryOut sends an order, brings the ledger in line, and returns the order that would undo it, if any.
func (l *ledger) carryOut(given order) (undo *order, accepted bool) {
	a := l.site.order("POST", "api/v1/host/orders", given.body)
	if !a.ok() {
		return nil, false
	}
	l.model.apply(given.change)
	l.checkAgainstModel()
	l.heed(given.change)
	if body := decode[struct{ Undo map[string]any }](a).Undo; body != nil {
		undo = &order{body, given.change.reversed()}
	}
	return undo, true
}

// heed lets the server off what it owed to those whom a change concerns.
func (l *ledger) heed(c change) {
	r, m := l.site.room, l.model
	for _, d := range slices.Concat(c.made, c.lifted) {
		if d.verb == "release" && fold(d.player.name) == fold(scriptName) || d.verb == "clear" && l.script == aProgram || m.isShared(scriptName) {
			l.script = unknown
		}
		if d.verb == "ban" || d.verb == "rename" {
			l.forbidden = append(l.forbidden, d.player.name, cmp.Or(d.name, d.player.name))
		}
		for _, p := range r.phones {
			account := p.accountAt(l.site)
			holder := m.holder(account.key)
			concerned := d.player == nil || d.verb == "release" || d.verb == "join" || holder != nil && m.wholeOf(holder) == m.wholeOf(d.player)
			if concerned && !p.isKiosk && d.verb != "ban" && d.verb != "rename" {
				account.owed, account.writtenOff = nil, r.now()
			}
			if concerned {
				account.wantedAt = 0
			}
		}
	}
	for key := range l.names {
		if now := l.profileOf(key); !now.Banned {
			l.names[key] = now.Name
		}
	}
}
