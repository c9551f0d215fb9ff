package contest

import (
	"context"
	"iter"
	"time"
)

// Grace is how long after the buzzer a run may still arrive. It must not be used up while runs cannot
// arrive, so a round does not close by the clock alone. It closes when a server writes a [closed] event.
// A server that was killed, asleep or without its database has not written one, and so can give the
// whole grace again when it is back.
const Grace = 5 * time.Second

const (
	// Patience is the longest that a round waits for phones that have not come back after an outage,
	// unless the host holds it. Their players may have gone home.
	Patience = time.Minute

	// longestPause is the most that may pass between two uses of the database without counting as an outage.
	longestPause = time.Second
)

// uptime is the stretch of time for which this server and its database have worked without a break.
type uptime struct {
	since, until time.Time
	heard        map[int]bool // the ids of the players whose phones have been in touch in that time
	lastReturn   time.Time    // when the latest of them was first heard from
}

// note takes in one use of the database.
func (u *uptime) note(now time.Time, err error) {
	now = now.Round(0) // the monotonic clock stands still while a laptop sleeps
	switch {
	case err != nil:
		*u = uptime{}
	case u.broken(now):
		*u = uptime{since: now, until: now, heard: map[int]bool{}}
	default:
		u.until = now
	}
}

func (u *uptime) broken(now time.Time) bool { return now.Sub(u.until) > longestPause }

// start returns when the stretch began, or now if it is broken.
func (u *uptime) start(now time.Time) time.Time {
	if u.broken(now) {
		return now
	}
	return u.since
}

// hear notes that a player's phone has reached this server.
func (u *uptime) hear(p *Player, now time.Time) {
	if !u.broken(now) && !u.heard[p.ID] {
		u.heard[p.ID], u.lastReturn = true, now
	}
}

// interrupted reports whether a round has had an outage that the host has not yet chosen to go on from.
func (u *uptime) interrupted(s *State, r *Round, now time.Time) bool {
	return s.canWait(r) && u.start(now).After(later(r.Starts, r.released))
}

// canWait reports whether the finale of a round is still to come, and so can be put off.
func (s *State) canWait(r *Round) bool {
	return r != nil && r == s.Round() && r.closed.IsZero() && !r.Discarded && r.Ends.After(r.Starts)
}

// missing yields the players of an interrupted round who have not been heard from since the outage.
// Any of their phones may hold the winning run.
func (u *uptime) missing(s *State, r *Round, now time.Time) iter.Seq[*Player] {
	return func(yield func(*Player) bool) {
		if !u.interrupted(s, r, now) {
			return
		}
		broken := u.broken(now)
		for _, p := range s.Players {
			if (broken || !u.heard[p.ID]) && p.Status == Playing && r.Admits(p) && !yield(p) {
				return
			}
		}
	}
}

// closes returns when a round's grace ended, or else when it will if nothing more happens.
func (u *uptime) closes(s *State, r *Round, now time.Time) time.Time {
	opens := later(r.Ends, u.start(now))
	switch {
	case !r.closed.IsZero():
		return r.closed
	case s.isHeld(r):
		return later(opens, now).Add(Grace)
	case !u.interrupted(s, r, now):
		return opens.Add(Grace)
	}
	for range u.missing(s, r, now) {
		return opens.Add(Patience)
	}
	// The last phone to come back needs a moment to send its run.
	return opens.Add(min(max(u.lastReturn.Sub(opens), 0)+Grace, Patience))
}

// inTime reports whether a run that arrived at a time counts.
func (r *Round) inTime(arrived time.Time) bool { return r.closed.IsZero() || !arrived.After(r.closed) }

// closeRounds ends each grace that is over.
func (c *Contest) closeRounds(ctx context.Context) error {
	return c.change(ctx, func(s *State) (event, error) {
		now := c.now()
		for _, r := range s.Rounds {
			if closes := c.uptime.closes(s, r, now); r.closed.IsZero() && !now.Before(closes) {
				// When the host stops waiting, that time can be long past, and the finale would begin in its middle.
				if now.Sub(closes) > longestPause {
					closes = now
				}
				return &closed{r.Number, closes}, nil
			}
		}
		return nil, nil
	})
}

type closed struct {
	Round int       `json:"round"`
	At    time.Time `json:"at"`
}

func (*closed) kind() string { return "closed" }

func (e *closed) check(s *State) error {
	if !s.roundNumbered(e.Round).closed.IsZero() {
		return ErrNoRound // another server closed it first
	}
	return nil
}

func (e *closed) apply(s *State, _ int64) { s.roundNumbered(e.Round).closed = e.At }

// Hold keeps the present round's grace open until the host releases it. Releasing it also ends the
// wait for phones that are missing.
func (c *Contest) Hold(ctx context.Context, hold bool) (Outcome, error) {
	return c.order(ctx, func(s *State) (event, error) { return &held{len(s.Rounds), hold, c.now()}, nil })
}

func (s *State) isHeld(r *Round) bool { return s.canWait(r) && r.held }

type held struct {
	Round int       `json:"round"`
	Held  bool      `json:"held"`
	At    time.Time `json:"at"`
}

func (*held) kind() string { return "held" }

func (e *held) check(s *State) error {
	if !s.canWait(s.roundNumbered(e.Round)) {
		return ErrNoRound
	}
	return nil
}

func (e *held) apply(s *State, _ int64) {
	r := s.roundNumbered(e.Round)
	if r.held = e.Held; !e.Held {
		r.released = e.At
	}
}
