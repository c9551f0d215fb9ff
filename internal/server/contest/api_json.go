package contest

import (
	"time"

	"example.com/flappy/internal/server"
)

// momentJSON is the beginning of every answer that says how things stand.
type momentJSON struct {
	Contest int    `json:"contest"` // Rises when the host begins a new one.
	Phase   string `json:"phase" enum:"lobby,countdown,flying,results"`
	// The phase, with `results` divided into the grace for runs to arrive, the finale, the round's podium and the
	// contest's. A phone is told of a podium 3 s after the big screen.
	Stage        Stage       `json:"stage"`
	Round        *roundJSON  `json:"round"`        // The present or last round; null in the lobby.
	FinishedInMs int32       `json:"finishedInMs"` // In the stage `finished`, when it began, which is negative or 0. Otherwise 0.
	NextGame     server.Game `json:"nextGame"`     // The host's choice for the next round, and so the game to practise.
	Players      int         `json:"players"`      // Neither removed nor banned.
	Locked       bool        `json:"locked"`
}

// roundJSON is one course, flown for a time. Its times count from the moment of the answer, and are negative once
// past, so no client needs a right clock.
type roundJSON struct {
	Number     int         `json:"number" min:"1"`
	Game       server.Game `json:"game"`
	Seed       uint32      `json:"seed" min:"0" max:"4294967295"`
	Finalists  int         `json:"finalists"` // How many may fly; 0 in a round for all.
	Ranked     int         `json:"ranked"`    // How many have a run.
	Discarded  bool        `json:"discarded"` // It counts for nothing, has no finale, and its public standings are empty.
	Waiting    bool        `json:"waiting"`   // An outage or the host has put off the end of the grace.
	StartsInMs int32       `json:"startsInMs"`
	EndsInMs   int32       `json:"endsInMs"` // The buzzer. The host may bring it forward.
	// The end of the grace, and the start of the finale. An outage moves it, so wait for the stage to change.
	ClosesInMs  int32 `json:"closesInMs"`
	RevealsInMs int32 `json:"revealsInMs"` // The podium. It moves with the longest run until the round closes.
}

// placeJSON is a player's place in a round, or overall.
type placeJSON struct {
	Rank  int    `json:"rank"`
	ID    int    `json:"id"`    // The player's. It is no secret.
	Name  string `json:"name"`  // Plain text. Escape it wherever it is shown.
	Score int    `json:"score"` // Overall, the sum of the player's best scores, finals apart.
	// In a round, the length of the flight up to its crash or the buzzer, at 120 a second.
	Ticks int `json:"ticks,omitempty"`
	// Overall, the score in the final that decides this place, if the player flew in it.
	Final  *int   `json:"final,omitempty"`
	Replay string `json:"replay,omitempty"` // Only in a flock and an export.
	// Only in an export, for a run that was cut short: why its replay scores more than the run counted for.
	Note string `json:"note,omitempty"`

	run Run
}

// momentOf describes how the contest stands now. Call it inside [Contest.Read].
func (a *api) momentOf(s *State) momentJSON {
	now := a.Now()
	in := func(t time.Time) int32 {
		const longAgo = -7 * 24 * time.Hour // fits in 32 bits of milliseconds
		return int32(max(t.Sub(now), longAgo).Milliseconds())
	}
	moment := momentJSON{
		Contest: s.Number, Phase: "results", Stage: s.Stage(now),
		NextGame: server.GameOf(a.nextGame(s)), Players: s.Playing, Locked: s.Settings.Locked,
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
			Number: r.Number, Game: server.GameOf(r.Game), Seed: r.Seed, Finalists: len(r.Finalists), Ranked: len(r.Ranking()),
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

// flockOf returns the places of a round from one index up to another, with their replays. For a nil round it
// returns none.
func flockOf(r *Round, from, to int) []placeJSON {
	places := []placeJSON{}
	for i := max(from, 0); r != nil && i < min(to, len(r.Ranking())); i++ {
		place := r.Ranking()[i]
		places = append(places, placeJSON{
			Rank: i + 1, ID: place.Player.ID, Name: place.Player.Name,
			Score: int(place.Score), Ticks: int(place.Ticks), Replay: r.codes[place.ID], run: place.Run,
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
