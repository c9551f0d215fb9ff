package contest

import (
	"context"
	"errors"
	"strings"
	"time"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/server"
)

// doneJSON is the answer to one of the host's orders: what it came to, and how things then stand.
type doneJSON struct {
	momentJSON
	Outcome
}

// done logs an order that was carried out, and makes its answer.
func (a *api) done(deed string, outcome Outcome, err error) (doneJSON, error) {
	if err != nil {
		return doneJSON{}, err
	}
	a.Log.Info("the host " + deed)
	answer := doneJSON{Outcome: outcome}
	a.Contest.Read(func(s *State) { answer.momentJSON = a.momentOf(s) })
	return answer, nil
}

type settingsRequest struct {
	Locked         *bool        `json:"locked,omitempty"`
	GeneratedNames *bool        `json:"generatedNames,omitempty"`
	Language       *string      `json:"language,omitempty"` // Of generated names, such as `de`. Empty for the brand's, or else English.
	NextGame       *server.Game `json:"nextGame,omitempty"`
	// Empty for the server's own. One that is not this computer's lapses after 8 hours in which no request came through it.
	PublicURL *string `json:"publicUrl,omitempty"`
}

// configure changes the settings that are given.
func (a *api) configure(r *server.Request, sent settingsRequest) (doneJSON, error) {
	changes := Changes{Locked: sent.Locked, GeneratedNames: sent.GeneratedNames}
	if sent.Language != nil {
		changes.Language = new(languages.Match(*sent.Language))
		if *changes.Language == "" && *sent.Language != "" {
			return doneJSON{}, server.BadRequest(errors.New("the language must be one of " + strings.Join(languages.Codes(), ", ")))
		}
	}
	if sent.PublicURL != nil {
		choice, err := a.Network.Choose(*sent.PublicURL)
		if err != nil {
			return doneJSON{}, err
		}
		changes.Address = &choice
	}
	if sent.NextGame != nil {
		game, err := a.site.AllowedGame(string(*sent.NextGame))
		if err != nil {
			return doneJSON{}, err
		}
		changes.Game = &Override{Value: game.String(), Flag: a.Game.String()}
	}
	outcome, err := a.Contest.Configure(r.Context(), changes)
	return a.done("changed a setting", outcome, err)
}

// undo takes an order back. Send the `undo` that the order was answered with. What can no longer be put
// back is passed over. If that is everything, the refusal says why.
func (a *api) undo(r *server.Request, sent Undo) (doneJSON, error) {
	if sent.Event < 1 {
		return doneJSON{}, server.BadRequest(errors.New(`send the "undo" that an order was answered with`))
	}
	outcome, err := a.Contest.Undo(r.Context(), sent)
	return a.done("undid an order", outcome, err)
}

// finish shows the overall podium.
func (a *api) finish(r *server.Request, _ server.Nothing) (doneJSON, error) {
	outcome, err := a.Contest.Finish(r.Context())
	return a.done("finished the contest", outcome, err)
}

// resume takes a finish back, as starting a round also does.
func (a *api) resume(r *server.Request, _ server.Nothing) (doneJSON, error) {
	outcome, err := a.Contest.Resume(r.Context())
	return a.done("resumed the contest", outcome, err)
}

// beginContest begins a new contest, keeping the old one for export.
func (a *api) beginContest(r *server.Request, _ server.Nothing) (doneJSON, error) {
	outcome, err := a.Contest.Begin(r.Context())
	return a.done("began a new contest", outcome, err)
}

// deleteContest deletes a contest for good, with its names and runs. The id is its number. Deleting the present one begins the next.
func (a *api) deleteContest(r *server.Request, _ server.Nothing) (doneJSON, error) {
	// It goes on if the page stops waiting, since a large contest takes longer than any other order.
	const patience = 5 * time.Minute
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), patience)
	defer cancel()
	outcome, err := a.Contest.Erase(ctx, r.PathID())
	return a.done("deleted a contest", outcome, err)
}
