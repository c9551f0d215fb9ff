package contest

import (
	"time"

	"example.com/flappy/internal/server"
)

type roundRequest struct {
	Game      server.Game `json:"game,omitempty"` // The default is the contest's `nextGame`.
	Seconds   *int32      `json:"seconds,omitempty" min:"10" max:"1800" default:"180"`
	Finalists int         `json:"finalists,omitempty" min:"0" default:"0"` // Above 0, a final for that many from the top overall.
}

// startRound starts a round, after a countdown of five seconds. A round for all sets an earlier final
// aside, once somebody flies in it. Only a final is refused with `runs_arriving`.
func (a *api) startRound(r *server.Request, sent roundRequest) (doneJSON, error) {
	if sent.Finalists < 0 {
		return doneJSON{}, server.ErrMalformed
	}
	length := DefaultLength
	if sent.Seconds != nil {
		length = time.Duration(*sent.Seconds) * time.Second
	}
	if sent.Game == "" {
		a.Contest.Read(func(s *State) { sent.Game = server.GameOf(a.nextGame(s)) })
	}
	game, err := a.site.AllowedGame(string(sent.Game))
	if err != nil {
		return doneJSON{}, err
	}
	outcome, err := a.Contest.Start(r.Context(), game, length, sent.Finalists)
	return a.done("started a round", outcome, err)
}

// endRound brings the buzzer forward to three seconds from now.
func (a *api) endRound(r *server.Request, _ server.Nothing) (doneJSON, error) {
	outcome, err := a.Contest.End(r.Context())
	return a.done("ended the round", outcome, err)
}

type holdRequest struct {
	Held *bool `json:"held"`
}

// holdFinale keeps the grace open so that the finale waits, or lets it go on. After an outage a round
// waits by itself, for up to a minute, until all its players' phones have been heard from. `held: false`
// ends that wait too. It is refused once the round has closed.
func (a *api) holdFinale(r *server.Request, sent holdRequest) (doneJSON, error) {
	outcome, err := a.Contest.Hold(r.Context(), *sent.Held)
	return a.done("held the finale or released it", outcome, err)
}

// reveal skips the finale, and goes to the podium.
func (a *api) reveal(r *server.Request, _ server.Nothing) (doneJSON, error) {
	outcome, err := a.Contest.Reveal(r.Context())
	return a.done("skipped the finale", outcome, err)
}

type discardRequest struct {
	Discarded *bool `json:"discarded"`
}

// discardRound takes a round out of the overall standings, or puts it back. The id is the round's
// number. Discarding one that is being flown also ends it.
func (a *api) discardRound(r *server.Request, sent discardRequest) (doneJSON, error) {
	outcome, err := a.Contest.Discard(r.Context(), r.PathID(), *sent.Discarded)
	return a.done("discarded a round or brought it back", outcome, err)
}
