package leaderboard

import (
	"context"
	"errors"
	"net/http"

	"example.com/flappy/internal/server"
)

var errUnknownRun = server.Refusal{Status: http.StatusNotFound, Code: "not_found", Message: "There is no such run on the leaderboard."}

// boardJSON is each player's best, by score and then by order of arrival.
type boardJSON struct {
	Game    server.Game   `json:"game"`
	Board   BoardKind     `json:"board"`
	Day     server.Date   `json:"day,omitempty"`
	Scores  []entryJSON   `json:"scores"`
	Players int           `json:"players,omitempty" min:"1"` // On the whole board. An empty one leaves it out.
	Own     *standingJSON `json:"own,omitempty"`             // Only if the request's key owns a name that is on the board.
}

// entryJSON is a row of a board.
type entryJSON struct {
	Rank   int    `json:"rank" min:"1"`
	Name   string `json:"name"` // Plain text. Escape it wherever it is shown.
	Score  int    `json:"score" min:"0"`
	Replay string `json:"replay,omitempty"` // There unless asked to be left out. The game opens it at `/#r=CODE`.
	ID     int64  `json:"id"`               // Of the run, for `/api/v1/runs/{id}`.
}

// storedRunJSON is the run behind an entry.
type storedRunJSON struct {
	Game   server.Game `json:"game"`
	Name   string      `json:"name"`
	Score  int         `json:"score" min:"0"`
	Replay string      `json:"replay"`
}

type scoresRequest struct {
	Game  server.Game `query:"game" default:"ghost"`
	Board BoardKind   `query:"board"`                    // The default is `all`, or `daily` if there is a `day`.
	Day   string      `query:"day" example:"2026-01-31"` // Of a `daily` or `today` board: `today` (the default), `yesterday` or a date.
	Limit int         `query:"limit" default:"10" min:"1" cap:"100"`
	detailQuery
}

type detailQuery struct {
	// With `false`, entries come without their replays, which may have 256 KB each.
	Replays bool `query:"replays" default:"true" json:"-"`
}

// scoresQuery is a part of a board to read.
type scoresQuery struct {
	board  Board
	limit  int
	detail Detail
}

// listScores reads the top of a board.
func (a *api) listScores(r *server.Request, sent scoresRequest) (top boardJSON, err error) {
	board, err := ParseBoard(string(sent.Game), string(sent.Board), sent.Day, a.now())
	if err != nil {
		return top, server.BadRequest(err)
	}
	from, err := a.senderOf(r)
	if err != nil {
		return top, err
	}
	query := scoresQuery{board, sent.Limit, Detail(sent.Replays)}
	if top, err = readBoard(r.Context(), a.Store, query); err != nil {
		return top, err
	}
	top.Own, err = a.ownStanding(r.Context(), from.device, query)
	return top, err
}

// readRun reads the replay of an entry. A run is not found if it is removed, or if its player is banned or withdrawn.
func (a *api) readRun(r *server.Request, _ server.Nothing) (storedRunJSON, error) {
	run, err := a.Store.Run(r.Context(), int64(r.PathID()))
	if errors.Is(err, ErrNotFound) || run.Hidden {
		return storedRunJSON{}, errUnknownRun
	}
	return storedRunJSON{server.Game(run.Game), run.Name, run.Score, run.Replay}, err
}

func readBoard(ctx context.Context, store *Store, query scoresQuery) (boardJSON, error) {
	which := query.board
	entries, err := store.Top(ctx, which, query.limit, query.detail)
	players := len(entries)
	if err == nil && players == query.limit {
		players, err = store.Players(ctx, which)
	}
	return boardJSON{server.GameOf(which.Game), which.Kind(), which.Day.date(), entriesJSON(entries), players, nil}, err
}

// entriesJSON never returns nil, which JSON would spell null.
func entriesJSON(entries []Entry) []entryJSON {
	list := make([]entryJSON, len(entries))
	for i, entry := range entries {
		list[i] = entryJSON{entry.Rank, entry.Name, entry.Score, entry.Replay, entry.ID}
	}
	return list
}
