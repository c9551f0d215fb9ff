package contest

import (
	"slices"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
)

const (
	screenStandings = 20
	screenArrivals  = 60
	screenFlock     = 12
)

// contestJSON is how things stand, with the top of the present or last round.
type contestJSON struct {
	momentJSON
	Standings []placeJSON `json:"standings"`
}

// screenJSON is what the big screen shows.
type screenJSON struct {
	contestJSON
	Version    int64               `json:"version"`    // Rises with every change but the clock's.
	Contenders int                 `json:"contenders"` // How many have a place overall.
	Address    network.JoinAddress `json:"address"`
	Arrivals   []personJSON        `json:"arrivals"` // The last to join, the newest first.
	Finalists  []personJSON        `json:"finalists"`
	Missing    []personJSON        `json:"missing"` // Those whose phones the round is waiting for.
	Overall    []placeJSON         `json:"overall"` // The top 20.
	Flock      []placeJSON         `json:"flock"`   // The round's top 12, with their replays.
}

type personJSON struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

type contestRequest struct {
	Limit int `query:"limit" default:"20" cap:"100"`
}

// readContest reads the phase and the top of the present or last round.
func (a *api) readContest(_ *server.Request, sent contestRequest) (answer contestJSON, err error) {
	a.Contest.Read(func(s *State) { answer = contestJSON{a.momentOf(s), standingsOf(shownRound(s), sent.Limit)} })
	return answer, nil
}

// readScreen reads what the big screen shows.
func (a *api) readScreen(*server.Request, server.Nothing) (answer screenJSON, err error) {
	address := a.Address().Address
	a.Contest.Read(func(s *State) {
		answer = screenJSON{
			contestJSON: contestJSON{a.momentOf(s), standingsOf(shownRound(s), screenStandings)},
			Version:     s.Version, Contenders: len(s.Overall()), Address: address,
			Arrivals: arrivalsOf(s), Finalists: finalistsOf(s), Missing: a.missingOf(s),
			Overall: overallOf(s, screenStandings), Flock: flockOf(shownRound(s), 0, screenFlock),
		}
	})
	return answer, nil
}

// arrivalsOf returns the last players to join, the newest first.
func arrivalsOf(s *State) []personJSON {
	people := []personJSON{}
	for _, p := range slices.Backward(s.Players) {
		if len(people) == screenArrivals {
			break
		}
		if p.Status == Playing {
			people = append(people, personJSON{p.ID, p.Name})
		}
	}
	return people
}

func finalistsOf(s *State) []personJSON {
	people := []personJSON{}
	if round := s.Round(); round != nil {
		for _, id := range round.Finalists {
			if p := s.Players[id-1]; p.Status == Playing {
				people = append(people, personJSON{p.ID, p.Name})
			}
		}
	}
	return people
}

// finaleJSON is the last round's runs.
type finaleJSON struct {
	Contest int         `json:"contest"`
	Round   int         `json:"round"`
	Flock   []placeJSON `json:"flock"` // The winner's first.
}

// readFinale reads everyone's best run. It is refused except in the stages `finale`, `podium` and `finished`.
func (a *api) readFinale(*server.Request, server.Nothing) (none server.Prepared[finaleJSON], err error) {
	var stage Stage
	var version int64
	a.Contest.Read(func(s *State) { stage, version = s.Stage(a.Now()), s.Settled })
	switch stage {
	case Lobby:
		return none, ErrNoRound
	case Countdown, Flying, Landing:
		return none, ErrRoundRunning
	}
	// This is the one large public answer. The standings are settled by now, so it is made only once.
	return a.finale.Get(version, func() (server.Prepared[finaleJSON], error) {
		var answer finaleJSON
		a.Contest.Read(func(s *State) {
			answer = finaleJSON{s.Number, len(s.Rounds), flockOf(shownRound(s), 0, len(s.Players))}
		})
		return server.Prepare(answer), nil
	})
}
