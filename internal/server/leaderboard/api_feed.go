package leaderboard

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"

	"example.com/flappy/sim"
)

const pollInterval = 250 * time.Millisecond

// feed is the top of the present boards, shared by all who watch.
//
// It polls the store's revision. That sees other servers and "flappy board" alike, on both
// databases, has no notification to miss, and folds any number of changes into one. Watchers drive
// it, so with none it costs nothing.
type feed struct {
	api  *api
	read func(context.Context, time.Time) (*snapshot, error)

	mutex            sync.Mutex
	polled, polledAt time.Time // by the real clock and by the given one, which a test may hold or hurry
	revision         int64
	days             [2]Day // in UTC and at the stand
	last             *snapshot
}

func (a *api) newFeed(read func(context.Context, time.Time) (*snapshot, error)) *feed {
	none := []json.RawMessage{}
	return &feed{api: a, read: read, last: &snapshot{Boards: none, Today: none, Yesterday: none}}
}

// snapshot is what a feed could last read. It is replaced, never changed.
type snapshot struct {
	Boards    []json.RawMessage `json:"boards"` // daily and all-time, always in the same order
	Today     []json.RawMessage `json:"today"`
	Yesterday []json.RawMessage `json:"yesterday"`
	Healthy   bool              `json:"database"` // whether the database still answers
	settings  Settings
}

func (f *feed) latest() *snapshot {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if max(time.Since(f.polled), f.api.now().Sub(f.polledAt)) > pollInterval/2 {
		if err := f.refresh(); err != nil {
			f.api.core.ReportOutage(err)
			stale := *f.last
			stale.Healthy = false
			f.last = &stale
		}
		f.polled, f.polledAt = time.Now(), f.api.now()
	}
	return f.last
}

func (f *feed) refresh() error {
	ctx, cancel := context.WithTimeout(context.Background(), database.Timeout) // no one watcher's to cancel
	defer cancel()
	now := f.api.now()
	days := [2]Day{DayOf(now), LocalDay(now)}
	revision, err := f.api.Store.Revision(ctx)
	if err != nil || f.last.Healthy && revision == f.revision && days == f.days {
		return err
	}
	f.api.Store.resumeSweep(ctx)
	latest, err := f.read(ctx, now)
	if err == nil {
		f.revision, f.days, f.last = revision, days, latest
	}
	return err
}

// readLive reads what the live streams send.
func (a *api) readLive(ctx context.Context, now time.Time) (*snapshot, error) {
	boards, err := a.readTops(ctx, defaultScores, WithReplays, Board{Day: DayOf(now)}, Board{})
	return &snapshot{Boards: boards, Healthy: true}, err
}

// readOverview reads what the big screen shows.
func (a *api) readOverview(ctx context.Context, now time.Time) (latest *snapshot, err error) {
	latest = &snapshot{Healthy: true}
	if latest.Boards, err = a.readTops(ctx, overviewScores, WithoutReplays, Board{Day: DayOf(now)}, Board{}); err != nil {
		return nil, err
	}
	if latest.Today, err = a.readTops(ctx, overviewScores, WithoutReplays, Board{Day: LocalDay(now), AnyCourse: true}); err != nil {
		return nil, err
	}
	if latest.Yesterday, err = a.readTops(ctx, 1, WithoutReplays, Board{Day: LocalDay(now) - 1, AnyCourse: true}, Board{Day: DayOf(now) - 1}); err != nil {
		return nil, err
	}
	latest.settings, err = a.Store.Settings(ctx)
	return latest, err
}

// readTops reads some boards for each game in turn.
func (a *api) readTops(ctx context.Context, limit int, detail Detail, boards ...Board) (tops []json.RawMessage, err error) {
	for _, game := range sim.Games() {
		for _, board := range boards {
			board.Game = game
			top, err := readBoard(ctx, a.Store, scoresQuery{board, limit, detail})
			if err != nil {
				return nil, err
			}
			tops = append(tops, server.Encode(top))
		}
	}
	return tops, nil
}
