package contest

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.com/flappy/internal/server/identity"
)

// Claim is a device's request to take the name of a player who has already joined, with that player's runs.
// Players need it because a browser stores its token for one address only. After the host starts a new tunnel,
// or in another browser, the server no longer recognises them.
type Claim struct {
	ID      int // from 1; the phone shows it, so that the host can tell two claims apart
	Player  *Player
	Refused bool

	device string
}

// ClaimOf returns the claim that the holder of a token has made, or nil if there is none or it can no longer
// be allowed.
func (s *State) ClaimOf(token string) *Claim {
	if claim := s.claims[identity.DeviceOf(token).Short()]; claim != nil && s.checkClaim(claim.Player, claim.device) == nil {
		return claim
	}
	return nil
}

// Displaced reports whether the holder of a token has lost their player, because the host allowed another
// device's claim.
func (s *State) Displaced(token string) bool {
	device := identity.DeviceOf(token).Short()
	return s.displaced[device] && s.byDevice[device] == nil
}

// Claims returns the claims that the host has yet to answer, the oldest first.
func (s *State) Claims() []*Claim {
	claims := slices.DeleteFunc(slices.Collect(maps.Values(s.claims)), func(claim *Claim) bool {
		return claim.Refused || s.checkClaim(claim.Player, claim.device) != nil
	})
	slices.SortFunc(claims, func(a, b *Claim) int { return cmp.Compare(a.ID, b.ID) })
	return claims
}

func (s *State) checkClaim(p *Player, device string) error {
	switch holder := s.byDevice[device]; {
	case holder != nil && holder.Status == Banned:
		return ErrBanned
	case holder != nil && holder.Status == Playing:
		return ErrAlreadyJoined
	case p.Status != Playing:
		return ErrNameBarred
	}
	return nil
}

// Claim asks the host to give a name, with its runs, to the holder of a token. It works in a locked
// room, and can be repeated. The error may be a [identity.NameError].
func (c *Contest) Claim(ctx context.Context, token, typed string) error {
	name, err := identity.ParseName(typed)
	if err != nil {
		return err
	}
	return c.change(ctx, func(s *State) (event, error) {
		p, earlier := s.namesake(name), s.ClaimOf(token)
		switch {
		case p == nil && s.isBarred(name):
			return nil, ErrNameBarred
		case p == nil:
			return nil, ErrNoSuchName
		case p == s.Holder(token) && p.Status == Playing, earlier != nil && earlier.Player == p && !earlier.Refused:
			return nil, nil
		case s.claimCount >= maxJoins:
			return nil, ErrFull
		}
		return &claimed{p.ID, identity.DeviceOf(token).Short()}, nil
	})
}

type claimed struct {
	Player int    `json:"player"`
	Device string `json:"device"`
}

func (*claimed) kind() string           { return "claimed" }
func (e *claimed) check(s *State) error { return s.checkClaim(s.Player(e.Player), e.Device) }

func (e *claimed) apply(s *State, _ int64) {
	s.claimCount++
	s.claims[e.Device] = &Claim{ID: s.claimCount, Player: s.Player(e.Player), device: e.Device}
}

// AnswerClaims allows or refuses claims, and skips any that are no longer waiting. Allowing a claim moves the
// player to the device that made it, and refuses every other claim to that player.
func (c *Contest) AnswerClaims(ctx context.Context, allowed bool, claims ...int) (Outcome, error) {
	return c.order(ctx, func(*State) (event, error) { return &answered{claims, allowed}, nil })
}

type answered struct {
	Claims  []int `json:"claims"`
	Allowed bool  `json:"allowed"`
}

func (*answered) kind() string       { return "answered" }
func (*answered) check(*State) error { return nil }

func (e *answered) apply(s *State, _ int64) {
	chosen, waiting, moved := slices.Sorted(slices.Values(e.Claims)), s.Claims(), map[*Player]bool{}
	for _, claim := range waiting {
		p := claim.Player
		if _, found := slices.BinarySearch(chosen, claim.ID); !found {
			continue
		}
		claim.Refused = !e.Allowed || moved[p]
		if !claim.Refused {
			delete(s.claims, claim.device)
			delete(s.byDevice, p.device)
			s.displaced[p.device] = true
			p.device, s.byDevice[claim.device], moved[p] = claim.device, p, true
		}
	}
	for _, claim := range waiting {
		claim.Refused = claim.Refused || moved[claim.Player]
	}
}
