package contest

import (
	"context"
	"slices"
	"time"
)

// Total is a player's place in the whole contest.
type Total struct {
	Player    *Player
	Score     int  // the sum of their best scores, leaving out finals
	Finalist  bool // they were chosen for the final that decides the top places
	FlewFinal bool // they have a run in it
	Final     int  // their score in it

	sum Run // their added scores and ticks, as a run, so that [compareRuns] can order totals
}

// Overall returns the standings of the whole contest. Each player's best scores are added up. If the
// last round that counts is a final, its players come first, in its order.
func (s *State) Overall() []Total {
	if s.overall != nil {
		return s.overall
	}
	rounds := slices.DeleteFunc(slices.Clone(s.Rounds), func(r *Round) bool { return !r.counts() })
	s.overall = addUp(rounds, len(s.Players))
	// A final may follow a final, as one for two may follow one for ten.
	first := len(rounds)
	for first > 0 && rounds[first-1].Finalists != nil {
		first--
	}
	for _, final := range rounds[first:] {
		final.decide(s.overall)
	}
	return s.overall
}

func (r *Round) counts() bool {
	if r.Discarded {
		return false
	}
	for range r.places {
		return true
	}
	return r.rules == firstRules
}

func addUp(rounds []*Round, players int) []Total {
	totals := make([]Total, players)
	for _, r := range rounds {
		for place := range r.places {
			total := &totals[place.Player.ID-1]
			total.Player = place.Player
			if r.Finalists == nil {
				total.sum = Run{ID: place.ID, Score: total.sum.Score + place.Score, Ticks: total.sum.Ticks + place.Ticks}
				total.Score = int(total.sum.Score)
			}
		}
	}
	totals = slices.DeleteFunc(totals, func(total Total) bool { return total.Player == nil })
	slices.SortStableFunc(totals, func(a, b Total) int { return compareRuns(a.sum, b.sum) })
	return totals
}

// decide moves a final's players to the top. Those who did not fly in it follow those who did.
func (r *Round) decide(totals []Total) {
	places := map[int]int{} // by the player's id; negative, so that finalists sort before everyone else, who get 0
	for _, id := range r.Finalists {
		places[id] = -1
	}
	for i, place := range r.Ranking() {
		places[place.Player.ID] = i - r.Ranked() - 1
	}
	slices.SortStableFunc(totals, func(a, b Total) int { return places[a.Player.ID] - places[b.Player.ID] })
	for i := range totals {
		total := &totals[i]
		best, flew := r.Best(total.Player)
		total.Finalist, total.FlewFinal, total.Final = places[total.Player.ID] < 0, flew, int(best.Score)
	}
}

// FinalStands reports whether a final decides the top places. It would stop doing so if a round for everyone
// were flown after it.
func (s *State) FinalStands() bool {
	return len(s.Overall()) > 0 && s.Overall()[0].Finalist
}

// Champion returns the name of whoever leads overall, or "".
func (s *State) Champion() string {
	if len(s.Overall()) == 0 {
		return ""
	}
	return s.Overall()[0].Player.Name
}

// Finish shows the overall podium. The host can still correct the standings.
func (c *Contest) Finish(ctx context.Context) (Outcome, error) {
	return c.order(ctx, func(s *State) (event, error) {
		now := c.now()
		if err := s.checkSettled(now); err != nil {
			return nil, err
		}
		if len(s.Overall()) == 0 {
			return nil, ErrNoResults
		}
		return &finished{len(s.Rounds), now}, nil
	})
}

// Resume undoes [Contest.Finish].
func (c *Contest) Resume(ctx context.Context) (Outcome, error) {
	return c.order(ctx, func(s *State) (event, error) { return &finished{Rounds: len(s.Rounds)}, nil })
}

type finished struct {
	Rounds int       `json:"rounds"`
	At     time.Time `json:"at,omitzero"` // zero undoes it
}

func (*finished) kind() string { return "finished" }

func (e *finished) check(s *State) error {
	if e.Rounds != len(s.Rounds) {
		return ErrRoundRunning // a new round got into the log first
	}
	return nil
}

func (e *finished) opposites(s *State) []change {
	if e.At.IsZero() == s.Finished.IsZero() {
		return nil
	}
	return []change{&finished{e.Rounds, s.Finished}}
}

// apply lets a second Finish change nothing, so that the ceremony does not start again.
func (e *finished) apply(s *State, _ int64) {
	if e.At.IsZero() || s.Finished.IsZero() {
		s.Finished = e.At
	}
}
