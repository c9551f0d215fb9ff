package contest

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"
)

// Summary tells a past contest from the others.
type Summary struct {
	Number  int       `json:"number"`
	Ended   time.Time `json:"ended"`
	Players int       `json:"players"`
	Rounds  int       `json:"rounds"`
	Winner  string    `json:"winner"`
}

// Begin ends the contest and opens an empty lobby, unlocked, with the other settings as they were.
// It does nothing to a contest that nobody has joined, so asking twice begins one.
func (c *Contest) Begin(ctx context.Context) (Outcome, error) {
	if err := c.Sync(ctx); err != nil {
		return Outcome{}, err
	}
	return c.order(ctx, func(s *State) (event, error) { return s.next(c.now()) })
}

func (s *State) next(now time.Time) (event, error) {
	if err := s.checkSettled(now); err != nil || len(s.Players) == 0 && len(s.Rounds) == 0 {
		return nil, err
	}
	e := &begun{Ended: Summary{s.Number, now, s.Playing, len(s.Rounds), s.Champion()}, Settings: s.Settings}
	e.Settings.Locked = false
	return e, nil
}

// begun starts a new contest. It carries the settings and a summary of the contest before, so that a server
// need not read the old contest's events.
type begun struct {
	Ended    Summary  `json:"ended"`
	Erased   bool     `json:"erased,omitempty"` // the contest before was deleted, and only its number is left
	Settings Settings `json:"settings"`
}

func (*begun) kind() string { return "begun" }

func (e *begun) check(s *State) error {
	if e.Ended.Number < s.Number {
		return ErrNotFound
	}
	return nil
}

func (e *begun) apply(s *State, _ int64) {
	next := newState(e.Ended.Number + 1)
	next.Settings, next.Past = e.Settings, s.Past
	if !e.Erased {
		next.Past = append(next.Past, e.Ended)
	}
	*s = *next
}

// ReadNumber is like [Contest.Read], for the present contest or a past one. The present one can be read while
// the database is down, so the host can still save the results.
func (c *Contest) ReadNumber(ctx context.Context, number int, look func(*State)) error {
	syncCtx, cancel := context.WithTimeout(ctx, longestPause)
	defer cancel()
	_ = c.Sync(syncCtx) // a failure only leaves out what another server did a moment ago

	var isPresent, isPast bool
	c.Read(func(s *State) {
		isPresent = number == s.Number
		isPast = slices.ContainsFunc(s.Past, func(past Summary) bool { return past.Number == number })
		if isPresent {
			look(s)
		}
	})
	switch {
	case isPresent:
		return nil
	case !isPast:
		return ErrNotFound
	}
	past, _, err := readState(ctx, c.db, selectPast, number)
	if err != nil {
		return err
	}
	look(past)
	return nil
}

// Erase deletes a contest from the database for good, with its names and runs. To delete the present contest,
// it first begins the next. It is safe to repeat. It may take long enough to hold up a round, so it is refused
// during one.
func (c *Contest) Erase(ctx context.Context, number int) (Outcome, error) {
	if err := c.Sync(ctx); err != nil {
		return Outcome{}, err
	}
	var present int
	err := c.change(ctx, func(s *State) (event, error) {
		switch {
		case number < 1 || number > s.Number:
			return nil, ErrNotFound
		case number == s.Number:
			return s.next(c.now())
		}
		return nil, s.checkSettled(c.now())
	})
	c.Read(func(s *State) { present = s.Number })
	if err != nil || number == present { // the present contest was empty, so there is nothing to delete
		return Outcome{}, err
	}
	if err := c.db.Erase(ctx, "contest_events", func(tx *sql.Tx) error { return eraseRows(ctx, tx, number, present) }); err != nil {
		return Outcome{}, err
	}
	return Outcome{Changed: 1}, c.Sync(ctx)
}

// eraseRows is the only code that changes or deletes rows of the log. It appends the [erased] event before it
// deletes. Otherwise SQLite could give that event the id of a deleted row, and other servers, which read only
// ids above the last that they saw, would miss it.
func eraseRows(ctx context.Context, tx *sql.Tx, number, present int) error {
	var body []byte
	var next begun
	err := tx.QueryRowContext(ctx, `SELECT body FROM contest_events WHERE kind = 'begun' AND contest = $1 ORDER BY id LIMIT 1`, number+1).Scan(&body)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(body, &next); err != nil {
		return err
	}
	next.Ended, next.Erased = Summary{Number: number}, true
	notice := &erased{number}
	for _, step := range []struct {
		statement string
		args      []any
	}{
		{insertEntry, []any{present, notice.kind(), bodyOf(notice)}},
		{`UPDATE contest_events SET body = $1 WHERE kind = 'begun' AND contest = $2`, []any{bodyOf(&next), number + 1}},
		{`DELETE FROM contest_events WHERE contest = $1 AND kind NOT IN ('begun', 'erased')`, []any{number}},
	} {
		if _, err := tx.ExecContext(ctx, step.statement, step.args...); err != nil {
			return err
		}
	}
	return nil
}

// erased tells running servers to forget a past contest. A server that starts later learns the same from
// [begun].
type erased struct {
	Number int `json:"number"`
}

func (*erased) kind() string       { return "erased" }
func (*erased) check(*State) error { return nil }

func (e *erased) apply(s *State, _ int64) {
	s.Past = slices.DeleteFunc(s.Past, func(past Summary) bool { return past.Number == e.Number })
}
