package server

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"testing"

	"example.com/flappy/tools/testenv"
)

func TestShutdownFinishesRequestsAndDropsUnusedConnections(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testenv.Check(t, err)
	spare, err := net.Dial("tcp", listener.Addr().String())
	testenv.Check(t, err)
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
	go func() { served <- Serve(ctx, listener, handler, slog.New(slog.DiscardHandler)) }()

	response, err := http.Get("http://" + listener.Addr().String())
	testenv.Check(t, err)
	testenv.Check(t, response.Body.Close())
	if response.StatusCode != http.StatusCreated {
		t.Errorf("status %d", response.StatusCode)
	}
	testenv.Check(t, <-served)
}
