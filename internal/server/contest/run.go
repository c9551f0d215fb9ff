package contest

import (
	"context"
	"math"
	"slices"
	"time"

	"example.com/flappy/internal/server/verify"
	"example.com/flappy/replay"
)

// clockSlack allows for a phone that started a little early.
const clockSlack = time.Second

// Receipt is the answer to a run.
type Receipt struct {
	Score int `json:"score"` // of this run
	Best  int `json:"best"`  // the player's best score in the round
	Rank  int `json:"rank"`  // of the player's best; 0 if all are struck out
}

// Submit verifies the replay in a text, and counts it for the holder of a token. A replay always plays on
// until it crashes. So for a run that was stopped in flight, as by the buzzer, ticks says how far it really
// got; for any other run, ticks is 0. Sending a run again is harmless. The error may be one that
// [verify.Rankable] gives.
func (c *Contest) Submit(ctx context.Context, token, text string, ticks int) (Receipt, error) {
	arrived := c.now()
	code, run, err := verify.Rankable(text)
	if err != nil {
		return Receipt{}, err
	}

	var player *Player
	var round *Round
	var open, length time.Duration
	err = c.change(ctx, func(s *State) (event, error) {
		if player, round, err = s.entrant(token, &run); err == nil {
			c.uptime.hear(player, arrived)
			length = round.Ends.Sub(round.Starts)
			open = min(arrived.Sub(round.Starts), round.planned) // not length: a phone that missed an early end has honestly flown on
		}
		return nil, err
	})
	if err != nil {
		return Receipt{}, err
	}
	// The replay is played outside change, which holds the lock that every reader of the state needs.
	var flight *flown
	err = c.verifiers.Do(ctx, func() (err error) {
		flight, err = fly(&run, ticks, open, length)
		return err
	})
	if err != nil {
		return Receipt{}, err
	}
	flight.Round, flight.Player, flight.Code = round.Number, player.ID, code

	var outcome event
	err = c.change(ctx, func(s *State) (event, error) {
		if s.Player(player.ID) != player { // a new contest has begun
			return nil, ErrStranger
		}
		outcome, err = round.receive(player, *flight, arrived)
		return outcome, err
	})
	if _, late := outcome.(*arrivedLate); late && err == nil {
		err = ErrLate
	}
	receipt := Receipt{Score: int(flight.Score)}
	c.Read(func(*State) {
		best, _ := round.Best(player)
		receipt.Best, receipt.Rank = int(best.Score), round.Rank(player)
	})
	return receipt, err
}

// entrant returns the player who sent a run, and the round whose course the run is on.
func (s *State) entrant(token string, run *replay.Run) (*Player, *Round, error) {
	p := s.Holder(token)
	switch {
	case p == nil:
		return nil, nil, ErrStranger
	case p.Status == Removed:
		return nil, nil, ErrRemoved
	case p.Status == Banned:
		return nil, nil, ErrBanned
	case len(s.Rounds) == 0:
		return nil, nil, ErrNoRound
	}
	for _, r := range slices.Backward(s.Rounds) {
		switch {
		case r.Game != run.Game || r.Seed != run.Seed:
			continue
		case !r.Admits(p):
			return nil, nil, ErrNotFinalist
		case r.Ends.Equal(r.Starts): // the host ended it during its countdown, and this phone did not hear
			return nil, nil, ErrNoRound
		}
		return p, r, nil
	}
	return nil, nil, ErrWrongCourse
}

// fly simulates a run up to its crash, the tick at which it was stopped or the round's length, whichever comes
// first. It refuses a run that is longer than the time for which the round has been open.
func fly(run *replay.Run, stoppedAt int, open, length time.Duration) (*flown, error) {
	possible := ticksIn(open + clockSlack)
	if open < 0 || run.Flaps[len(run.Flaps)-1] > possible {
		return nil, ErrTooLong
	}
	end, err := run.Play()
	if err != nil {
		return nil, err
	}
	replayScore := end.Score
	counted := min(end.Tick, ticksIn(length))
	if stoppedAt > 0 {
		counted = min(counted, stoppedAt)
	}
	if counted > possible {
		return nil, ErrTooLong
	}
	if counted < end.Tick {
		for end = run.Start(); end.Tick < counted; {
			run.Step(&end)
		}
	}
	return &flown{Score: int32(end.Score), Ticks: int32(counted), Common: verify.IsCommon(end.Score), Exact: end.Score == replayScore}, nil
}

