package contest

import (
	"context"
	"time"

	"example.com/flappy/internal/server/network"
)

// State is where one contest stands. Only events change it.
type State struct {
	Number    int // the database's first contest is 1
	Settings  Settings
	Players   []*Player // all who ever joined, in that order
	Playing   int       // how many of them are neither removed nor banned
	Rounds    []*Round
	Finished  time.Time // when the host showed the overall podium, or zero
	Past      []Summary // the contests before this one
	Version   int64     // rises with every change
	Settled   int64     // the last Version that could move the standings; joins and claims cannot
	Corrected int64     // the Version at which the host last changed a name, a status or a run

	byDevice   map[string]*Player // the player who last joined from each device
	byName     map[string]*Player // by the key of their name; removed players are left out
	claims     map[string]*Claim  // the latest claim from each device
	displaced  map[string]bool    // the devices that lost their player to a claim
	opposites  map[int64][]change // what undoes each of the host's orders, by the id of its event
	claimCount int
	overall    []Total // a cache of [State.Overall], or nil
}

// Settings are the host's choices for the room.
type Settings struct {
	Locked         bool                  `json:"locked"`
	GeneratedNames bool                  `json:"generatedNames"`
	Language       string                `json:"language"` // of generated names; "" for the brand's
	Address        network.AddressChoice `json:"address"`  // at which players join
	Game           Override              `json:"game"`     // of the next round
}

// Override is a choice that the host made on their page, in place of a flag on the command line. It records
// what the flag said at that time.
type Override struct {
	Value string `json:"value"`
	Flag  string `json:"flag"`
}

// Over returns the value that is in force: the host's choice, unless the server has since been started with a
// different flag. So the later decision wins.
func (o Override) Over(flag string) string {
	if o.Value == "" || o.Flag != flag {
		return flag
	}
	return o.Value
}

func newState(number int) *State {
	return &State{
		Number: number, byDevice: map[string]*Player{}, byName: map[string]*Player{},
		claims: map[string]*Claim{}, displaced: map[string]bool{},
		opposites: map[int64][]change{},
	}
}

// take applies an entry of the log, and reports whether it did. It skips an entry that conflicts with an
// earlier one, which happens when two were appended at the same moment.
func (s *State) take(e *entry) bool {
	_, begins := e.event.(*begun)
	if !begins && e.contest != s.Number || e.check(s) != nil {
		return false
	}
	if order, ok := e.event.(reversible); ok {
		s.opposites[e.id] = order.opposites(s)
	}
	e.apply(s, e.id)
	s.Version = e.id
	switch e.event.(type) {
	case *joined, *claimed:
		return true
	case *renamed, *statusSet, *struck, *struckTogether, *undone:
		s.Corrected = e.id
	}
	s.Settled, s.overall = e.id, nil
	return true
}

// Changes are the settings to change. A nil one stays as it is.
type Changes struct {
	Locked         *bool                  `json:"locked,omitempty"`
	GeneratedNames *bool                  `json:"generatedNames,omitempty"`
	Language       *string                `json:"language,omitempty"`
	Address        *network.AddressChoice `json:"address,omitempty"`
	Game           *Override              `json:"game,omitempty"`
}

// Configure changes the settings.
func (c *Contest) Configure(ctx context.Context, changes Changes) (Outcome, error) {
	return c.order(ctx, func(*State) (event, error) { return &configured{changes}, nil })
}

type configured struct{ Changes }

func (*configured) kind() string       { return "configured" }
func (*configured) check(*State) error { return nil }

func (e *configured) apply(s *State, _ int64) {
	if e.Locked != nil {
		s.Settings.Locked = *e.Locked
	}
	if e.GeneratedNames != nil {
		s.Settings.GeneratedNames = *e.GeneratedNames
	}
	if e.Language != nil {
		s.Settings.Language = *e.Language
	}
	if e.Address != nil {
		s.Settings.Address = *e.Address
	}
	if e.Game != nil {
		s.Settings.Game = *e.Game
	}
}
