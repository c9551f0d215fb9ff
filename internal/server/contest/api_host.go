package contest

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/server"
)

// doneJSON answers one of the host's orders: what it came to, and how things then stand.
type doneJSON struct {
	momentJSON
	Outcome
}

// order makes an endpoint of an order that takes no fields.
func (a *api) order(deed string, do func(context.Context) (Outcome, error)) server.Endpoint {
	return func(r *server.Request) error {
		return a.carryOut(r, http.StatusOK, deed, do)
	}
}

func (a *api) carryOut(r *server.Request, status int, deed string, do func(context.Context) (Outcome, error)) error {
	outcome, err := do(r.Context())
	if err != nil {
		return err
	}
	a.Log.Info("the host " + deed)
	answer := doneJSON{Outcome: outcome}
	a.Contest.Read(func(s *State) { answer.momentJSON = a.momentOf(s) })
	return r.Send(status, answer)
}

func (a *api) startRound(r *server.Request) error {
	sent := struct {
		Game      string
		Seconds   int32
		Finalists int
	}{Seconds: int32(DefaultLength / time.Second)}
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.Finalists < 0 {
		return server.ErrMalformed
	}
	if sent.Game == "" {
		a.Contest.Read(func(s *State) { sent.Game = a.nextGame(s).String() })
	}
	game, err := a.site.Offered(sent.Game)
	if err != nil {
		return err
	}
	return a.carryOut(r, http.StatusCreated, "started a round", func(ctx context.Context) (Outcome, error) {
		return a.Contest.Start(ctx, game, time.Duration(sent.Seconds)*time.Second, sent.Finalists)
	})
}

func (a *api) configure(r *server.Request) error {
	var sent struct {
		Locked, GeneratedNames        *bool
		PublicURL, NextGame, Language *string
	}
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	changes := Changes{Locked: sent.Locked, GeneratedNames: sent.GeneratedNames}
	if sent.Language != nil {
		changes.Language = new(languages.Match(*sent.Language))
		if *changes.Language == "" && *sent.Language != "" {
			return server.BadRequest(errors.New("the language must be one of " + strings.Join(languages.Codes(), ", ")))
		}
	}
	if sent.PublicURL != nil {
		choice, err := a.Network.Choose(*sent.PublicURL)
		if err != nil {
			return err
		}
		changes.Address = &choice
	}
	if sent.NextGame != nil {
		game, err := a.site.Offered(*sent.NextGame)
		if err != nil {
			return err
		}
		changes.Game = &Override{Value: game.String(), Flag: a.Game.String()}
	}
	return a.carryOut(r, http.StatusOK, "changed a setting", func(ctx context.Context) (Outcome, error) {
		return a.Contest.Configure(ctx, changes)
	})
}

func (a *api) rename(r *server.Request) error {
	var sent struct {
		Name, Language string
		Generate       bool
	}
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	return a.carryOut(r, http.StatusOK, "renamed a player", func(ctx context.Context) (Outcome, error) {
		if sent.Generate {
			return a.Contest.RenameAtRandom(ctx, r.PathID(), cmp.Or(languages.Match(sent.Language), a.language()))
		}
		return a.Contest.Rename(ctx, r.PathID(), sent.Name)
	})
}

func (a *api) setStatuses(r *server.Request) error {
	var sent struct {
		Players []int
		Status  Status
	}
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.Status != Playing && sent.Status != Removed && sent.Status != Banned {
		return server.ErrMalformed
	}
	return a.carryOut(r, http.StatusOK, "marked players as "+string(sent.Status), func(ctx context.Context) (Outcome, error) {
		return a.Contest.SetStatus(ctx, sent.Status, sent.Players...)
	})
}

func (a *api) strike(r *server.Request) error {
	var sent struct{ Struck *bool }
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.Struck == nil {
		return server.ErrMalformed
	}
	return a.carryOut(r, http.StatusOK, "struck a run out or in", func(ctx context.Context) (Outcome, error) {
		return a.Contest.Strike(ctx, *sent.Struck, int64(r.PathID()))
	})
}

func (a *api) strikeSeveral(r *server.Request) error {
	var sent struct {
		Runs   []int64
		Struck *bool
	}
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.Struck == nil {
		return server.ErrMalformed
	}
	return a.carryOut(r, http.StatusOK, "struck runs out or in", func(ctx context.Context) (Outcome, error) {
		return a.Contest.Strike(ctx, *sent.Struck, sent.Runs...)
	})
}

func (a *api) undo(r *server.Request) error {
	var sent Undo
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.Event < 1 {
		return server.BadRequest(errors.New(`send the "undo" that an order was answered with`))
	}
	return a.carryOut(r, http.StatusOK, "undid an order", func(ctx context.Context) (Outcome, error) {
		return a.Contest.Undo(ctx, sent)
	})
}

func (a *api) sweep(r *server.Request) error {
	var sent struct{ From int }
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.From < 1 {
		return server.BadRequest(errors.New(`send "from", the id of the first player to remove`))
	}
	removed, outcome, err := a.Contest.Sweep(r.Context(), sent.From)
	if err != nil {
		return err
	}
	a.Log.Info("the host cleared a flood", "players", len(removed))
	return r.Send(http.StatusOK, struct {
		Outcome
		Removed []int `json:"removed"`
	}{outcome, removed})
}

func (a *api) discard(r *server.Request) error {
	var sent struct{ Discarded *bool }
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.Discarded == nil {
		return server.ErrMalformed
	}
	return a.carryOut(r, http.StatusOK, "discarded a round or brought it back", func(ctx context.Context) (Outcome, error) {
		return a.Contest.Discard(ctx, r.PathID(), *sent.Discarded)
	})
}

func (a *api) hold(r *server.Request) error {
	var sent struct{ Held *bool }
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.Held == nil {
		return server.ErrMalformed
	}
	return a.carryOut(r, http.StatusOK, "held the finale or released it", func(ctx context.Context) (Outcome, error) {
		return a.Contest.Hold(ctx, *sent.Held)
	})
}

func (a *api) answerClaims(r *server.Request) error {
	var sent struct {
		Claims  []int
		Allowed *bool
	}
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	if sent.Allowed == nil {
		return server.ErrMalformed
	}
	return a.carryOut(r, http.StatusOK, "answered players who asked for their names", func(ctx context.Context) (Outcome, error) {
		return a.Contest.AnswerClaims(ctx, *sent.Allowed, sent.Claims...)
	})
}

// erase goes on if the page stops waiting, since a large contest takes longer than any other order.
func (a *api) erase(r *server.Request) error {
	const patience = 5 * time.Minute
	return a.carryOut(r, http.StatusOK, "deleted a contest", func(ctx context.Context) (Outcome, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
		defer cancel()
		return a.Contest.Erase(ctx, r.PathID())
	})
}

func (a *api) replaceKey(r *server.Request) error {
	text, err := a.Key.Replace(r.Context())
	if err != nil {
		return err
	}
	a.Log.Info("the host replaced the key")
	return r.Send(http.StatusOK, map[string]string{"key": text.Key, "pass": text.Pass})
}
