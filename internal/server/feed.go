package server

import (
	"context"
	"sync"
	"time"

	"example.com/flappy/internal/board"
	"example.com/flappy/sim"
)

const pollInterval = 250 * time.Millisecond

// feed is the top of today's and the all-time boards, shared by all who watch.
//
// It polls the store's revision. That sees other servers and "flappy board" alike, on both
// databases, has no notification to miss, and folds any number of changes into one. Watchers drive
// it, so with none it costs nothing.
type feed struct {
	store  *board.Store
	now    func() time.Time
	report func(error)

	mutex    sync.Mutex
	polled   time.Time
	revision int64
	day      board.Day
	boards   [][]byte // JSON, always in the same order; replaced, never changed
	healthy  bool
}

// latest returns the last boards that could be read, and whether the database still answers.
func (f *feed) latest() (boards [][]byte, healthy bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if time.Since(f.polled) > pollInterval/2 {
		err := f.refresh()
		if err != nil {
			f.report(err)
		}
		f.polled, f.healthy = time.Now(), err == nil
	}
	return f.boards, f.healthy
}

func (f *feed) refresh() error {
	ctx, cancel := context.WithTimeout(context.Background(), databaseTimeout) // no one watcher's to cancel
	defer cancel()
	today := board.DayOf(f.now())
	revision, err := f.store.Revision(ctx)
	if err != nil || revision == f.revision && today == f.day {
		return err
	}
	var boards [][]byte
	for _, game := range sim.Games() {
		for _, day := range []board.Day{today, board.AllTime} {
			top, err := readBoard(ctx, f.store, board.Board{Game: game, Day: day}, defaultScores)
			if err != nil {
				return err
			}
			boards = append(boards, encode(top))
		}
	}
	f.revision, f.day, f.boards = revision, today, boards
	return nil
}
