package database

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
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

func TestASuddenCrowdIsStoredInTimeOrRefusedAfterOneBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const commitTime = time.Second / 2
		batcher := Batcher[int]{Commit: func(context.Context, []int) error {
			time.Sleep(commitTime)
			return nil
		}}
		var stored atomic.Int64
		var senders sync.WaitGroup
		for job := range 30 * maxBatch {
			senders.Go(func() {
				sent := time.Now()
				switch err := batcher.Do(t.Context(), job); {
				case err == nil && time.Since(sent) < Timeout:
					stored.Add(1)
				case !errors.Is(err, ErrOverloaded) || time.Since(sent) > commitTime:
					t.Errorf("after %v, a job got %v", time.Since(sent), err)
				}
			})
		}
		senders.Wait()
		testenv.Expect(t, "as many were stored as could be begun in three seconds", stored.Load() >= 6*maxBatch, true)
	})
}
