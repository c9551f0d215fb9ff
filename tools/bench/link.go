package main

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"time"

	"golang.org/x/time/rate"
)

// link is a network between a player and a site. It is a proxy and not the browser's own emulation,
// which leaves out what a service worker fetches.
type link struct {
	bitsPerSecond float64
	latency       time.Duration // of each request
}

// burstBytes may pass at once, so that a timer which fires late does not slow the link.
const burstBytes = 4096

// to returns a server, which the caller must close, that shows a site as it is seen through the link.
func (l link) to(site *url.URL) *httptest.Server {
	shared := rate.NewLimiter(rate.Limit(l.bitsPerSecond/8), burstBytes)
	proxy := httputil.NewSingleHostReverseProxy(site)
	proxy.FlushInterval, proxy.ErrorLog = -1, log.New(io.Discard, "", 0) // a tab may close at any time
	proxy.ModifyResponse = func(response *http.Response) error {
		time.Sleep(l.latency)
		response.Body = slowBody{response.Body, shared}
		return nil
	}
	return httptest.NewServer(proxy)
}

type slowBody struct {
	io.ReadCloser
	limiter *rate.Limiter
}

func (b slowBody) Read(into []byte) (int, error) {
	count, err := b.ReadCloser.Read(into[:min(len(into), burstBytes/2)])
	_ = b.limiter.WaitN(context.Background(), count) // it fails only for more than a burst
	return count, err
}
