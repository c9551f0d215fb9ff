package contest

import (
	"cmp"
	"errors"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/server"
)

type renameRequest struct {
	Name     string `json:"name,omitempty"`
	Generate bool   `json:"generate,omitempty"` // Give a generated name instead.
	Language string `json:"language,omitempty"` // Of that name. The default is the setting.
}

// rename renames a player, so that nobody can join with the old name.
func (a *api) rename(r *server.Request, sent renameRequest) (doneJSON, error) {
	if sent.Generate {
		outcome, err := a.Contest.RenameAtRandom(r.Context(), r.PathID(), cmp.Or(languages.Match(sent.Language), a.language()))
		return a.done("renamed a player", outcome, err)
	}
	outcome, err := a.Contest.Rename(r.Context(), r.PathID(), sent.Name)
	return a.done("renamed a player", outcome, err)
}

type statusRequest struct {
	Players []int  `json:"players"`
	Status  Status `json:"status"`
}

// setStatuses removes, bans or restores players. Their runs go and come back with them, and nobody can
// join with their names. A removed player cannot be restored once their device has joined again
// (`rejoined`) or the host has given another their name (`name_in_use`); of several, such are passed over.
func (a *api) setStatuses(r *server.Request, sent statusRequest) (doneJSON, error) {
	if sent.Status != Playing && sent.Status != Removed && sent.Status != Banned {
		return doneJSON{}, server.ErrMalformed
	}
	outcome, err := a.Contest.SetStatus(r.Context(), sent.Status, sent.Players...)
	return a.done("marked players as "+string(sent.Status), outcome, err)
}

type sweepRequest struct {
	From int `json:"from"` // Remove this player and all who joined later.
}

// sweptJSON is who was removed.
type sweptJSON struct {
	Outcome
	Removed []int `json:"removed"`
}

// sweep locks the room and removes a flood of joins.
func (a *api) sweep(r *server.Request, sent sweepRequest) (sweptJSON, error) {
	if sent.From < 1 {
		return sweptJSON{}, server.BadRequest(errors.New(`send "from", the id of the first player to remove`))
	}
	removed, outcome, err := a.Contest.Sweep(r.Context(), sent.From)
	if err == nil {
		a.Log.Info("the host cleared a flood", "players", len(removed))
	}
	return sweptJSON{outcome, removed}, err
}

type claimsRequest struct {
	Claims  []int `json:"claims"`
	Allowed *bool `json:"allowed"`
}

// answerClaims allows or refuses claims. Allowing one moves the player to the device that asked, makes a
// stranger of the old one, and refuses every other claim to that player. Claims that no longer wait are passed over.
func (a *api) answerClaims(r *server.Request, sent claimsRequest) (doneJSON, error) {
	outcome, err := a.Contest.AnswerClaims(r.Context(), *sent.Allowed, sent.Claims...)
	return a.done("answered players who asked for their names", outcome, err)
}

type strikeRequest struct {
	Struck *bool `json:"struck"`
}

// strike strikes a run out or counts it, which also decides on a late one.
func (a *api) strike(r *server.Request, sent strikeRequest) (doneJSON, error) {
	outcome, err := a.Contest.Strike(r.Context(), *sent.Struck, int64(r.PathID()))
	return a.done("struck a run out or in", outcome, err)
}

type strikesRequest struct {
	Runs   []int64 `json:"runs"`
	Struck *bool   `json:"struck"`
}

// strikeSeveral strikes several runs out or counts them, all in one step. It also decides on late runs.
// Of several, those that are no longer kept are passed over.
func (a *api) strikeSeveral(r *server.Request, sent strikesRequest) (doneJSON, error) {
	outcome, err := a.Contest.Strike(r.Context(), *sent.Struck, sent.Runs...)
	return a.done("struck runs out or in", outcome, err)
}
