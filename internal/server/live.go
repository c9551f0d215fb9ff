package server

import (
	"bytes"
	"fmt"
	"net/http"
	"time"
)

const (
	maxWatchers       = 2000
	heartbeatInterval = 10 * time.Second // tells a quiet stream from a dead one, and keeps proxies from closing it
	eventTimeout      = 5 * time.Second  // for a watcher that has stopped reading
)

// streamBoards sends server-sent events: every board at first, and then each one that changes.
func (a *api) streamBoards(w http.ResponseWriter, r *http.Request, from *client) error {
	select {
	case a.watchers <- struct{}{}:
		defer func() { <-a.watchers }()
	default:
		return refuseBusy
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	if r.Method == http.MethodHead {
		return nil
	}

	var seen watcher
	events := seen.catchUp(a.feed.latest())
	from.chargeForAnswer(len(events))
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for sendEvents(w, events) {
		select {
		case <-ticker.C:
			events = seen.catchUp(a.feed.latest())
		case <-r.Context().Done():
			return nil
		case <-a.stopping:
			return nil
		}
	}
	return nil
}

// watcher is what one stream has been sent.
type watcher struct {
	boards    [][]byte
	healthy   bool
	heartbeat time.Time
}

// catchUp returns the events that bring a watcher up to date.
func (w *watcher) catchUp(boards [][]byte, healthy bool) (events []byte) {
	for i, board := range boards {
		if w.boards == nil || !bytes.Equal(board, w.boards[i]) {
			events = fmt.Appendf(events, "event: board\ndata: %s\n\n", board)
		}
	}
	if healthy != w.healthy || time.Since(w.heartbeat) >= heartbeatInterval {
		events = fmt.Appendf(events, "event: status\ndata: {\"database\":%t}\n\n", healthy)
		w.heartbeat = time.Now()
	}
	w.boards, w.healthy = boards, healthy
	return events
}

// sendEvents reports whether the stream is still open. Its deadline replaces the server's, which
// is for a whole response.
func sendEvents(w http.ResponseWriter, events []byte) bool {
	control := http.NewResponseController(w)
	if control.SetWriteDeadline(time.Now().Add(eventTimeout)) != nil {
		return false
	}
	_, err := w.Write(events)
	return err == nil && control.Flush() == nil
}
