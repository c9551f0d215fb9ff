package contest

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strconv"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
)

const (
	maxRunBodyBytes  = 64 << 10 // half an hour at thirty taps a second
	maxNameBodyBytes = 4 << 10
	rivalsAbove      = 3
	podiumPlaces     = 3
	// ceremony is how long the big screen's podium takes to come to the winner (web/pages/contest/screen/podium.css).
	ceremony = 3 * time.Second
)

// phoneJSON is how things stand for a token's holder.
type phoneJSON struct {
	momentJSON
	PollMs         int  `json:"pollMs"`         // When to ask again.
	GeneratedNames bool `json:"generatedNames"` // Join without asking for a name.
	// Changes when the host changes a name, a status or a run. Names from earlier answers must then not be shown.
	Corrected  int64   `json:"corrected"`
	Contenders int     `json:"contenders"` // On a podium, how many have a place overall.
	You        youJSON `json:"you"`
	// During a round, up to three players ranked just above this one, with their replays, the best first.
	// Someone who watches a final gets its leaders instead.
	Above  []placeJSON `json:"above"`
	Podium []placeJSON `json:"podium"` // On the podium, the round's top three; once finished, the contest's.
}

// youJSON is the token's holder.
type youJSON struct {
	Status       string `json:"status" enum:"stranger,playing,removed,banned"`
	ID           int    `json:"id"`
	Name         string `json:"name"`
	Flies        bool   `json:"flies"`        // False in the lobby, and for one who watches a final.
	Score        int    `json:"score"`        // Of the best run that counts.
	Ticks        int    `json:"ticks"`        // Of that run; 0 if there is none.
	Rank         int    `json:"rank"`         // 0 with no run, and from the buzzer until the podium.
	OverallRank  int    `json:"overallRank"`  // 0 except on a podium.
	OverallScore int    `json:"overallScore"` // 0 except on a podium.

	Late      *ownLateRunJSON `json:"late,omitempty"`
	Claim     *ownClaimJSON   `json:"claim,omitempty"`
	Displaced bool            `json:"displaced,omitempty"` // The host has moved this device's player to another.
}

// ownLateRunJSON is the player's late run, which waits for the host's decision. If several rounds have one, it
// is the latest round's.
type ownLateRunJSON struct {
	Round int   `json:"round"`
	Score int32 `json:"score"`
}

// ownClaimJSON is the name that this device has asked for.
type ownClaimJSON struct {
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Refused bool   `json:"refused"`
}

type joinRequest struct {
	Name string `json:"name,omitempty"` // Up to 20 characters. Ignored if the host allows only generated names.
}

func (joinRequest) Limit() (int64, server.Refusal) { return maxNameBodyBytes, server.ErrTooLarge }

// welcomeJSON is the answer to joining.
type welcomeJSON struct {
	Name  string `json:"name"`
	Token string `json:"token"`
}

// join adds a player to the room. A device may bring a random token of its own, of 16 to 128 characters.
// The request is then safe to repeat: one who is already playing gets their name back.
func (a *api) join(r *server.Request, sent joinRequest) (welcomeJSON, error) {
	token := cmp.Or(r.Bearer(), rand.Text())
	if _, err := server.ParseDevice(token); err != nil {
		return welcomeJSON{}, err
	}
	name, err := a.Contest.Join(r.Context(), token, sent.Name, a.language())
	return welcomeJSON{name, token}, err
}

type claimRequest struct {
	Name string `json:"name"`
}

func (claimRequest) Limit() (int64, server.Refusal) { return maxNameBodyBytes, server.ErrTooLarge }

// claim asks the host for a name back, with its runs. It is for a player whose browser has lost its token.
// It needs a new token of the device's own, works in a locked room, and is safe to repeat.
func (a *api) claim(r *server.Request, sent claimRequest) (phoneJSON, error) {
	if device, err := server.ParseDevice(r.Bearer()); err != nil || device == identity.NoDevice {
		return phoneJSON{}, server.ErrDeviceKey
	}
	if err := a.Contest.Claim(r.Context(), r.Bearer(), sent.Name); err != nil {
		return phoneJSON{}, err
	}
	return a.follow(r, server.Nothing{})
}

// holder returns the id of the player with a token, or 0. If it does not know the token, it reads the log
// first, since the player may have joined through another server a moment ago.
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

// limitRuns refuses a stranger, and a player who sends too many runs.
func (a *api) limitRuns(answer server.Endpoint) server.Endpoint {
	return func(r *server.Request) error {
		switch id, err := a.holder(r, r.Bearer()); {
		case err != nil:
			return err
		case id == 0:
			return ErrStranger
		case !a.runs.Bucket(strconv.Itoa(id)).AllowN(a.Now(), 1):
			return server.ErrTooFast
		}
		return answer(r)
	}
}

type runRequest struct {
	Replay string `json:"replay"` // A replay code, or a link that holds one.
	// For a run that was stopped in flight, the ticks that it had flown. The rest does not count.
	Ticks int `json:"ticks,omitempty"`
}

func (runRequest) Limit() (int64, server.Refusal) { return maxRunBodyBytes, server.ErrTooLarge }

// submitRun submits a run. A run that has been counted is never called late. A late run that would be the
// player's best is kept for the host to decide on. The same code with more ticks replaces the shorter run.
func (a *api) submitRun(r *server.Request, sent runRequest) (Receipt, error) {
	return a.Contest.Submit(r.Context(), r.Bearer(), sent.Replay, sent.Ticks)
}

// follow reads all that a phone needs, at a size that does not grow with the room.
func (a *api) follow(r *server.Request, _ server.Nothing) (answer phoneJSON, err error) {
	token := r.Bearer()
	if _, err := a.holder(r, token); err != nil {
		return answer, err
	}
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
	return answer, nil
}

// pollMs returns how long a phone waits between polls. A larger room waits longer, to spare its network. The
// longest wait is still short enough for every phone to hear of a countdown or an early end in time.
func pollMs(players int) int { return min(max(3*players, 1000), 2000) }

// holdBack tells a phone of the stage before the present one until the big screen's podium has revealed the
// winner, so that the phones do not spoil it.
func (j *phoneJSON) holdBack(s *State, now time.Time) {
	round := s.Round()
	if j.Stage == Finished && now.Sub(s.Finished) < ceremony {
		j.Stage, j.FinishedInMs = round.stage(now), 0
	}
	if j.Stage == Podium && now.Sub(round.reveals(round.closed)) < ceremony {
		j.Stage = Finale
	}
}

// describe fills in how a player stands. From the buzzer until the podium it leaves out all ranks, which the
// finale is about to reveal.
func (j *phoneJSON) describe(s *State, p *Player) {
	j.You.Status, j.You.ID, j.You.Name = string(p.Status), p.ID, p.Name
	if s.Round() == nil || p.Status != Playing {
		return
	}
	j.You.Flies = s.Round().Admits(p)
	for _, r := range s.Rounds {
		if late, found := r.lateRun(p); found {
			j.You.Late = &ownLateRunJSON{r.Number, late.Score}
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
