package room_test

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"example.com/flappy/sim"
)

// ledger is the room's own account of a leaderboard.
type ledger struct {
	site       *site
	kioskKey   string
	names      map[string]string // by key, as the server last said; "" for none
	model      *model
	forbidden  []string      // names that have been banned or barred, if only for a time
	lastTapped string        // of the players on the host's page
	script     ownership     // of scriptName
	undos      []order       // the host's orders that would take back earlier ones
	lastVisit  time.Duration // when a new run last came from a kiosk
}

// ownership is who has the runs under a name.
type ownership int

const (
	nobody ownership = iota
	aProgram
	unknown // a phone has had the name, or the host has released it
)

func newLedger(s *site) *ledger {
	return &ledger{site: s, model: &model{holders: map[string]*player{}}, names: map[string]string{}}
}

// account is what a phone's owner has asked of one site, and what the site owes them.
type account struct {
	key string // as the phone last sent it

	// On a leaderboard.
	joined       bool // they have given it a name
	wanted       string
	wantedAt     time.Duration // 0 once nothing is waited for
	turnedDown   string        // a new name that the phone has heard refused
	turnedDownAt time.Duration
	lastChoice   request // the latest to be sent, of the names and withdrawals that the server has accepted
	owed         []*flight
	writtenOff   time.Time // a run that was in the air then may have been sent already

	// In a contest, as of when the server was last asked.
	player   int
	flies    bool
	putOutAt time.Duration // when the host last took that player out
}

func (p *phone) account() *account { return p.accountAt(p.site) }

func (p *phone) accountAt(s *site) *account {
	if p.accounts[s] == nil {
		p.accounts[s] = &account{}
	}
	return p.accounts[s]
}

func (a *account) askFor(name string, at time.Duration) {
	a.wanted, a.wantedAt, a.turnedDown = name, at, ""
	if a.joined = looks(name) != ""; !a.joined {
		a.owed = nil
	}
}

func (a *account) askForAny() { a.joined, a.wantedAt = true, 0 }

// owe leaves out a run that the host has removed, even if the player flies the very same again.
func (a *account) owe(f *flight) {
	wasRemoved := func(same *flight) bool { return same.flyer == f.flyer && !same.tookOff.After(a.writtenOff) }
	if a.joined && f.ranks() && f.score > 0 && !slices.ContainsFunc(f.phone.room.flown[f.code], wasRemoved) {
		a.owed = append(a.owed, f)
	}
}

// hear notes a refusal as it reaches the phone.
func (p *phone) hear(q request, a answer) {
	account := p.account()
	isLatest := account.wantedAt > 0 && q.sent >= account.wantedAt
	if q.method == "PUT" && a.status/100 == 4 && q.text("name") == account.wanted && q.text("contact") == "" && isLatest {
		account.turnedDown, account.turnedDownAt = account.wanted, p.room.elapsed
	}
	// Two who are joined have one name, and either may withdraw it.
	m := p.site.ledger.model
	if own := m.holder(q.token); a.status == http.StatusConflict && own != nil && m.isShared(m.wholeOf(own).name) && m.wholeOf(own).withdrawn {
		account.joined, account.owed = false, nil
	}
}

// observe takes note of a name or a run that the server has accepted.
func (l *ledger) observe(from *phone, q request, a answer) {
	name := decode[struct{ Name string }](a).Name
	switch {
	case from.isKiosk:
		l.observeVisitor(from, q)
		if a.status == http.StatusCreated {
			l.lastVisit = l.site.room.elapsed
		}
	case q.method == "DELETE":
		l.writeOff(q.token)
	case q.method == "PUT":
		l.checkNewName(from, q, name)
	}
	if fold(name) == fold(scriptName) {
		l.script = unknown
	}
	if !from.isKiosk {
		l.names[q.token] = name
	}
}

// writeOff forgets what is owed to a key, since its runs have been done away with.
func (l *ledger) writeOff(key string) {
	for _, p := range l.site.room.phones {
		if account := p.accountAt(l.site); account.key == key && !p.isKiosk {
			account.owed = nil
		}
	}
}

// profile is who the server takes a key for.
type profile struct {
	Name   string
	Banned bool
}

func (l *ledger) profileOf(key string) profile { return get[profile](l.site, key, "api/v1/player") }

// place is an entry of a leaderboard or a contest's standings, as the APIs give it.
type place struct {
	Rank, ID, Score, Ticks int
	Name, Replay           string
}

func (p place) String() string { return fmt.Sprintf("{%d %s %d}", p.Rank, p.Name, p.Score) }

// board reads all of a board: "all", "daily" or "today".
func (l *ledger) board(game sim.Game, kind string) []place {
	return get[struct{ Scores []place }](l.site, "", "api/v1/scores?limit=100&game=%v&board=%s", game, kind).Scores
}

// placeOf returns a name's entry on a board, with the rank 0 and the score -1 if it has none.
func placeOf(name string, board []place) place {
	if i := slices.IndexFunc(board, func(entry place) bool { return fold(entry.Name) == fold(name) }); i >= 0 {
		return board[i]
	}
	return place{Score: -1}
}

// isToday reports whether a moment is in the stand's present day, even if it were off by a margin.
func (s *site) isToday(moment time.Time, margin time.Duration) bool {
	year, month, date := s.room.now().In(s.zone).Date()
	return moment.Add(-margin).After(time.Date(year, month, date, 0, 0, 0, 0, s.zone))
}
