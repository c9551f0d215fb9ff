package server

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"example.com/flappy/internal/board"
	"example.com/flappy/sim"
)

const (
	defaultScores = 10
	maxScores     = 100
)

type boardJSON struct {
	Game   string      `json:"game"`
	Board  string      `json:"board"`
	Day    string      `json:"day,omitempty"`
	Scores []entryJSON `json:"scores"`
}

type entryJSON struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Replay string `json:"replay"`
}

func (a *api) listScores(w http.ResponseWriter, r *http.Request, from *client) error {
	which, limit, err := parseScoresQuery(r.URL.Query(), board.DayOf(a.Now()))
	if err != nil {
		return refuseQuery(err)
	}
	ctx, cancel := context.WithTimeout(r.Context(), databaseTimeout)
	defer cancel()
	top, err := readBoard(ctx, a.Store, which, limit)
	if err != nil {
		return err
	}
	from.chargeForAnswer(sendJSON(w, http.StatusOK, top))
	return nil
}

func parseScoresQuery(query url.Values, today board.Day) (which board.Board, limit int, err error) {
	values := map[string]string{}
	for key := range query {
		values[strings.ToLower(key)] = strings.TrimSpace(query.Get(key))
	}
	if which.Game, err = board.ParseGame(cmp.Or(values["game"], sim.Ghost.String())); err != nil {
		return which, 0, err
	}
	if which.Day, err = board.ParseDay(values["board"], values["day"], today); err != nil {
		return which, 0, err
	}
	if limit, err = strconv.Atoi(cmp.Or(values["limit"], strconv.Itoa(defaultScores))); err != nil || limit < 1 {
		return which, 0, fmt.Errorf("the limit must be a whole number from 1 to %d", maxScores)
	}
	return which, min(limit, maxScores), nil
}

func readBoard(ctx context.Context, store *board.Store, which board.Board, limit int) (boardJSON, error) {
	entries, err := store.Top(ctx, which, limit)
	return boardJSON{which.Game.String(), which.Kind(), which.Day.String(), entriesJSON(entries)}, err
}

// entriesJSON never returns nil, which JSON would spell null.
func entriesJSON(entries []board.Entry) []entryJSON {
	list := make([]entryJSON, len(entries))
	for i, entry := range entries {
		list[i] = entryJSON{entry.Rank, entry.Name, entry.Score, entry.Replay}
	}
	return list
}
