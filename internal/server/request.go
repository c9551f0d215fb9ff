package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"example.com/flappy/internal/server/database"
)

// Request is a request to an [Endpoint], and the means to answer it.
type Request struct {
	*http.Request
	Writer  http.ResponseWriter
	From    netip.Addr
	Status  int  // of the answer, unless that is a refusal
	HasBody bool // false if the body was empty or null, and so left the handler's struct as it was

	payer  *payer // nil unless a [Limiter] guards the endpoint
	wait   context.Context
	cancel context.CancelFunc
}

// Context returns a context that limits how long the request waits for the database. The time starts at the first
// call after the body has been read. Anything that may take longer, such as a stream, uses the [http.Request]'s
// own context.
func (r *Request) Context() context.Context {
	if r.wait == nil {
		r.Allow(database.Timeout)
	}
	return r.wait
}

// Allow replaces the time limit of [Request.Context] with one that starts now.
func (r *Request) Allow(wait time.Duration) {
	r.stopWaiting()
	r.wait, r.cancel = context.WithTimeout(r.Request.Context(), wait)
}

func (r *Request) stopWaiting() {
	if r.wait != nil {
		r.cancel()
		r.wait = nil
	}
}

// Bearer returns the key in the Authorization header, or "". It ignores other schemes, such as Basic, which are
// meant for a proxy on the way.
func (r *Request) Bearer() string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// Query reads a parameter as a person types it: in any letter case, and with stray spaces.
func (r *Request) Query(name string) string {
	for key, values := range r.URL.Query() {
		if strings.EqualFold(key, name) {
			return strings.ToLower(strings.TrimSpace(values[0]))
		}
	}
	return ""
}

// PathID returns the {id} of the path. If that is no number it returns 0, which nothing has.
func (r *Request) PathID() int {
	id, _ := strconv.Atoi(r.PathValue("id"))
	return id
}

// readJSON reads a body of up to so many bytes. An empty one leaves the value as it is.
func (r *Request) readJSON(limit int64, value any) error {
	if r.ContentLength > limit {
		return ErrTooLarge
	}
	r.stopWaiting()
	body, err := io.ReadAll(r.payer.meter(http.MaxBytesReader(r.Writer, r.Body, limit)))
	_, overLimit := errors.AsType[*http.MaxBytesError](err)
	switch {
	case overLimit:
		return ErrTooLarge
	case errors.Is(err, ErrTooFast):
		return ErrTooFast
	case err != nil:
		return errIncomplete
	case len(body) > 0 && json.Unmarshal(body, value) != nil:
		return ErrMalformed
	}
	r.HasBody = len(body) > 0 && string(bytes.TrimSpace(body)) != "null"
	return nil
}

// Download marks the answer as a file to save.
func (r *Request) Download(filename, contentType string) {
	r.Writer.Header().Set("Content-Disposition", `attachment; filename="`+filename+`"`)
	r.Writer.Header().Set("Content-Type", contentType)
	r.Writer.Header().Set("Cache-Control", "no-store")
}

// Charge counts an answer of so many bytes against the sender's rate limit.
func (r *Request) Charge(bytes int) { r.payer.chargeForAnswer(bytes) }

// sendJSON returns the size of the body.
func sendJSON(w http.ResponseWriter, status int, value any) int {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	size, _ := w.Write(append(Encode(value), '\n')) // a client that has left needs no answer
	return size
}

// Encode returns one line of JSON.
func Encode(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // only for a type that JSON cannot hold
	}
	return text
}
