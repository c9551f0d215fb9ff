package contest

import (
	"context"
	"slices"
)

// Strike strikes runs out, so that each player's next best takes its place, or counts them. It also
// decides on late runs. Several runs make one event, so an outage cannot stop the order half way.
func (c *Contest) Strike(ctx context.Context, out bool, runs ...int64) (Outcome, error) {
	return c.order(ctx, func(*State) (event, error) {
		if len(runs) == 1 {
			return &struck{runs[0], out}, nil
		}
		return &struckTogether{slices.Compact(slices.Sorted(slices.Values(runs))), out}, nil
	})
}

type struck struct {
	Run int64 `json:"run"`
	Out bool  `json:"out"`
}

func (*struck) kind() string { return "struck" }

func (e *struck) check(s *State) error {
	if r, _ := s.findRun(e.Run); r == nil {
		return ErrNotFound
	}
	return nil
}

func (e *struck) opposites(s *State) []change {
	r, p := s.findRun(e.Run)
	switch {
	case r.late[p].ID == e.Run:
		return []change{waitsAgain(r.late[p])}
	case r.Runs(p)[indexOfRun(r.Runs(p), e.Run)].Struck != e.Out:
		return []change{&struck{e.Run, !e.Out}}
	}
	return nil
}

func (e *struck) apply(s *State, _ int64) {
	r, p := s.findRun(e.Run)
	if late := r.late[p]; late.ID == e.Run {
		delete(r.late, p)
		late.Struck = e.Out
		r.add(p, late.Run, late.Code, len(r.Runs(p))+1) // it pushes no run out, so that an undo loses none
		return
	}
	r.edit(p, func(runs []Run) []Run {
		runs[indexOfRun(runs, e.Run)].Struck = e.Out
		return runs
	})
}

// struckTogether is [struck] for several runs. It passes over those that are no longer kept.
type struckTogether struct {
	Runs []int64 `json:"runs"`
	Out  bool    `json:"out"`
}

func (*struckTogether) kind() string       { return "struckTogether" }
func (*struckTogether) check(*State) error { return nil }

func (e *struckTogether) opposites(s *State) (changes []change) {
	for _, run := range e.Runs {
		if one := (&struck{run, e.Out}); one.check(s) == nil {
			changes = append(changes, one.opposites(s)...)
		}
	}
	return changes
}

func (e *struckTogether) apply(s *State, id int64) {
	for _, run := range e.Runs {
		if one := (&struck{run, e.Out}); one.check(s) == nil {
			one.apply(s, id)
		}
	}
}

// findRun returns the round and the player of a kept or late run, or nil.
func (s *State) findRun(id int64) (*Round, *Player) {
	for _, r := range s.Rounds {
		if p := r.owner(id); p != nil {
			return r, p
		}
		for p, late := range r.late {
			if late.ID == id {
				return r, p
			}
		}
	}
	return nil, nil
}
