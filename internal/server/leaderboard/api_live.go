package leaderboard

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"reflect"
	"sync"
	"time"

	"example.com/flappy/internal/server"
)

const (
	maxWatchers          = 2000
	maxWatchersAnAddress = 250
	heartbeatInterval    = 10 * time.Second // tells a quiet stream from a dead one, and keeps proxies from closing it
	eventTimeout         = 5 * time.Second  // for a watcher that has stopped reading
)

// watchBoards follows the top ten of the daily and the all-time boards.
func (a *api) watchBoards(*server.Request, server.Nothing) (eventStream, error) {
	return eventStream{a}, nil
}

// eventStream is server-sent events. A `board` event holds a Board: there is one for each board at first,
// and another whenever it changes. A `status` event holds `{"database": true}`, or `false` while the
// database cannot be read; it comes on a change and every ten seconds.
type eventStream struct{ *api }

func (eventStream) Content() map[string]reflect.Type {
	return map[string]reflect.Type{"text/event-stream": reflect.TypeFor[string]()}
}

func (a eventStream) Send(r *server.Request) error {
	if !a.watchers.enter(server.Subscriber(r.From)) {
		return server.ErrBusy
	}
	defer a.watchers.leave(server.Subscriber(r.From))
	r.Writer.Header().Set("Content-Type", "text/event-stream")
	r.Writer.Header().Set("Cache-Control", "no-store")
	r.Writer.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	if r.Method == http.MethodHead {
		return nil
	}

	var seen watcher
	events := seen.catchUp(a.feed.latestStreamed())
	r.Charge(len(events))
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for sendEvents(r.Writer, events) {
		select {
		case <-ticker.C:
			events = seen.catchUp(a.feed.latestStreamed())
		case <-r.Request.Context().Done():
			return nil
		case <-a.stopping:
			return nil
		}
	}
	return nil
}

// watchers counts the open streams.
type watchers struct {
	mutex     sync.Mutex
	total     int
	byAddress map[netip.Addr]int
}

func (w *watchers) enter(address netip.Addr) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.total == maxWatchers || w.byAddress[address] == maxWatchersAnAddress {
		return false
	}
	w.total++
	w.byAddress[address]++
	return true
}

func (w *watchers) leave(address netip.Addr) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.total--
	if w.byAddress[address]--; w.byAddress[address] == 0 {
		delete(w.byAddress, address)
	}
}

// watcher is what one stream has been sent.
type watcher struct {
	boards    []json.RawMessage
	healthy   bool
	heartbeat time.Time
}

// catchUp returns the events that bring a watcher up to date.
func (w *watcher) catchUp(boards []json.RawMessage, healthy bool) (events []byte) {
	for i, board := range boards {
		if len(w.boards) == 0 || !bytes.Equal(board, w.boards[i]) {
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
