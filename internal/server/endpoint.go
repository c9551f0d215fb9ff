package server

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
)

// methods is the handlers of one path. Unlike [http.ServeMux], it refuses other methods in JSON.
type methods map[string]http.Handler

func (m methods) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if handler, ok := m[method]; ok {
		handler.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Allow", strings.Join(slices.Sorted(maps.Keys(m)), ", ")+", HEAD")
	refuseMethod.send(w)
}

// endpoint answers a request or returns why not: a [refusal], or an error from the database.
type endpoint func(http.ResponseWriter, *http.Request, *client) error

// limited puts an endpoint behind the rate limit, and answers and logs its errors.
func (a *api) limited(answer endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		from := a.limiter.client(clientAddress(r, a.Proxies))
		var err error = refuseTooFast
		if from.spend(1) {
			err = answer(w, r, from)
		}
		if err == nil {
			return
		}
		refused, isRefusal := errors.AsType[refusal](err)
		switch {
		case !isRefusal:
			refused = refuseUnavailable
			if r.Context().Err() == nil { // or else the client left, and the database is not to blame
				a.reportOutage(err)
			}
		case refused == refuseTooFast:
			a.logFlood.Do(func() { a.Log.Warn("an address is over the rate limit", "client", from.address) })
		default:
			a.Log.Info("refused", "code", refused.Code, "cause", refused.Message, "client", from.address)
		}
		refused.send(w)
	})
}

func (a *api) reportOutage(err error) {
	a.logOutage.Do(func() { a.Log.Error("the database failed", "database", a.Store.String(), "error", err) })
}

// sendJSON returns the size of the body.
func sendJSON(w http.ResponseWriter, status int, value any) int {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	size, _ := w.Write(append(encode(value), '\n')) // a client that has left needs no answer
	return size
}

// encode returns one line of JSON.
func encode(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // only for a type that JSON cannot hold
	}
	return text
}
