// Package contest holds the rules of a contest, keeps it in a database, and serves it. The files named
// api are its routes.
//
// A contest is stored as a log of events, such as "joined" and "flown". Every server reads the same log, in
// the same order, into a [State], and answers requests from that. To change anything, a server checks an event
// against its state, appends it to the log, and then reads the log up to that event. So nothing is shown
// before it is on the disk, and a restart loses nothing. If two servers append events that conflict, such as
// two joins with one name, both servers apply the first and skip the second.
package contest

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/verify"
)

const (
	pollInterval = 100 * time.Millisecond // how often the log is read for events that other servers have appended
	maxAttempts  = 5                      // how often a change is tried when other changes keep getting in before it
)

var errContended = errors.New("the contest keeps changing under this request")

// Contest is the present contest of a database. It is safe for concurrent use.
type Contest struct {
	// Random draws courses and generated names. It is cryptographically strong, so players cannot predict the
	// next course. A test may replace it.
	Random *rand.Rand

	db  *database.DB
	now func() time.Time

	mutex   sync.Mutex
	state   *State
	uptime  uptime
	trouble error // the database's last error; nil once it can be written again

	verifiers verify.Semaphore
	jobs      database.Batcher[*job]
	lastID    int64 // the id of the last event that has been read; only commit uses it
}

// job is one request to [Contest.commit]: append the entry, if there is one, and read the log to its end.
type job struct {
	entry   *entry
	applied bool
	err     error
}

// Open reads the present contest. A new database has an empty one, in its lobby.
func Open(ctx context.Context, db *database.DB, now func() time.Time) (*Contest, error) {
	state, lastID, err := readState(ctx, db, selectPresent)
	if err != nil {
		return nil, err
	}
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // it cannot fail
	c := &Contest{Random: rand.New(rand.NewChaCha8(seed)), db: db, now: now, state: state, lastID: lastID, verifiers: verify.NewSemaphore()}
	c.jobs.Commit = c.commit
	return c, nil
}

// Follow calls [Contest.Sync] again and again, until ctx ends. Every server needs it. A test with a held
// clock calls Sync itself instead, at least once in each of its seconds.
func (c *Contest) Follow(ctx context.Context) {
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for {
		select {
		case <-poll.C:
			_ = c.Sync(ctx) // Trouble reports it
		case <-ctx.Done():
			return
		}
	}
}

// Read calls a function with the state locked. The function must be quick, and must keep no pointer into the
// state. Read does not use the database, so a round goes on through an outage.
func (c *Contest) Read(look func(*State)) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	look(c.state)
}

// Trouble returns why the database could not be used a moment ago, or nil.
func (c *Contest) Trouble() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.trouble
}

// Sync reads the events that other servers have appended. When it returns, the state holds everything that was
// done before the call. It also closes any round whose [Grace] is over.
func (c *Contest) Sync(ctx context.Context) error {
	if _, err := c.send(ctx, nil); err != nil {
		return err
	}
	_ = c.closeRounds(ctx) // a full disk can still be read: Trouble reports it, and the next call tries again
	return nil
}

// change asks decide for an event, and appends it. If decide returns nil, nothing is appended. There are two
// cases in which decide is asked again, with a newer state: when it refuses, since the state may have been a
// moment old, and when its event is skipped because a conflicting one reached the log first.
func (c *Contest) change(ctx context.Context, decide func(*State) (event, error)) error {
	_, err := c.order(ctx, decide)
	return err
}

// order is like [Contest.change], and also says what came of it.
func (c *Contest) order(ctx context.Context, decide func(*State) (event, error)) (outcome Outcome, err error) {
	for attempt := range maxAttempts {
		proposed, refusal := c.propose(decide)
		if proposed == nil && (refusal == nil || attempt > 0) {
			return Outcome{}, refusal
		}
		applied, err := c.send(ctx, proposed)
		if applied {
			c.Read(func(s *State) { outcome = s.outcomeOf(proposed) })
		}
		if applied || err != nil {
			return outcome, err
		}
	}
	return Outcome{}, errContended
}

func (c *Contest) propose(decide func(*State) (event, error)) (*entry, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e, err := decide(c.state)
	if e == nil || err != nil {
		return nil, err
	}
	if err := e.check(c.state); err != nil {
		return nil, err
	}
	if b, ok := e.(*begun); ok {
		return &entry{contest: b.Ended.Number + 1, event: e}, nil
	}
	return &entry{contest: c.state.Number, event: e}, nil
}

func (c *Contest) send(ctx context.Context, e *entry) (applied bool, err error) {
	sent := &job{entry: e}
	if err := c.jobs.Do(ctx, sent); err != nil {
		return false, err
	}
	return sent.applied, sent.err
}

// commit appends a batch of entries in one transaction, and then applies all that is new in the log. Only one
// commit runs at a time. Each job gets its own error: on a full disk, jobs that append fail while jobs that
// only read succeed.
func (c *Contest) commit(ctx context.Context, batch []*job) error {
	var entries []*entry
	for _, job := range batch {
		if job.entry != nil {
			entries = append(entries, job.entry)
		}
	}
	appendErr := appendLog(ctx, c.db, entries)

	applied := map[int64]bool{}
	readErr := readLog(ctx, c.db, func(e *entry) {
		c.Read(func(s *State) { applied[e.id] = s.take(e) })
		c.lastID = e.id
	}, selectAfter, c.lastID)

	err := errors.Join(appendErr, readErr)
	trouble := err
	if err == nil && len(entries) == 0 && c.Trouble() != nil {
		trouble = c.db.Health(ctx) // a full disk can still be read
	}
	c.mutex.Lock()
	c.trouble = trouble
	c.uptime.note(c.now(), trouble)
	c.mutex.Unlock()
	for _, job := range batch {
		job.err = readErr
		if job.entry != nil {
			job.applied, job.err = applied[job.entry.id], err
		}
	}
	return nil
}
