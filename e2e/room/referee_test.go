package room_test

import (
	"cmp"
	"slices"
	"time"
)

// referee keeps the room's own account of a contest: its rounds, who flew what in them, and what the
// host has ordered. It asks the server who is who, and works out the standings by itself.
type referee struct {
	site      *site
	contest   int // the present one's number
	rounds    []*round
	entries   []*entry // that have not been looked for yet, in this contest and earlier ones
	takenAway []string // names that the host wants on no screen, folded
}

func newReferee(s *site) *referee { return &referee{site: s, contest: 1} }

type round struct {
	contest, number int
	seed            uint32
	orderedAt       time.Duration
	starts, ends    time.Time
	finalists       int   // how many the host asked for; 0 in a round for all
	admitted        []int // the players of a final, by id
	discarded       bool
	meddled         bool // the host has changed the standings since ordering it
	seenBy          map[*phone]bool
}

// entry is a flight in a round, by somebody who may fly in it.
type entry struct {
	*flight
	round   *round
	player  int
	reached int // the score that it was seen to have before the buzzer; -1 until the first frame
}

func (e *entry) reach(score int, at time.Time) {
	if at.Before(e.round.ends) {
		e.reached = score
	}
}

// moment is how every answer of a contest starts.
type moment struct {
	Contest int
	Stage   string
	Round   *struct {
		Number, Ranked       int
		Seed                 uint32
		StartsInMs, EndsInMs int64
	}
}

func (c *clock) inMillis(millis int64) time.Time {
	return c.now().Add(time.Duration(millis) * time.Millisecond)
}

// phoneView is the server's answer to a phone.
type phoneView struct {
	moment
	You struct {
		Status, Name string
		ID           int
		Flies        bool
	}
}

// results is a contest's export.
type results struct {
	Overall []place
	Rounds  []struct {
		Number    int
		Standings []place
	}
}

func (ref *referee) results(contest int) results {
	return get[results](ref.site, ref.site.hostKey(), "api/v1/contest/export?contest=%d", contest)
}

// standings returns nil for a round that the results leave out.
func (res results) standings(number int) []place {
	for _, round := range res.Rounds {
		if round.Number == number {
			return round.Standings
		}
	}
	return nil
}

// placeIn returns a player's place, with the rank 0 and the score -1 if they have none.
func placeIn(standings []place, player int) place {
	if i := slices.IndexFunc(standings, func(p place) bool { return p.ID == player }); i >= 0 {
		return standings[i]
	}
	return place{Score: -1}
}

func (ref *referee) latestRound() *round {
	if len(ref.rounds) == 0 {
		return nil
	}
	return ref.rounds[len(ref.rounds)-1]
}

// viewOf asks the server what it would tell a phone.
func (ref *referee) viewOf(p *phone) (view phoneView, ok bool) {
	a := ref.site.ask(request{method: "GET", path: "api/v1/contest/me", token: p.account().key})
	if a.ok() {
		view = decode[phoneView](a)
	}
	return view, a.ok()
}

// admit enters a flight that has just taken off, if it is on the course of the round being flown.
func (ref *referee) admit(f *flight) {
	p, round := f.phone, ref.latestRound()
	if round == nil || !f.tookOff.Before(round.ends) {
		return
	}
	if view, ok := ref.viewOf(p); ok {
		p.account().player, p.account().flies = view.You.ID, view.You.Flies
	}
	switch account := p.account(); {
	case !account.flies:
		delete(round.seenBy, p)
	case f.seed == round.seed && claimsIn(p.picture.Caption).mention("contest."):
		round.seenBy[p] = true
		f.entry = &entry{flight: f, round: round, player: account.player, reached: -1}
		ref.entries = append(ref.entries, f.entry)
	case p.judge(round.seenBy[p]):
		p.fail(1, "has flown in round %d, which is still on, and is now given another course", round.number)
	}
}

// observe takes note of a request that the server has granted.
func (ref *referee) observe(from *phone, q request, a answer) {
	if q.path == "api/v1/contest/players" {
		if view, ok := ref.viewOf(from); ok && q.token == from.account().key {
			from.account().player = view.You.ID
		}
		ref.checkNewName(from, decode[struct{ Name string }](a).Name)
	}
}

// writeOff forgets a player's flights so far, since the host has taken the player or a run out.
func (ref *referee) writeOff(player int) {
	ref.entries = slices.DeleteFunc(ref.entries, func(e *entry) bool { return e.round.contest == ref.contest && e.player == player })
	for _, p := range ref.site.room.phones {
		if account := p.accountAt(ref.site); account.player == player {
			account.flies = false
			if round := ref.latestRound(); round != nil {
				delete(round.seenBy, p)
			}
		}
	}
}

// forget writes off what a phone may not have sent yet, and all that it knew.
func (ref *referee) forget(p *phone) {
	ref.entries = slices.DeleteFunc(ref.entries, func(e *entry) bool { return e.phone == p })
	for _, round := range ref.rounds {
		delete(round.seenBy, p)
	}
}

// total is what decides a player's place overall, in order of weight.
type total struct {
	finals       []int // for each final that stands, the latest first: higher for a better place, 0 for an outsider
	score, ticks int
}

func (t total) compare(other total) int {
	return cmp.Or(slices.Compare(t.finals, other.finals), t.score-other.score, t.ticks-other.ticks)
}

// totalOf follows the manual. A player's best scores are added up, finals apart. A final's players take
// the top places in its order, until a round for all is flown. A round that nobody flew changes nothing,
// and nor does one that is discarded.
func totalOf(player int, rounds []*round, res results) (t total) {
	for _, round := range rounds {
		standings := res.standings(round.number)
		own := placeIn(standings, player)
		switch {
		case len(standings) == 0 || round.discarded:
		case round.finalists == 0:
			t = total{nil, t.score + max(0, own.Score), t.ticks + own.Ticks}
		case own.Rank > 0:
			t.finals = slices.Insert(t.finals, 0, 2+len(standings)-own.Rank)
		case slices.Contains(round.admitted, player):
			t.finals = slices.Insert(t.finals, 0, 1)
		default:
			t.finals = slices.Insert(t.finals, 0, 0)
		}
	}
	return t
}
