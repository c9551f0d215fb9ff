package contest

import (
	"time"
)

// momentJSON begins every answer that says how things stand.
type momentJSON struct {
	Contest      int        `json:"contest"`
	Phase        string     `json:"phase"`
	Stage        Stage      `json:"stage"`
	Round        *roundJSON `json:"round"`
	FinishedInMs int32      `json:"finishedInMs"`
	NextGame     string     `json:"nextGame"`
	Players      int        `json:"players"`
	Locked       bool       `json:"locked"`
}

// roundJSON counts its times from the moment of the answer, so that nobody needs a right clock.
type roundJSON struct {
	Number      int    `json:"number"`
	Game        string `json:"game"`
	Seed        uint32 `json:"seed"`
	Finalists   int    `json:"finalists"`
	Ranked      int    `json:"ranked"`
	Discarded   bool   `json:"discarded"`
	Waiting     bool   `json:"waiting"`
	StartsInMs  int32  `json:"startsInMs"`
	EndsInMs    int32  `json:"endsInMs"`
	ClosesInMs  int32  `json:"closesInMs"`
	RevealsInMs int32  `json:"revealsInMs"`
}

type placeJSON struct {
	Rank   int    `json:"rank"`
	ID     int    `json:"id"`
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Ticks  int    `json:"ticks,omitempty"`
	Final  *int   `json:"final,omitempty"`
	Replay string `json:"replay,omitempty"`

	run int64
}

// momentOf is called inside [Contest.Read].
func (a *api) momentOf(s *State) momentJSON {
	now := a.Now()
	in := func(t time.Time) int32 {
		const longAgo = -7 * 24 * time.Hour // fits in 32 bits of milliseconds
		return int32(max(t.Sub(now), longAgo).Milliseconds())
	}
	moment := momentJSON{
		Contest: s.Number, Phase: "results", Stage: s.Stage(now),
		NextGame: a.nextGame(s).String(), Players: s.Playing, Locked: s.Settings.Locked,
	}
	switch moment.Stage {
	case Lobby, Countdown, Flying:
		moment.Phase = string(moment.Stage)
	case Finished:
		moment.FinishedInMs = min(in(s.Finished), 0)
	}
	if r := s.Round(); r != nil {
		closes := a.Contest.uptime.closes(s, r, now)
		moment.Round = &roundJSON{
			Number: r.Number, Game: r.Game.String(), Seed: r.Seed, Finalists: len(r.Finalists), Ranked: len(r.Ranking()),
			Discarded: r.Discarded, Waiting: moment.Stage == Landing && closes.After(r.Ends.Add(Grace)),
			StartsInMs: in(r.Starts), EndsInMs: in(r.Ends), ClosesInMs: in(closes), RevealsInMs: in(r.reveals(closes)),
		}
	}
	return moment
}

// missingOf lists the players whose phones the present round is waiting for. It is called inside [Contest.Read].
func (a *api) missingOf(s *State) []personJSON {
	people := []personJSON{}
	for p := range a.Contest.uptime.missing(s, s.Round(), a.Now()) {
		people = append(people, personJSON{p.ID, p.Name})
	}
	return people
}

// shownRound returns the round whose standings the room sees, or nil.
func shownRound(s *State) *Round {
	if r := s.Round(); r != nil && !r.Discarded {
		return r
	}
	return nil
}

// flockOf returns the places of a round, which may be nil, from one index up to another, with their replays.
func flockOf(r *Round, from, to int) []placeJSON {
	places := []placeJSON{}
	for i := max(from, 0); r != nil && i < min(to, len(r.Ranking())); i++ {
		place := r.Ranking()[i]
		places = append(places, placeJSON{
			Rank: i + 1, ID: place.Player.ID, Name: place.Player.Name,
			Score: int(place.Score), Ticks: int(place.Ticks), Replay: r.codes[place.ID], run: place.ID,
		})
	}
	return places
}

// standingsOf returns the top of a round, with no replays.
func standingsOf(r *Round, limit int) []placeJSON {
	places := flockOf(r, 0, limit)
	for i := range places {
		places[i].Replay = ""
	}
	return places
}

func overallOf(s *State, limit int) []placeJSON {
	places := []placeJSON{}
	for i, total := range s.Overall()[:min(limit, len(s.Overall()))] {
		place := placeJSON{Rank: i + 1, ID: total.Player.ID, Name: total.Player.Name, Score: total.Score}
		if total.FlewFinal {
			place.Final = &total.Final
		}
		places = append(places, place)
	}
	return places
}
