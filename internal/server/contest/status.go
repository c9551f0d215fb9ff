package contest

import (
	"context"
	"slices"
)

// Status says whether a player takes part, or the host has put them out.
type Status string

// A player who is not playing is in no standings, and nobody may join with their name.
const (
	Playing Status = "playing"
	Removed Status = "removed" // the device may join again, as a new player
	Banned  Status = "banned"  // the device may not join again
)

// SetStatus removes, bans or restores players. Their runs leave the standings with them, and come back with
// them. A removed player cannot be restored if their name or device now belongs to another player. For a
// single player that is an error; among several, they are skipped.
func (c *Contest) SetStatus(ctx context.Context, status Status, players ...int) (Outcome, error) {
	return c.order(ctx, func(*State) (event, error) { return newStatusSet(status, players), nil })
}

// Sweep locks the room, and removes a player and all who joined later. It returns whom it removed.
// An undo brings them back, and leaves the room locked.
func (c *Contest) Sweep(ctx context.Context, from int) (removed []int, outcome Outcome, err error) {
	var wasLocked bool
	// Locking comes first, so that nobody slips in between the choice and the removal.
	err = c.change(ctx, func(s *State) (event, error) {
		if s.Player(from) == nil {
			return nil, ErrNotFound
		}
		wasLocked = s.Settings.Locked
		return &configured{Changes{Locked: new(true)}}, nil
	})
	if err != nil {
		return nil, Outcome{}, err
	}
	outcome, err = c.order(ctx, func(s *State) (event, error) {
		if removed = s.playingFrom(from); len(removed) == 0 {
			return nil, nil
		}
		sweep := newStatusSet(Removed, removed)
		sweep.LockedRoom = !wasLocked
		return sweep, nil
	})
	return removed, outcome, err
}

// playingFrom returns the ids of the players who are playing, and whose id is at least the given one.
func (s *State) playingFrom(id int) []int {
	ids := []int{}
	for _, p := range s.Players[min(id-1, len(s.Players)):] {
		if p.Status == Playing {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

type statusSet struct {
	Players []int  `json:"players"`
	Status  Status `json:"status"`
	Bars    bool   `json:"bars"` // whether others are refused their names; one release did not refuse them

	LockedRoom  bool `json:"lockedRoom,omitempty"` // this is a sweep, and the room was open before it
	reopensRoom bool // this undoes such a sweep
}

func newStatusSet(status Status, players []int) *statusSet {
	return &statusSet{Players: players, Status: status, Bars: status != Playing}
}

func (*statusSet) kind() string { return "judged" } // as released logs spell it

func (e *statusSet) check(s *State) error {
	if slices.ContainsFunc(e.Players, func(id int) bool { return s.Player(id) == nil }) {
		return ErrNotFound
	}
	if len(e.Players) == 1 {
		return e.conflict(s, s.Player(e.Players[0]))
	}
	return nil
}

// conflict refuses to give a removed player back what now belongs to another.
func (e *statusSet) conflict(s *State, p *Player) error {
	switch {
	case p.Status != Removed || e.Status == Removed:
		return nil
	case s.byDevice[p.device] != p:
		return ErrRejoined
	case s.byName[p.key] != nil:
		return ErrNameTaken
	}
	return nil
}

func (e *statusSet) opposites(s *State) (changes []change) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(e.Players))) {
		if p := s.Player(id); p.Status != e.Status && e.conflict(s, p) == nil {
			opposite := newStatusSet(p.Status, []int{id})
			opposite.reopensRoom = e.LockedRoom
			changes = append(changes, opposite)
		}
	}
	return changes
}

func (e *statusSet) apply(s *State, _ int64) {
	if e.reopensRoom {
		s.Settings.Locked = false
	}
	for _, id := range e.Players {
		p := s.Player(id)
		if p.Status == e.Status || e.conflict(s, p) != nil {
			continue
		}
		if p.Status == Playing {
			s.Playing--
		}
		p.Status, s.byName[p.key] = e.Status, p
		switch p.Status {
		case Playing:
			s.Playing++
		case Removed:
			delete(s.byName, p.key)
		}
		p.nameIsBarred = e.Bars
	}
	for _, r := range s.Rounds {
		r.ranking = nil
	}
}