// receive returns the event that a flight makes, or nil if it would change nothing.
func (r *Round) receive(p *Player, flight flown, arrived time.Time) (event, error) {
	run := flight.run(math.MaxInt64)
	best, found := r.Best(p)
	improves := !found || compareRuns(run, best) < 0
	flight.Further = r.hasSent(p, flight.Code)
	switch {
	case r.holds(p, &flight), flight.Further && !improves:
		return nil, nil
	case r.isCopy(p, &flight):
		return nil, ErrCopy
	case !r.inTime(arrived) && improves:
		return r.keepLate(flight, arrived)
	case !r.inTime(arrived):
		return nil, ErrLate
	case !improves && (flight.Common || !r.hasRoomFor(p, run)):
		return nil, nil
	}
	return &flight, nil
}

// hasSent reports whether the player has sent a code before, however far it counted.
func (r *results) hasSent(p *Player, code string) bool {
	_, kept := r.withCode(p, code)
	return kept || r.senders[fingerprintOf(code)] == p
}

// holds reports whether a flight is kept already, at least as far as it goes.
func (r *results) holds(p *Player, e *flown) bool {
	run, found := r.withCode(p, e.Code)
	return found && run.Ticks >= e.Ticks
}

func (r *results) isCopy(p *Player, e *flown) bool {
	sender := r.senders[fingerprintOf(e.Code)]
	return e.exclusive() && sender != nil && sender != p
}

// hasRoomFor reports whether a run would be among the player's kept ones.
func (r *results) hasRoomFor(p *Player, run Run) bool {
	better := 0
	for _, kept := range r.Runs(p) {
		if !kept.Struck && compareRuns(kept, run) < 0 {
			better++
		}
	}
	return better < keptRuns
}

type flown struct {
	Round  int    `json:"round"`
	Player int    `json:"player"`
	Score  int32  `json:"score"`
	Ticks  int32  `json:"ticks"`
	Code   string `json:"replay"`
	Common bool   `json:"common,omitempty"` // its score was low enough for two players to fly it by chance, by the rule of that version
	// Exact marks a run whose replay is known to score what the run counted for. An export plays only the others
	// again, to explain them.
	Exact bool `json:"exact,omitempty"`
	// Further marks a code that the player has sent before, with fewer ticks. A phone sends a run as soon as its
	// player switches apps. If they come back and crash without another flap, the finished run has the same
	// code.
	Further bool `json:"further,omitempty"`
}

func (*flown) kind() string { return "flown" }

func (e *flown) run(id int64) Run {
	return Run{ID: id, Score: e.Score, Ticks: e.Ticks, Exact: e.Exact, mark: fingerprintOf(e.Code).mark()}
}

// exclusive reports whether the run counts only for the first player who sends it. From anyone else it is a
// copy.
func (e *flown) exclusive() bool { return e.Score > 0 && !e.Common }

func (e *flown) check(s *State) error {
	r, p := s.roundNumbered(e.Round), s.Player(e.Player)
	repeated := e.Further && r.holds(p, e) || !e.Further && r.hasSent(p, e.Code)
	if repeated || r.isCopy(p, e) {
		return ErrCopy
	}
	return nil
}

func (e *flown) apply(s *State, id int64) {
	r, p, run := s.roundNumbered(e.Round), s.Player(e.Player), e.run(id)
	if e.exclusive() {
		r.senders[fingerprintOf(e.Code)] = p
	}
	if e.Further {
		if shorter, found := r.withCode(p, e.Code); found {
			run.Struck = shorter.Struck // it is the same flight
			r.remove(p, shorter.ID)
		}
	}
	r.longestTicks = max(r.longestTicks, int(e.Ticks))
	r.add(p, run, e.Code, keptRuns)
}
