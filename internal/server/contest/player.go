package contest

import (
	"context"
	"slices"
	"time"

	"example.com/flappy/internal/server/identity"
)

// The limits of a room.
const (
	MaxPlayers = 5_000
	maxJoins   = 50_000 // counting removed players, who are kept so that their removal can be undone
)

// Player is someone who has joined.
type Player struct {
	ID         int // from 1, in order of joining
	Name       string
	FormerName string // before the host last changed it
	Status     Status

	key       string // the same for all spellings of the name
	likeness  string // the same for all names that look like it
	barKey    string // the same for all respellings of it
	searchKey string
	device    string

	nameIsBarred bool     // because the player is removed or banned
	lostNames    []string // the bar keys of names that the host has renamed the player from
}

func (p *Player) setName(text, key string) {
	name := identity.StoredName(text, key)
	p.Name, p.key, p.likeness, p.barKey, p.searchKey = text, key, name.Likeness(), name.BarKey(), identity.SearchKey(text)
}

// Holder returns the player to whom a token belongs, or nil.
func (s *State) Holder(token string) *Player { return s.byDevice[identity.DeviceOf(token).Short()] }

// Player returns the player with an id, or nil.
func (s *State) Player(id int) *Player {
	if id < 1 || id > len(s.Players) {
		return nil
	}
	return s.Players[id-1]
}

// namesake returns the player who has a name, or one that looks like it, or nil. An event's check must not
// call it: which names look alike can change with Unicode's tables, and a check must always give the same
// answer.
func (s *State) namesake(name identity.Name) *Player {
	if p := s.byName[name.Key()]; p != nil {
		return p
	}
	likeness := name.Likeness()
	for _, p := range s.Players {
		if p.likeness == likeness && p.Status != Removed {
			return p
		}
	}
	return nil
}

// isBarred reports whether the host has taken a name away from somebody, in this spelling or another.
func (s *State) isBarred(name identity.Name) bool {
	keys := name.BarKeys()
	refuses := func(barKey string) bool { return slices.Contains(keys, barKey) }
	return slices.ContainsFunc(s.Players, func(p *Player) bool {
		return p.nameIsBarred && refuses(p.barKey) || slices.ContainsFunc(p.lostNames, refuses)
	})
}

// checkFree refuses a name that a newcomer may not take.
func (s *State) checkFree(name identity.Name) error {
	switch {
	case s.namesake(name) != nil:
		return ErrNameTaken
	case s.isBarred(name):
		return ErrNameBarred
	}
	return nil
}

// Join makes a player of the holder of a token, and returns their name. That is the typed name, unless the
// host allows only generated names: then one is generated in the given language. Someone who is already
// playing keeps their name, so the request is safe to repeat. The error may be an [identity.NameError].
func (c *Contest) Join(ctx context.Context, token, typed, language string) (name string, err error) {
	wanted, nameErr := identity.ParseName(typed)
	err = c.change(ctx, func(s *State) (event, error) {
		if p := s.Holder(token); p != nil && p.Status == Playing {
			name = p.Name
			return nil, nil
		}
		chosen := wanted
		switch {
		case s.Playing >= MaxPlayers || len(s.Players) >= maxJoins:
			return nil, ErrFull
		case s.Settings.GeneratedNames:
			chosen = s.generateName(c.Random, language)
		case nameErr != nil:
			return nil, nameErr
		}
		name = chosen.String()
		e := &joined{name, chosen.Key(), identity.DeviceOf(token).Short(), c.now()}
		if err := e.check(s); err != nil { // "you are banned" is a more useful answer than "that name is taken"
			return nil, err
		}
		return e, s.checkFree(chosen)
	})
	return name, err
}

type joined struct {
	Name   string    `json:"name"`
	Key    string    `json:"key"`
	Device string    `json:"device"`
	At     time.Time `json:"at"`
}

func (*joined) kind() string { return "joined" }

func (e *joined) check(s *State) error {
	switch earlier := s.byDevice[e.Device]; {
	case earlier != nil && earlier.Status == Banned:
		return ErrBanned
	case earlier != nil && earlier.Status == Playing:
		return ErrRejoined
	case s.Settings.Locked:
		return ErrLocked
	case s.byName[e.Key] != nil:
		return ErrNameTaken
	}
	return nil
}

func (e *joined) apply(s *State, _ int64) {
	p := &Player{ID: len(s.Players) + 1, Status: Playing, device: e.Device}
	p.setName(e.Name, e.Key)
	s.Players = append(s.Players, p)
	s.Playing++
	s.byDevice[p.device], s.byName[p.key] = p, p
	delete(s.claims, p.device)
}

// Rename changes a player's name in every round, and bars the old name so that nobody can join with it. The
// host may give a name that is barred. The error may be an [identity.NameError].
func (c *Contest) Rename(ctx context.Context, player int, typed string) (Outcome, error) {
	name, err := identity.ParseName(typed)
	if err != nil {
		return Outcome{}, err
	}
	return c.order(ctx, func(s *State) (event, error) {
		if namesake := s.namesake(name); namesake != nil && namesake.ID != player {
			return nil, ErrNameTaken
		}
		return newRenamed(player, name), nil
	})
}

// RenameAtRandom gives a player a name that is generated in a language.
func (c *Contest) RenameAtRandom(ctx context.Context, player int, language string) (Outcome, error) {
	return c.order(ctx, func(s *State) (event, error) { return newRenamed(player, s.generateName(c.Random, language)), nil })
}

type renamed struct {
	Player int    `json:"player"`
	Name   string `json:"name"`
	Key    string `json:"key"`
	Bars   bool   `json:"bars"` // the old name, which an undo does not
}

func newRenamed(player int, name identity.Name) *renamed {
	return &renamed{Player: player, Name: name.String(), Key: name.Key(), Bars: true}
}

func (*renamed) kind() string { return "renamed" }

func (e *renamed) check(s *State) error {
	p := s.Player(e.Player)
	if p == nil {
		return ErrNotFound
	}
	if namesake := s.byName[e.Key]; namesake != nil && namesake != p {
		return ErrNameTaken
	}
	return nil
}

func (e *renamed) opposites(s *State) []change {
	if p := s.Player(e.Player); p.Name != e.Name {
		return []change{&renamed{Player: p.ID, Name: p.Name, Key: p.key}}
	}
	return nil
}

func (e *renamed) apply(s *State, _ int64) {
	p := s.Player(e.Player)
	if s.byName[p.key] == p {
		delete(s.byName, p.key)
		s.byName[e.Key] = p
	}
	if p.Name != e.Name {
		p.FormerName = p.Name
	}
	lost := p.barKey
	p.setName(e.Name, e.Key)
	p.lostNames = slices.DeleteFunc(p.lostNames, func(barKey string) bool { return barKey == p.barKey })
	if e.Bars {
		p.lostNames = append(p.lostNames, lost)
	}
}
