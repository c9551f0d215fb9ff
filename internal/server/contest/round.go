package contest

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/flappy/sim"
)

// The times and limits of a round.
const (
	MinLength     = 10 * time.Second
	DefaultLength = 3 * time.Minute
	MaxLength     = 30 * time.Minute
	MaxRounds     = 100

	countdown = 5 * time.Second
	endNotice = 3 * time.Second // from the order to end early until the buzzer, so that every phone hears of it in time
)

// The versions of a round's rules. A stored round keeps the version under which it started, so that an old log
// gives the same results as it did.
const (
	firstRules   = 0 // the grace ends by the clock alone, and even a round that nobody flew cancels an earlier final
	presentRules = 1
)

// Stage is what is going on.
type Stage string

// The stages, in order. Each round goes from Countdown to Podium.
const (
	Lobby     Stage = "lobby"
	Countdown Stage = "countdown"
	Flying    Stage = "flying"
	Landing   Stage = "landing" // the grace
	Finale    Stage = "finale"  // the big screen flies everyone's best run
	Podium    Stage = "podium"
	Finished  Stage = "finished" // the podium of the whole contest
)

// Round is one course, flown for a time.
type Round struct {
	Number       int
	Game         sim.Game
	Seed         uint32
	Starts, Ends time.Time
	Finalists    []int // the players of a final, by id; nil in a round for all
	Discarded    bool
	results

	rules        int
	planned      time.Duration // its length before any early end
	closed       time.Time     // the end of the grace; zero while that is not known
	held         bool          // the host keeps the grace open
	released     time.Time     // when the host last chose to stop waiting for phones
	revealed     time.Time     // set if the host cut the finale short
	longestTicks int           // of the runs that came in time; it sets the finale's length, and stays if that run is struck out
}

// Round returns the present or last round, or nil in the lobby.
func (s *State) Round() *Round { return s.roundNumbered(len(s.Rounds)) }

func (s *State) roundNumbered(number int) *Round {
	if number < 1 || number > len(s.Rounds) {
		return nil
	}
	return s.Rounds[number-1]
}

// Stage returns what is going on at a time.
func (s *State) Stage(now time.Time) Stage {
	switch {
	case len(s.Rounds) == 0:
		return Lobby
	case !s.Finished.IsZero() && len(s.Overall()) > 0: // the host may since have removed everyone
		return Finished
	}
	return s.Round().stage(now)
}

func (r *Round) stage(now time.Time) Stage {
	switch {
	case now.Before(r.Starts):
		return Countdown
	case now.Before(r.Ends):
		return Flying
	case r.closed.IsZero() || now.Before(r.closed):
		return Landing
	case now.Before(r.reveals(r.closed)):
		return Finale
	}
	return Podium
}

func (s *State) running(now time.Time) bool { return s.Round() != nil && now.Before(s.Round().Ends) }

// checkSettled returns a refusal while runs can still change the standings. Orders that depend on the
// standings, such as Finish, call it. It looks at every round, since the host may start a new round while the
// last is still in its grace.
func (s *State) checkSettled(now time.Time) error {
	switch {
	case s.running(now):
		return ErrRoundRunning
	case slices.ContainsFunc(s.Rounds, func(r *Round) bool { return r.stage(now) == Landing }):
		return ErrRunsArriving
	}
	return nil
}

// reveals returns when the podium appears, for a finale that begins at a time. The finale lasts as long as the
// longest run if that is short. A longer run is sped up, so that no finale takes over a minute.
func (r *Round) reveals(begins time.Time) time.Time {
	const (
		ceremony     = 5 * time.Second // to line up, and to see the winner fall
		unhurried    = 20 * time.Second
		hurry        = 6
		longestShown = 50 * time.Second
	)
	switch {
	case r.Discarded || r.Ranked() == 0: // there is nothing to show
		return begins
	case !r.revealed.IsZero():
		return later(r.revealed, begins)
	}
	flight := durationOf(r.longestTicks)
	return begins.Add(ceremony + min(flight, unhurried+(flight-unhurried)/hurry, longestShown))
}

// Admits reports whether a player may fly in the round.
func (r *Round) Admits(p *Player) bool {
	return r.Finalists == nil || slices.Contains(r.Finalists, p.ID)
}

func durationOf(ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / sim.TicksPerSecond
}

func ticksIn(d time.Duration) int { return int(d * sim.TicksPerSecond / time.Second) }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Start begins the countdown to a round on a new course. If finalists is above 0 the round is a final, for
// that many players from the top of the overall standings. Starting a round also takes back [Contest.Finish].
func (c *Contest) Start(ctx context.Context, game sim.Game, length time.Duration, finalists int) (Outcome, error) {
	if length < MinLength || length > MaxLength {
		return Outcome{}, ErrLength
	}
	return c.order(ctx, func(s *State) (_ event, err error) {
		now := c.now()
		switch {
		case s.running(now):
			return nil, ErrRoundRunning
		case len(s.Rounds) >= MaxRounds:
			return nil, ErrLastRound
		}
		starts := now.Add(countdown)
		e := &started{Round: len(s.Rounds) + 1, Rules: presentRules, Game: game, Seed: c.Random.Uint32(), Starts: starts, Ends: starts.Add(length)}
		if finalists > 0 {
			e.Finalists, err = s.chooseFinalists(finalists, now)
		}
		return e, err
	})
}

