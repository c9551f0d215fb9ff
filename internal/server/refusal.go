package server

import (
	"errors"
	"net/http"
	"strings"

	"example.com/flappy/internal/base/words/english"
	"example.com/flappy/internal/server/identity"
	"example.com/flappy/replay"
)

// Refusal is the answer to a request that was not carried out. The statuses 408, 429 and 5xx mean that the
// problem may pass by itself, so retry after those. Any other refusal is final.
type Refusal struct {
	Status  int    `json:"-"`
	Code    string `json:"code"`  // The cause, for programs.
	Message string `json:"error"` // A sentence in English, for the player.
}

// The refusals that any API may give.
var (
	ErrMalformed   = Refusal{http.StatusBadRequest, "bad_request", "The request is not the JSON that this route takes: see /api/v1/openapi.yaml."}
	ErrDeviceKey   = Refusal{http.StatusBadRequest, "bad_key", `Send a random key of 16 to 128 characters, as "Authorization: Bearer KEY".`}
	ErrWrongKey    = Refuse(http.StatusUnauthorized, "wrong_key")
	ErrTooLarge    = Refusal{http.StatusRequestEntityTooLarge, "too_large", "The request is too large."}
	ErrGame        = Refuse(http.StatusUnprocessableEntity, "bad_game")
	ErrAddress     = Refuse(http.StatusUnprocessableEntity, "bad_address")
	ErrTooFast     = Refuse(http.StatusTooManyRequests, "rate_limited")
	ErrBusy        = Refuse(http.StatusServiceUnavailable, "busy")
	ErrUnavailable = Refuse(http.StatusServiceUnavailable, "unavailable")

	// A bad name or replay is answered with a sentence that says what is wrong with it, under these codes.
	ErrName   = Refuse(http.StatusUnprocessableEntity, "bad_name")
	ErrReplay = Refuse(http.StatusUnprocessableEntity, "bad_replay")

	errUnknownRoute = Refusal{http.StatusNotFound, "not_found", "There is no such route: see /api/v1/openapi.yaml."}
	errMethod       = Refusal{http.StatusMethodNotAllowed, "bad_method", "This route does not take that method."}
	errIncomplete   = Refuse(http.StatusRequestTimeout, "incomplete")
)

// CommonRefusals are those that no route needs to list.
var CommonRefusals = []Refusal{ErrMalformed, errUnknownRoute, errMethod, errIncomplete, ErrTooLarge, ErrTooFast, ErrBusy, ErrUnavailable}

var inEnglish = english.Catalogue()

// Refuse returns a refusal whose message is the English sentence for its code. A page uses the code to look up the
// sentence in its own language. Refuse panics if there is no such sentence, so call it only to set a package's
// variables.
func Refuse(status int, code string) Refusal {
	if !inEnglish.Has("refusal." + code) {
		panic("there is no sentence for the refusal " + code)
	}
	return Refusal{status, code, inEnglish.Text("refusal." + code)}
}

// BadRequest makes a refusal of an error that says what is wrong with a request.
func BadRequest(cause error) Refusal { return ErrMalformed.because(cause) }

func (r Refusal) because(cause error) Refusal {
	words := cause.Error()
	return Refusal{r.Status, r.Code, strings.ToUpper(words[:1]) + words[1:] + "."}
}

// asRefusal returns the answer to send for an error. An error of no known kind is taken to come from the database.
func asRefusal(err error) (answer Refusal, isRefusal bool) {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal, true
	}
	if _, ok := errors.AsType[identity.NameError](err); ok {
		return ErrName.because(err), true
	}
	if _, ok := errors.AsType[replay.Error](err); ok {
		return ErrReplay.because(err), true
	}
	return ErrUnavailable, false
}

func (r Refusal) Error() string { return r.Message }

func (r Refusal) send(w http.ResponseWriter) {
	switch r.Status {
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "5")
	}
	sendJSON(w, r.Status, r)
}
