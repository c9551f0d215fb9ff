package contest

import (
	"net/http"
	"slices"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
)

const (
	usualStandings = 20
	maxStandings   = 100
	screenArrivals = 60
	screenFlock    = 12
)

type contestJSON struct {
	momentJSON
	Standings []placeJSON `json:"standings"`
}

type screenJSON struct {
	contestJSON
	Version    int64               `json:"version"`
	Contenders int                 `json:"contenders"`
	Address    network.JoinAddress `json:"address"`
	Arrivals   []personJSON        `json:"arrivals"`
	Finalists  []personJSON        `json:"finalists"`
	Missing    []personJSON        `json:"missing"`
	Overall    []placeJSON         `json:"overall"`
	Flock      []placeJSON         `json:"flock"`
}

type personJSON struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

func (a *api) showContest(r *server.Request) error {
	limit, err := r.QueryNumber("limit", usualStandings)
	if err != nil {
		return err
	}
	var answer contestJSON
	a.Contest.Read(func(s *State) {
		answer = contestJSON{a.momentOf(s), standingsOf(shownRound(s), min(limit, maxStandings))}
	})
	return r.Send(http.StatusOK, answer)
}

func (a *api) showScreen(r *server.Request) error {
	var answer screenJSON
	address := a.Address().Address
	a.Contest.Read(func(s *State) {
		answer = screenJSON{
			contestJSON: contestJSON{a.momentOf(s), standingsOf(shownRound(s), usualStandings)},
			Version:     s.Version, Contenders: len(s.Overall()), Address: address,
			Arrivals: arrivalsOf(s), Finalists: finalistsOf(s), Missing: a.missingOf(s),
			Overall: overallOf(s, usualStandings), Flock: flockOf(shownRound(s), 0, screenFlock),
		}
	})
	return r.Send(http.StatusOK, answer)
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

// showFinale is the one large public answer. It exists only while the standings are settled, so that
// it is made once and then served like a file.
func (a *api) showFinale(r *server.Request) error {
	var stage Stage
	var version int64
	a.Contest.Read(func(s *State) { stage, version = s.Stage(a.Now()), s.Settled })
	switch stage {
	case Lobby:
		return ErrNoRound
	case Countdown, Flying, Landing:
		return ErrRoundRunning
	}
	finale, err := a.finale.Get(version, func() (*server.File, error) {
		var answer struct {
			Contest int         `json:"contest"`
			Round   int         `json:"round"`
			Flock   []placeJSON `json:"flock"`
		}
		a.Contest.Read(func(s *State) {
			answer.Contest, answer.Round, answer.Flock = s.Number, len(s.Rounds), flockOf(shownRound(s), 0, len(s.Players))
		})
		return server.NewFile("application/json", server.Encode(answer)), nil
	})
	if err != nil {
		return err
	}
	return finale.Send(r)
}
