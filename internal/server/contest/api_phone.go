package contest

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"slices"
	"strconv"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
)

const (
	maxNameBodyBytes = 4 << 10
	rivalsAbove      = 3
	podiumPlaces     = 3
	// ceremony is how long the big screen's podium takes to come to the winner (web/pages/contest/screen/podium.css).
	ceremony = 3 * time.Second
)

// phoneJSON is all that a phone needs. Its size does not depend on the room's.
type phoneJSON struct {
	momentJSON
	PollMs         int         `json:"pollMs"`
	GeneratedNames bool        `json:"generatedNames"`
	Corrected      int64       `json:"corrected"`
	Contenders     int         `json:"contenders"`
	You            youJSON     `json:"you"`
	Above          []placeJSON `json:"above"`
	Podium         []placeJSON `json:"podium"`
}

type youJSON struct {
	Status       string `json:"status"`
	ID           int    `json:"id"`
	Name         string `json:"name"`
	Flies        bool   `json:"flies"`
	Score        int    `json:"score"`
	Ticks        int    `json:"ticks"`
	Rank         int    `json:"rank"`
	OverallRank  int    `json:"overallRank"`
	OverallScore int    `json:"overallScore"`

	Late      *ownLateJSON  `json:"late,omitempty"`
	Claim     *ownClaimJSON `json:"claim,omitempty"`
	Displaced bool          `json:"displaced,omitempty"`
}

type ownLateJSON struct {
	Round int   `json:"round"`
	Score int32 `json:"score"`
}

type ownClaimJSON struct {
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Refused bool   `json:"refused"`
}

func (a *api) join(r *server.Request) error {
	var sent struct{ Name string }
	if err := r.ReadJSON(maxNameBodyBytes, &sent); err != nil {
		return err
	}
	token := cmp.Or(r.Bearer(), rand.Text())
	if _, err := server.ParseDevice(token); err != nil {
		return err
	}
	name, err := a.Contest.Join(r.Context(), token, sent.Name, a.language())
	if err != nil {
		return err
	}
	return r.Send(http.StatusCreated, map[string]string{"name": name, "token": token})
}

func (a *api) claim(r *server.Request) error {
	var sent struct{ Name string }
	if err := r.ReadJSON(maxNameBodyBytes, &sent); err != nil {
		return err
	}
	if device, err := server.ParseDevice(r.Bearer()); err != nil || device == identity.NoDevice {
		return server.ErrDeviceKey
	}
	if err := a.Contest.Claim(r.Context(), r.Bearer(), sent.Name); err != nil {
		return err
	}
	return a.showPhone(r)
}

// holder returns the id of the player with a token, or 0. Before it calls anyone a stranger it asks
// the database, since they may have joined through another server a moment ago.
func (a *api) holder(r *server.Request, token string) (id int, err error) {
	find := func(s *State) {
		if p := s.Holder(token); p != nil {
			id = p.ID
		}
	}
	if a.Contest.Read(find); id != 0 || token == "" {
		return id, nil
	}
	err = a.Contest.Sync(r.Context())
	a.Contest.Read(find)
	return id, err
}

func (a *api) submitRun(r *server.Request) error {
	token := r.Bearer()
	switch id, err := a.holder(r, token); {
	case err != nil:
		return err
	case id == 0:
		return ErrStranger
	case !a.runs.Bucket(strconv.Itoa(id)).AllowN(a.Now(), 1):
		return server.ErrTooFast
	}
	var sent struct {
		Replay string
		Ticks  int
	}
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	receipt, err := a.Contest.Submit(r.Context(), token, sent.Replay, sent.Ticks)
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, receipt)
}

func (a *api) showPhone(r *server.Request) error {
	token := r.Bearer()
	if _, err := a.holder(r, token); err != nil {
		return err
	}
	var answer phoneJSON
	a.Contest.Read(func(s *State) {
		answer = phoneJSON{
			momentJSON: a.momentOf(s), PollMs: pollMs(s.Playing), Corrected: s.Corrected, GeneratedNames: s.Settings.GeneratedNames,
			You: youJSON{Status: "stranger", Displaced: s.Displaced(token)}, Above: []placeJSON{}, Podium: []placeJSON{},
		}
		answer.holdBack(s, a.Now())
		if claim := s.ClaimOf(token); claim != nil {
			answer.You.Claim = &ownClaimJSON{claim.ID, claim.Player.Name, claim.Refused}
		}
		if p := s.Holder(token); p != nil {
			a.lastPoll[p.ID] = a.Now()
			a.Contest.uptime.hear(p, a.Now())
			answer.describe(s, p)
		}
	})
	return r.Send(http.StatusOK, answer)
}

// pollMs spares a large room's network, yet lets every phone hear of a countdown or an early end in time.
func pollMs(players int) int { return min(max(3*players, 1000), 2000) }

// holdBack keeps a phone one stage behind until the big screen's podium has come to the winner.
func (j *phoneJSON) holdBack(s *State, now time.Time) {
	round := s.Round()
	if j.Stage == Finished && now.Sub(s.Finished) < ceremony {
		j.Stage, j.FinishedInMs = round.stage(now), 0
	}
	if j.Stage == Podium && now.Sub(round.reveals(round.closed)) < ceremony {
		j.Stage = Finale
	}
}

// describe leaves out all places from the buzzer until the podium.
func (j *phoneJSON) describe(s *State, p *Player) {
	j.You.Status, j.You.ID, j.You.Name = string(p.Status), p.ID, p.Name
	if s.Round() == nil || p.Status != Playing {
		return
	}
	j.You.Flies = s.Round().Admits(p)
	for _, r := range s.Rounds {
		if late, found := r.lateRun(p); found {
			j.You.Late = &ownLateJSON{r.Number, late.Score}
		}
	}
	if round := shownRound(s); round != nil {
		j.describeRound(round, p)
	}
	if j.Stage == Podium || j.Stage == Finished {
		overall := s.Overall()
		j.Contenders = len(overall)
		if i := slices.IndexFunc(overall, func(t Total) bool { return t.Player == p }); i >= 0 {
			j.You.OverallRank, j.You.OverallScore = i+1, overall[i].Score
		}
	}
	if j.Stage == Finished {
		j.Podium = overallOf(s, podiumPlaces)
	}
}

func (j *phoneJSON) describeRound(round *Round, p *Player) {
	best, _ := round.Best(p)
	j.You.Score, j.You.Ticks = int(best.Score), int(best.Ticks)
	switch j.Stage {
	case Flying:
		j.You.Rank = round.Rank(p)
		below := j.You.Rank - 1
		switch {
		case !j.You.Flies:
			below = rivalsAbove // one who watches a final sees its leaders
		case j.You.Rank == 0:
			below = len(round.Ranking())
		}
		j.Above = flockOf(round, below-rivalsAbove, below)
	case Podium, Finished:
		j.You.Rank, j.Podium = round.Rank(p), standingsOf(round, podiumPlaces)
	}
}
