package database

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/flappy/tools/testenv"
)

func TestPastItsCapacityABatcherKeepsItsRateAndRefusesTheRestAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const commitTime, rounds = time.Second / 2, 16
		var committed int
		batcher := Batcher[int]{Commit: func(_ context.Context, jobs []int) error {
			time.Sleep(commitTime)
			committed += len(jobs)
			return nil
		}}
		var senders sync.WaitGroup
		for range rounds {
			for job := range 3 * maxBatch {
				senders.Go(func() {
					sent := time.Now()
					err := batcher.Do(t.Context(), job)
					if waited := time.Since(sent); waited >= Timeout || err != nil && (waited > 0 || !errors.Is(err, ErrOverloaded)) {
						t.Errorf("after %v, a job got %v", waited, err)
					}
				})
			}
			time.Sleep(commitTime)
		}
		senders.Wait()
		testenv.Expect(t, "every batch but the first was full", committed >= rounds*maxBatch, true)
	})
}
