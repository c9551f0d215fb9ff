package contest

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// LateRun is a player's best run of those that arrived after a round's grace. The server cannot tell
// a phone that was offline from a player who flew on, so the run waits for the host.
type LateRun struct {
	Place
	Round *Round
	Code  string
	By    time.Duration
}

// LateRuns returns those that would change a player's best, the oldest first.
func (s *State) LateRuns() (waiting []LateRun) {
	for _, r := range s.Rounds {
		for p := range r.late {
			if late, found := r.lateRun(p); found {
				waiting = append(waiting, late)
			}
		}
	}
	slices.SortFunc(waiting, func(a, b LateRun) int { return cmp.Compare(a.ID, b.ID) })
	return waiting
}

func (r *Round) lateRun(p *Player) (late LateRun, found bool) {
	late, found = r.late[p]
	if !found || r.Discarded || p.Status != Playing {
		return LateRun{}, false
	}
	best, hasBest := r.Best(p)
	return late, !hasBest || compareRuns(late.Run, best) < 0
}

func (r *Round) keepLate(flight flown, arrived time.Time) (event, error) {
	if flight.exclusive() && !flight.Further { // a past round no longer knows its senders
		for _, code := range r.codes {
			if code == flight.Code {
				return nil, ErrCopy
			}
		}
	}
	return &arrivedLate{flight, arrived.Sub(r.closed).Milliseconds()}, nil
}

type arrivedLate struct {
	flown
	LateMs int64 `json:"lateMs"`
}

func (*arrivedLate) kind() string { return "late" }

func (e *arrivedLate) check(s *State) error {
	earlier, found := s.roundNumbered(e.Round).late[s.Player(e.Player)]
	if found && compareRuns(earlier.Run, e.run(math.MaxInt64)) < 0 {
		return ErrLate
	}
	return nil
}

func (e *arrivedLate) apply(s *State, id int64) {
	r, p := s.roundNumbered(e.Round), s.Player(e.Player)
	r.late[p] = LateRun{Place{p, e.run(id)}, r, e.Code, time.Duration(e.LateMs) * time.Millisecond}
}

// waitsAgain undoes the host's decision on a late run: the run leaves the results, and waits as it did before.
type waitsAgain LateRun

func (waitsAgain) check(*State) error { return nil }

func (w waitsAgain) apply(*State, int64) {
	r, p := w.Round, w.Player
	r.remove(p, w.ID)
	if newer, found := r.late[p]; !found || compareRuns(w.Run, newer.Run) < 0 { // only a player's best late run waits
		r.late[p] = LateRun(w)
	}
}
