package leaderboard

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"

	"example.com/flappy/sim"
)

const (
	pollInterval   = 250 * time.Millisecond
	overviewScores = 200 // a whole room
	streamedScores = 10
)

// feed is the top of the present boards, shared by the big screens and the live streams.
//
// It polls the store's revision, a number that every write raises. That notices writes by other servers and by
// "flappy board", works on both databases, cannot miss a notification, and turns any number of changes into one
// update. It polls only when somebody asks for the boards, so with nobody watching it costs nothing.
type feed struct {
	api *api

	mutex            sync.Mutex
	polled, polledAt time.Time // by the real clock and by the given one, which a test may hold or hurry
	revision         int64
	days             [2]Day // in UTC and at the stand
	last             *snapshot

	// Replays are large, so they are read only for a stream, and only for a board whose top has changed.
	streamedFrom *snapshot
	streamed     []boardJSON
	encoded      []json.RawMessage // replaced, never changed
}

// snapshot is what the feed could last read. It is replaced, never changed.
type snapshot struct {
	tops
	present  []Board // what Boards holds
	settings Settings
}

type tops struct {
	Boards    []boardJSON `json:"boards"`    // Each game's `daily` and `all`.
	Today     []boardJSON `json:"today"`     // One for each game.
	Yesterday []boardJSON `json:"yesterday"` // Each game's `today` and `daily`, with the winner alone.
	Healthy   bool        `json:"database"`  // Whether the database can still be read.
}

func (f *feed) latest() *snapshot {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.poll()
	return f.last
}

// latestStreamed returns the top ten of the daily and the all-time boards, with their replays and always in the same order.
func (f *feed) latestStreamed() (boards []json.RawMessage, healthy bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.poll(); f.last.Healthy && f.streamedFrom != f.last {
		f.try(f.refreshStreamed)
	}
	return f.encoded, f.last.Healthy
}

func (f *feed) poll() {
	if max(time.Since(f.polled), f.api.now().Sub(f.polledAt)) > pollInterval/2 {
		f.try(f.refresh)
		f.polled, f.polledAt = time.Now(), f.api.now()
	}
}

// try calls a function that reads from the database. If that fails, the last boards stay on show.
func (f *feed) try(read func(context.Context) error) {
	ctx, cancel := context.WithTimeout(context.Background(), database.Timeout) // not a request's context, since the result is for all watchers
	defer cancel()
	if err := read(ctx); err != nil {
		f.api.core.ReportOutage(err)
		stale := *f.last
		stale.Healthy = false
		f.last = &stale
	}
}

func (f *feed) refresh(ctx context.Context) error {
	store, now := f.api.Store, f.api.now()
	utc, local := DayOf(now), LocalDay(now)
	revision, err := store.Revision(ctx)
	if err != nil || f.last.Healthy && revision == f.revision && f.days == [2]Day{utc, local} {
		return err
	}
	store.resumeSweep(ctx)
	latest := &snapshot{tops: tops{Healthy: true}, present: ofEachGame(Board{Day: utc}, Board{})}
	if latest.Boards, err = readTops(ctx, store, overviewScores, latest.present); err != nil {
		return err
	}
	if latest.Today, err = readTops(ctx, store, overviewScores, ofEachGame(Board{Day: local, AnyCourse: true})); err != nil {
		return err
	}
	if latest.Yesterday, err = readTops(ctx, store, 1, ofEachGame(Board{Day: local - 1, AnyCourse: true}, Board{Day: utc - 1})); err != nil {
		return err
	}
	if latest.settings, err = store.Settings(ctx); err != nil {
		return err
	}
	f.revision, f.days, f.last = revision, [2]Day{utc, local}, latest
	return nil
}

func (f *feed) refreshStreamed(ctx context.Context) (err error) {
	streamed, encoded := make([]boardJSON, len(f.last.Boards)), make([]json.RawMessage, len(f.last.Boards))
	for i, top := range f.last.Boards {
		if f.streamed != nil && beginsWith(top, f.streamed[i]) {
			streamed[i] = f.streamed[i]
			streamed[i].Players = top.Players
		} else if streamed[i], err = readBoard(ctx, f.api.Store, scoresQuery{f.last.present[i], streamedScores, WithReplays}); err != nil {
			return err
		}
		encoded[i] = server.Encode(streamed[i])
	}
	f.streamedFrom, f.streamed, f.encoded = f.last, streamed, encoded
	return nil
}

// beginsWith reports whether a board's first entries are still those that were streamed, replays apart.
func beginsWith(board, streamed boardJSON) bool {
	first := board.Scores[:min(streamedScores, len(board.Scores))]
	return board.Day == streamed.Day && slices.EqualFunc(first, streamed.Scores, func(a, b entryJSON) bool {
		b.Replay = ""
		return a == b
	})
}

// ofEachGame returns some boards for each game in turn.
func ofEachGame(boards ...Board) (all []Board) {
	for _, game := range sim.Games() {
		for _, board := range boards {
			board.Game = game
			all = append(all, board)
		}
	}
	return all
}

func readTops(ctx context.Context, store *Store, limit int, boards []Board) (list []boardJSON, err error) {
	list = make([]boardJSON, len(boards))
	for i, board := range boards {
		if list[i], err = readBoard(ctx, store, scoresQuery{board, limit, WithoutReplays}); err != nil {
			return nil, err
		}
	}
	return list, nil
}
