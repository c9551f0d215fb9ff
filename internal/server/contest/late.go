package contest

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// LateRun is the best of a player's runs that arrived after a round had closed. Its phone may have been
// offline, or its player may have gone on flying after the buzzer. The server cannot tell which, so the host
// decides whether it counts.
type LateRun struct {
	Place
	Round *Round
	Code  string
	By    time.Duration
}

// LateRuns returns the late runs that would improve their player's best, the oldest first.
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
	if flight.exclusive() && !flight.Further { // an old round has dropped its senders, so compare with the codes that it kept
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
