package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"example.com/flappy/internal/board"
	"example.com/flappy/replay"
)

const maxBodyBytes = replay.MaxCodeBytes + 8<<10 // room for a name, and a link around the code

// submissionJSON has no score. One that a client adds is ignored, like any other unknown field.
type submissionJSON struct {
	Name   string `json:"name"`
	Replay string `json:"replay"`
}

type receiptJSON struct {
	Game      string         `json:"game"`
	Name      string         `json:"name"`
	Score     int            `json:"score"`
	Standings []standingJSON `json:"standings"`
}

type standingJSON struct {
	Board      string      `json:"board"`
	Day        string      `json:"day,omitempty"`
	Rank       int         `json:"rank"`
	Neighbours []entryJSON `json:"neighbours"`
}

func (a *api) submitScore(w http.ResponseWriter, r *http.Request, from *client) error {
	sent, err := readSubmission(w, r, from)
	if err != nil {
		return err
	}
	name, err := board.ParseName(sent.Name)
	if err != nil {
		return refuse(http.StatusUnprocessableEntity, "bad_name", err)
	}
	ctx, cancel := context.WithTimeout(r.Context(), databaseTimeout)
	defer cancel()
	run, err := a.judge(ctx, name, sent.Replay)
	if err != nil {
		return err
	}
	receipt, err := a.Store.Add(ctx, run)
	switch {
	case errors.Is(err, board.ErrTaken):
		return refuse(http.StatusConflict, "taken", err)
	case errors.Is(err, board.ErrRemoved):
		return refuse(http.StatusGone, "removed", err)
	case err != nil:
		return err
	}

	answer := receiptJSON{Game: run.Game().String(), Name: name.String(), Score: run.Score()}
	for _, s := range receipt.Standings {
		answer.Standings = append(answer.Standings,
			standingJSON{s.Board.Kind(), s.Board.Day.String(), s.Rank, entriesJSON(s.Neighbours)})
	}
	status := http.StatusOK
	if receipt.New {
		status = http.StatusCreated
	}
	a.Log.Info("accepted", "game", answer.Game, "name", answer.Name, "score", answer.Score, "new", receipt.New, "client", from.address)
	from.chargeForAnswer(sendJSON(w, status, answer))
	return nil
}

func readSubmission(w http.ResponseWriter, r *http.Request, from *client) (sent submissionJSON, err error) {
	if r.ContentLength > maxBodyBytes {
		return sent, refuseTooLarge
	}
	body, err := io.ReadAll(from.meter(http.MaxBytesReader(w, r.Body, maxBodyBytes)))
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		return sent, refuseTooLarge
	case errors.Is(err, refuseTooFast):
		return sent, refuseTooFast
	case err != nil:
		return sent, refuseIncomplete
	case json.Unmarshal(body, &sent) != nil:
		return sent, refuseMalformed
	}
	return sent, nil
}

// judge plays at most one replay for each processor, so that a crowd of long ones cannot take the
// memory, or the time in which the game is served.
func (a *api) judge(ctx context.Context, name board.Name, text string) (board.Submission, error) {
	select {
	case a.judges <- struct{}{}:
		defer func() { <-a.judges }()
	case <-ctx.Done():
		return board.Submission{}, refuseBusy
	}
	run, err := board.Judge(name, text, a.Now())
	if err != nil {
		return run, refuseRun(err)
	}
	return run, nil
}
