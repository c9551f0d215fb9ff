package room_test

import (
	"net/http"
	"regexp"
	"slices"
	"time"

	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// Check 2, for the leaderboard itself: it agrees with the model.

// tellModel is given every request that would change the leaderboard, with its answer.
func (l *ledger) tellModel(q request, a answer) {
	r, m, name := l.site.room, l.model, q.text("name")
	key, patience := q.token, time.Hour
	if turn := q.text("visitor"); turn != "" {
		key, patience = turn, 7*day
	}
	isNew := q.method == http.MethodPut || q.method == http.MethodPost && m.holder(key) == nil
	if !a.ok() {
		if a.status == http.StatusConflict && decode[struct{ Code string }](a).Code == "name_taken" && r.judge(m.isFree(name)) {
			r.fail(2, nil, "the name %q is refused as taken, and nobody has it", name)
		}
		return
	}
	if isNew && len(m.decisions) > 0 && r.judge(m.forbids(name)) {
		r.fail(2, nil, "the name %q is accepted, though the host has forbidden it", name)
	}

	var sender *player
	switch q.method {
	case http.MethodDelete:
		m.withdraw(key)
	case http.MethodPut:
		sender = m.claim(key, name)
	case http.MethodPost:
		if sender = m.admit(key, name); a.status == http.StatusCreated {
			seconds, _ := q.body["ageSeconds"].(int)
			day := dayOf(r.now().In(l.site.zone), time.Duration(seconds)*time.Second, patience)
			m.runs = append(m.runs, &storedRun{testenv.Must(replay.Verify(q.text("replay"))), sender, day, l.today()})
		}
	}
	if contact := q.text("contact"); contact != "" {
		sender.answers = append(sender.answers, contact)
	}
}

func (l *ledger) today() string { return l.site.room.now().In(l.site.zone).Format(time.DateOnly) }

// numbered is the end of a name that was freed and taken, once its first player's runs are back.
var numbered = regexp.MustCompile(` \(\d+\)$`)

func (l *ledger) checkAgainstModel() {
	r, m := l.site.room, l.model
	same := func(a, b place) bool {
		return a.Rank == b.Rank && a.Replay == b.Replay && fold(numbered.ReplaceAllString(a.Name, "")) == fold(b.Name)
	}
	for _, game := range sim.Games() {
		if !slices.ContainsFunc(m.runs, func(run *storedRun) bool { return run.Game == game }) {
			continue
		}
		today, dailySeed := l.today(), r.dailySeed(game)
		for _, kind := range []string{"all", "today", "daily"} {
			due := m.board(game, func(run *storedRun) bool {
				return kind == "all" || kind == "today" && run.day == today || kind == "daily" && run.Seed == dailySeed
			})
			if board := l.board(game, kind); r.judge(!slices.EqualFunc(board, due, same)) {
				r.fail(2, nil, "the board %q of %v is %v, and by the manual it is %v", kind, game, board, due)
			}
		}
	}
	l.checkRoster()
}

// checkRoster looks at the players on the host's page.
func (l *ledger) checkRoster() {
	r, m, rows := l.site.room, l.model, l.roster()
	for _, row := range rows {
		if row.Status == "withdrawn" || numbered.MatchString(row.Name) {
			continue
		}
		whole, due := m.named(row.Name), "nobody"
		if whole != nil {
			due = m.statusOf(whole)
		}
		if r.judge(row.Status != due) {
			r.fail(2, nil, "the host's page has %q as %s, who by the manual is %s", row.Name, row.Status, due)
		}
		gave := func(p *player) bool { return m.wholeOf(p) == whole && slices.Contains(p.answers, row.Contact) }
		if row.Contact != "" && r.judge(!slices.ContainsFunc(m.players, gave)) {
			r.fail(3, nil, "%q has an answer that another player gave", row.Name)
		}
	}
	for _, p := range m.players {
		isListed := func(row rosterRow) bool { return fold(row.Name) == fold(p.name) }
		if status := m.statusOf(p); m.named(p.name) == p && (status == "banned" || status == "removed") && r.judge(!slices.ContainsFunc(rows, isListed)) {
			r.fail(2, nil, "%q is %s, and the host's page has no row to bring them back", p.name, status)
		}
	}
}
