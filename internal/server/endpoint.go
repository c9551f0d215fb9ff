package server

import (
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"example.com/flappy/internal/publish/headers"
)

// Endpoint answers a request or returns why not: a [Refusal], or an error from the database.
type Endpoint func(*Request) error

// methods is the endpoints of one path.
type methods map[string]Endpoint

// API turns endpoints into HTTP handlers, and answers and logs their errors.
type API struct {
	log     *slog.Logger
	proxies []Proxy

	// Outages and refusals can come by the thousand, so not all are logged.
	logOutage, logFlood, logRefusal rate.Sometimes
}

// NewAPI returns an API that trusts some proxies to say who sent a request.
func NewAPI(log *slog.Logger, proxies []Proxy) *API {
	return &API{
		log:        log,
		proxies:    proxies,
		logOutage:  rate.Sometimes{Interval: 5 * time.Second},
		logFlood:   rate.Sometimes{Interval: 5 * time.Second},
		logRefusal: rate.Sometimes{First: 100, Interval: time.Second},
	}
}

// Handler adds routes to a site's pages, and the security headers to every answer.
func (a *API) Handler(pages *http.ServeMux, routes []Route) http.Handler {
	paths := map[string]methods{}
	for _, route := range routes {
		if paths[route.Path] == nil {
			paths[route.Path] = methods{}
			pages.Handle(route.Path, a.serve(paths[route.Path].choose))
		}
		paths[route.Path][route.Method] = route.endpoint
	}
	pages.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { errUnknownRoute.send(w) })

	security := headers.Security()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		maps.Copy(w.Header(), security)
		pages.ServeHTTP(w, r)
	})
}

// choose calls the endpoint for the request's method. [http.ServeMux] could do that too, but it would refuse other
// methods in plain text and not in JSON.
func (m methods) choose(r *Request) error {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if answer, ok := m[method]; ok {
		return answer(r)
	}
	allowed := slices.Sorted(maps.Keys(m))
	if m[http.MethodGet] != nil {
		allowed = append(allowed, http.MethodHead)
	}
	r.Writer.Header().Set("Allow", strings.Join(allowed, ", "))
	return errMethod
}

func (a *API) serve(answer Endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request := &Request{Request: r, Writer: w, From: clientAddress(r, a.proxies)}
		defer request.stopWaiting()
		err := answer(request)
		if err == nil {
			return
		}
		refusal, isRefusal := asRefusal(err)
		switch {
		case refusal == ErrTooFast:
			a.logFlood.Do(func() { a.log.Warn("an address is over the rate limit", "client", request.From) })
		case isRefusal:
			a.logRefusal.Do(func() { a.log.Info("refused", "code", refusal.Code, "cause", refusal.Message, "client", request.From) })
		case r.Context().Err() == nil: // otherwise the client has left, and the database is not to blame
			a.ReportOutage(err)
		}
		refusal.send(w)
	})
}

// ReportOutage logs an error of the database.
func (a *API) ReportOutage(err error) {
	a.logOutage.Do(func() { a.log.Error("the database failed", "error", err) })
}