func (s *State) chooseFinalists(count int, now time.Time) (ids []int, err error) {
	if err := s.checkSettled(now); err != nil {
		return nil, err
	}
	overall := s.Overall()
	if len(overall) == 0 {
		return nil, ErrNoFinalists
	}
	for _, total := range overall[:min(count, len(overall))] {
		ids = append(ids, total.Player.ID)
	}
	return ids, nil
}

type started struct {
	Round     int       `json:"round"`
	Rules     int       `json:"rules"`
	Game      sim.Game  `json:"game"`
	Seed      uint32    `json:"seed"`
	Starts    time.Time `json:"starts"`
	Ends      time.Time `json:"ends"`
	Finalists []int     `json:"finalists,omitempty"`
}

func (*started) kind() string { return "started" }

func (e *started) check(s *State) error {
	if e.Round != len(s.Rounds)+1 {
		return ErrRoundRunning
	}
	return nil
}

func (e *started) apply(s *State, _ int64) {
	if old := s.roundNumbered(e.Round - 2); old != nil { // the round just before may still be in its grace
		old.shrink()
	}
	earlier := cmp.Or(s.Round(), &Round{})
	r := &Round{Number: e.Round, Game: e.Game, Seed: e.Seed, Starts: e.Starts, Finalists: e.Finalists, rules: e.Rules, results: newResults(&earlier.results)}
	r.planned = e.Ends.Sub(e.Starts)
	r.setBuzzer(e.Ends)
	s.Rounds, s.Finished = append(s.Rounds, r), time.Time{}
}

func (r *Round) setBuzzer(ends time.Time) {
	r.Ends = ends
	if r.rules == firstRules {
		r.closed = ends.Add(Grace)
	}
}

// End brings the buzzer forward to a few seconds from now. A round that is still counting down ends
// as it starts.
func (c *Contest) End(ctx context.Context) (Outcome, error) {
	return c.order(ctx, func(s *State) (event, error) {
		if !s.running(c.now()) {
			return nil, ErrNoRound
		}
		return s.Round().earlyEnd(c.now()), nil
	})
}

func (r *Round) earlyEnd(now time.Time) *retimed {
	if now.Before(r.Starts) {
		return &retimed{Round: r.Number, Ends: r.Starts}
	}
	return &retimed{Round: r.Number, Ends: now.Add(endNotice)}
}

// Reveal cuts the finale short, or leaves it out if it has not begun. The grace is never cut short.
func (c *Contest) Reveal(ctx context.Context) (Outcome, error) {
	return c.order(ctx, func(s *State) (event, error) {
		now := c.now()
		switch s.Stage(now) {
		case Lobby:
			return nil, ErrNoRound
		case Countdown, Flying:
			return nil, ErrRoundRunning
		case Landing, Finale:
			return &retimed{Round: s.Round().Number, Revealed: now}, nil
		}
		return nil, nil
	})
}

type retimed struct {
	Round    int       `json:"round"`
	Ends     time.Time `json:"ends,omitzero"`
	Revealed time.Time `json:"revealed,omitzero"`
}

func (*retimed) kind() string       { return "retimed" }
func (*retimed) check(*State) error { return nil }

func (e *retimed) apply(s *State, _ int64) {
	r := s.roundNumbered(e.Round)
	if !e.Ends.IsZero() && e.Ends.Before(r.Ends) {
		r.setBuzzer(e.Ends)
	}
	if !e.Revealed.IsZero() {
		r.revealed = e.Revealed
	}
}

// Discard takes a round out of the overall standings, or puts it back. One that is being flown also ends.
func (c *Contest) Discard(ctx context.Context, round int, out bool) (Outcome, error) {
	err := c.change(ctx, func(s *State) (event, error) {
		if r := s.roundNumbered(round); out && r != nil && c.now().Before(r.Ends) {
			return r.earlyEnd(c.now()), nil
		}
		return nil, nil
	})
	if err != nil {
		return Outcome{}, err
	}
	return c.order(ctx, func(*State) (event, error) { return &discarded{round, out}, nil })
}

type discarded struct {
	Round int  `json:"round"`
	Out   bool `json:"out"`
}

func (*discarded) kind() string { return "discarded" }

func (e *discarded) check(s *State) error {
	if s.roundNumbered(e.Round) == nil {
		return ErrNotFound
	}
	return nil
}

func (e *discarded) opposites(s *State) []change {
	if s.roundNumbered(e.Round).Discarded == e.Out {
		return nil
	}
	return []change{&discarded{e.Round, !e.Out}}
}

func (e *discarded) apply(s *State, _ int64) { s.roundNumbered(e.Round).Discarded = e.Out }
