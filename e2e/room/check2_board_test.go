package room_test

import (
	"slices"
	"strings"
	"time"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// Check 2, for a leaderboard: each number and name that a screen gives about the server is the server's.

func (s *site) checkBoard() {
	for _, p := range s.room.phones {
		switch {
		case p.site != s:
			continue
		case p.isKiosk:
			p.checkKiosk()
		default:
			known := s.ledger.profileOf(p.account().key)
			p.checkRunsAreOnBoard(known)
			p.checkBoardClaims(known)
			p.checkBoardRows()
			p.checkNameOnBoard(known)
		}
		p.checkBannedNamesAreGone()
	}
	s.ledger.checkAgainstModel()
	s.ledger.checkEntries()
	s.ledger.checkContacts()
	for _, p := range s.room.phones {
		if !p.isKiosk && p.site == s && s.room.chance(50) {
			p.checkPrintedAddress()
			p.meetNeighbours()
		}
	}
}

// meetNeighbours is for a player far down the board, who is shown those just above them. Few evenings have one.
func (p *phone) meetNeighbours() {
	const farDown = 6
	l := p.site.ledger
	if placeOf(l.profileOf(p.account().key).Name, l.board(p.game.State().Game, "all")).Rank >= farDown {
		for _, row := range []string{"watch-near-*", "race-near-*"} {
			p.follow("menu", "tab-board", "board-all")
			p.room.sleep(time.Second)
			p.follow(row)
			p.room.sleep(time.Second)
			p.follow("close", "leave")
		}
	}
}

// checkPrintedAddress types the address under the QR code, which must open what the stand shows.
func (p *phone) checkPrintedAddress() {
	p.visit(p.site, "")
	p.room.sleep(3 * time.Second)
	p.site.ledger.awaitNews()
	type choice struct {
		Game, Board string
		Chosen      bool
	}
	stand, opened := get[struct{ Stand choice }](p.site, "", "api/v1/boards").Stand, p.game.State()
	if stand.Chosen && p.judge(opened.Game.String() != stand.Game || stand.Board == "daily" && opened.Seed != p.room.dailySeed(opened.Game)) {
		p.fail(2, "the printed address opens %v on course %d, while the stand shows %+v", opened.Game, opened.Seed, stand)
	}
}

// awaitNews gives phones the time to hear of what the clock has only just brought: midnight, or the run of
// a visitor who walked away.
func (l *ledger) awaitNews() {
	r := l.site.room
	for min(r.now().Sub(r.now().Truncate(time.Hour)), r.elapsed-l.lastVisit) < calm {
		r.sleep(time.Second)
	}
}

// gameOnBoard returns the game of the board that is listed, or else of the picture.
func (p *phone) gameOnBoard() sim.Game {
	for _, tabs := range p.controls(ofKind(ui.Group)) {
		if label := claimsIn(tabs.Label); label.has("board.of-game") {
			game, _ := sim.GameNamed(strings.TrimPrefix(label[0].key(), "game."))
			return game
		}
	}
	return p.game.State().Game
}

func (p *phone) checkBoardClaims(known profile) {
	l, game := p.site.ledger, p.gameOnBoard()
	bestOn := func(kind string) int { return placeOf(known.Name, l.board(game, kind)).Score }
	for _, c := range p.says {
		holds := true
		switch c.key() {
		case "board.rank-all", "board.rank-daily", "board.rank-today":
			board := l.board(game, strings.TrimPrefix(c.key(), "board.rank-"))
			holds = p.judge(c.number("rank") == placeOf(known.Name, board).Rank && c.number("players") == len(board))
		case "board.not-improved":
			holds = p.judge(c.number("best") == bestOn("all") || c.number("best") == bestOn("daily"))
		case "board.not-improved-today":
			holds = p.judge(c.number("best") == bestOn("today"))
		case "board.playing-as":
			holds = p.judge(c.text("name") == known.Name)
		case "refusal.banned":
			holds = p.judge(known.Banned)
		case "board.sending", "board.naming", "board.leaving", "board.loading":
			p.fail(2, "the screen still says %q", c)
		case "board.unreachable", "refusal.unavailable":
			p.fail(2, "the screen says %q, though all is well again", c)
		}
		if !holds {
			p.fail(2, "the screen says %q, but the server has %+v, with %d", c, known, bestOn("all"))
		}
	}
}

func (p *phone) checkBoardRows() {
	for _, kind := range []string{"all", "daily", "today"} {
		if !p.isChosen("board-" + kind) {
			continue
		}
		board := p.site.ledger.board(p.gameOnBoard(), kind)
		if rows := p.rankings(); p.judge(!rowsAgree(rows, board) || len(rows) < len(board)) {
			p.fail(2, "the list has %v, and the board %v", rows, board)
		}
	}
}

func rowsAgree(rows []row, standings []place) bool {
	return !slices.ContainsFunc(rows, func(r row) bool {
		return r.rank > len(standings) || standings[r.rank-1].Name != r.name || standings[r.rank-1].Score != r.score
	})
}

func (p *phone) checkBannedNamesAreGone() {
	for _, name := range p.namesShown() {
		if len(p.site.ledger.forbidden) > 0 && !p.room.isNameInLinks(name) && p.judge(p.site.ledger.model.forbids(name)) {
			p.fail(2, "the screen shows %q, which the host has banned: %q", name, p.says)
		}
	}
}

// checkNameOnBoard expects the last name that was given to be the server's, or to have been refused aloud.
func (p *phone) checkNameOnBoard(known profile) {
	account := p.account()
	switch {
	case account.wantedAt == 0 || p.complained >= account.wantedAt || p.sharesKey() || p.judge(looks(known.Name) == looks(account.wanted)):
	case known.Banned && !p.showsStatus(): // they will hear of it on the next result
	case account.wanted == "":
		p.fail(2, "has emptied their name with no complaint, and %q is still public", known.Name)
	default:
		p.fail(2, "has asked for the name %q with no complaint, and the server has %q", account.wanted, known.Name)
	}
	account.wantedAt = 0
}

// checkLaterChoiceWins expects the server to refuse a name or a withdrawal that a later one has overtaken.
func (p *phone) checkLaterChoiceWins(s *site, q request, a answer) {
	if p.isKiosk || q.method == "POST" || q.text("contact") != "" {
		return
	}
	last := &p.accountAt(s).lastChoice
	if q.token == last.token && q.sent < last.sent {
		if q.text("name") != last.text("name") && p.judge(a.ok()) {
			p.fail(2, "chose the name %q and then %q, and the server goes back to the first", q.text("name"), last.text("name"))
		}
	} else if a.ok() {
		*last = q
	}
}

// sharesKey reports whether another device is the same player, and so may have changed the name.
func (p *phone) sharesKey() bool {
	key := p.account().key
	return slices.ContainsFunc(p.room.phones, func(other *phone) bool { return other != p && other.keys[key] != nil })
}

// checkNewName looks at a name as the server gives it to a key.
func (l *ledger) checkNewName(p *phone, q request, name string) {
	key, account := q.token, p.accountAt(l.site)
	if q.sent >= account.turnedDownAt && name != l.names[key] && p.judge(name == account.turnedDown) { // an earlier try may be slow
		p.fail(2, "was refused the name %q, and now has it without asking again", name)
	}
	if l.script == aProgram && l.names[key] != "" && p.judge(fold(name) == fold(scriptName)) {
		p.fail(4, "takes the runs of %q by changing their name", name)
	}
}

// checkEntries expects each entry to have been flown by somebody who gave its name, and today's today.
func (l *ledger) checkEntries() {
	s, r := l.site, l.site.room
	var names []string
	for _, entry := range l.board(sim.Ghost, "all") {
		names = append(names, entry.Name)
	}
	r.checkNamesStandOut(names)
	for _, entry := range l.board(sim.Ghost, "today") {
		flights := r.flown[entry.Replay]
		if len(flights) > 0 && r.judge(!slices.ContainsFunc(flights, func(f *flight) bool { return s.isToday(f.landed, -clockMargin) })) {
			r.fail(2, nil, "today's board has the %d of %q, which was flown on an earlier day", entry.Score, entry.Name)
		}
	}
}

// checkNamesStandOut is given those of a server's players.
func (r *room) checkNamesStandOut(names []string) {
	for i, name := range names {
		if r.judge(looks(name) == "") {
			r.fail(4, nil, "the server has the name %+q, which cannot be seen", name)
		} else if r.judge(slices.ContainsFunc(names[:i], func(other string) bool { return looks(other) == looks(name) })) {
			r.fail(4, nil, "the server has the name %+q, which looks like another player's", name)
		}
	}
}
