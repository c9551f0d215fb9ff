package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"testing"
)

func TestShutdownFinishesRequestsAndDropsUnusedConnections(t *testing.T) {
	listener, err := Listen(t.Context(), Address{Host: "127.0.0.1"})
	check(t, err)
	spare, err := net.Dial("tcp", listener.Addr().String())
	check(t, err)
	defer func() { _ = spare.Close() }()

	ctx, interrupt := context.WithCancel(t.Context())
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		interrupt()
		_, _ = io.ReadAll(spare) // returns when the shutdown has begun
		if r.Context().Err() == nil {
			w.WriteHeader(http.StatusCreated)
		}
	})
	served := make(chan error)
	go func() { served <- Serve(ctx, listener, handler, quiet) }()

	response, err := http.Get(LocalURL(listener.Addr()))
	check(t, err)
	check(t, response.Body.Close())
	if response.StatusCode != http.StatusCreated {
		t.Errorf("status %d", response.StatusCode)
	}
	check(t, <-served)
}
