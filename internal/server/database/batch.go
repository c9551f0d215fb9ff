package database

import (
	"context"
	"errors"
	"sync"
	"time"
)

const maxBatch = 256

// maxQueue limits the queue: a job that would have to wait longer is refused at once. It is well within [Timeout],
// so a job that is accepted is done before its request gives up.
const maxQueue = 1500 * time.Millisecond

// ErrOverloaded is the error for a job that was refused early, since too many are ahead of it.
var ErrOverloaded = errors.New("more is waiting for the database than it can store in time")

// Batcher commits jobs in groups. Waiting for the disk takes far longer than writing a row, so
// whatever arrives during one commit shares the next. A lone job waits for nobody.
type Batcher[Job any] struct {
	// Commit carries out a batch. Its calls never overlap, and its error goes to every job.
	Commit func(context.Context, []Job) error

	mutex   sync.Mutex
	waiting []waiter[Job]
	running bool
	began   time.Time     // when the batch that is under way began
	took    time.Duration // how long the previous batch took
}

type waiter[Job any] struct {
	job     Job
	arrived time.Time
	gaveUp  func() error
	result  chan error
}

// Do returns once the job is committed or has failed. If ctx ends first, the job may still be under
// way, so read it only if there is no error.
func (b *Batcher[Job]) Do(ctx context.Context, job Job) error {
	result := make(chan error, 1)
	b.mutex.Lock()
	if waitBehind(len(b.waiting), max(b.took, time.Since(b.began))) > maxQueue {
		b.mutex.Unlock()
		return ErrOverloaded
	}
	b.waiting = append(b.waiting, waiter[Job]{job, time.Now(), ctx.Err, result})
	if !b.running {
		b.running, b.began = true, time.Now()
		go b.drain(context.WithoutCancel(ctx))
	}
	b.mutex.Unlock()
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// waitBehind returns how long the whole batches among some jobs will take.
func waitBehind(jobs int, eachBatch time.Duration) time.Duration {
	return time.Duration(jobs/maxBatch) * eachBatch
}

func (b *Batcher[Job]) drain(ctx context.Context) {
	for jobs, results := b.take(); jobs != nil; jobs, results = b.take() {
		bounded, cancel := context.WithTimeout(ctx, Timeout)
		err := b.Commit(bounded, jobs)
		cancel()
		for _, result := range results {
			result <- err
		}
	}
}

// take returns the next batch. If there is none, the goroutine that commits batches ends, and the next job starts
// another.
func (b *Batcher[Job]) take() (jobs []Job, results []chan error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for len(b.waiting) > 0 && len(jobs) < maxBatch {
		if next := b.waiting[0]; next.gaveUp() == nil {
			jobs, results = append(jobs, next.job), append(results, next.result)
		}
		b.waiting = b.waiting[1:]
	}
	b.running, b.took, b.began = jobs != nil, time.Since(b.began), time.Now()
	b.refuseHopeless()
	return jobs, results
}

// refuseHopeless cuts the queue to what can be done in time. A sudden crowd gets in before any batch has
// shown how long one takes. Left waiting, each of them would be committed just as it gave up.
func (b *Batcher[Job]) refuseHopeless() {
	kept := b.waiting[:0]
	for _, w := range b.waiting {
		if len(kept) >= maxBatch && time.Since(w.arrived)+waitBehind(len(kept), b.took) > 2*maxQueue {
			w.result <- ErrOverloaded
		} else {
			kept = append(kept, w)
		}
	}
	b.waiting = kept
}
