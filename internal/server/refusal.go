package server

import (
	"errors"
	"net/http"
	"strings"

	"example.com/flappy/internal/board"
)

// refusal is the answer to an API request that was not carried out. Clients try again after 408, 429
// and 5xx, so those statuses are for what may pass by itself, and only for that.
type refusal struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"error"`
}

var (
	refuseMalformed    = refusal{http.StatusBadRequest, "bad_request", `Send one JSON object with the strings "name" and "replay".`}
	refuseUnknownRoute = refusal{http.StatusNotFound, "not_found", "There is no such route: see /api/v1/openapi.yaml."}
	refuseMethod       = refusal{http.StatusMethodNotAllowed, "bad_method", "This route does not take that method."}
	refuseIncomplete   = refusal{http.StatusRequestTimeout, "incomplete", "The submission did not arrive in full: try again."}
	refuseTooLarge     = refusal{http.StatusRequestEntityTooLarge, "too_large", "The submission is too large: a replay may have 256 KB."}
	refuseTooFast      = refusal{http.StatusTooManyRequests, "rate_limited", "Too many requests have come from your network: try again in a moment."}
	refuseBusy         = refusal{http.StatusServiceUnavailable, "busy", "The leaderboard is too busy: try again in a moment."}
	refuseUnavailable  = refusal{http.StatusServiceUnavailable, "unavailable", "The leaderboard's database is down or full: try again later."}
)

// refuse makes a refusal from an error whose words are meant for a player.
func refuse(status int, code string, cause error) refusal {
	words := cause.Error()
	return refusal{status, code, strings.ToUpper(words[:1]) + words[1:] + "."}
}

func refuseQuery(cause error) refusal { return refuse(http.StatusBadRequest, "bad_request", cause) }

// refuseRun explains an error from [board.Judge].
func refuseRun(cause error) refusal {
	switch {
	case errors.Is(cause, board.ErrTuned):
		return refuse(http.StatusUnprocessableEntity, "tuned", cause)
	case errors.Is(cause, board.ErrSlowed):
		return refuse(http.StatusUnprocessableEntity, "slowed", cause)
	}
	return refuse(http.StatusUnprocessableEntity, "bad_replay", cause)
}

func (r refusal) Error() string { return r.Message }

func (r refusal) send(w http.ResponseWriter) {
	switch r.status {
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "5")
	}
	sendJSON(w, r.status, r)
}
