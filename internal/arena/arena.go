// Package arena flies programs, called bots, on the same courses and ranks them.
//
// A bot is a process that is told where its flyer is and answers whether to flap. The simulation stays
// here, so a bot never learns its course, and cannot lie about its score. It is no sandbox: a bot has
// all the rights of the user.
package arena

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/flappy/sim"
)

// The limits of a match.
const (
	MaxBots    = 200
	MaxCourses = 1000
	MaxScore   = 10_000 // which fits in a replay's six hours, in every game
)

// Match is what every bot is asked to fly.
type Match struct {
	Game     sim.Game
	Seed     uint32 // of the first course; the others count on from it
	Courses  int
	MaxScore int // at which a run is stopped
	Limits   Limits

	KeptLines int            // of what a bot prints, from the start of a run and as many from its end
	Progress  func(runs int) // is told how many runs have ended, by one goroutine at a time; may be nil
}

// Standing is how one bot did.
type Standing struct {
	Bot          *Bot
	Rank         int // from 1; equal bots share one
	Score, Flaps int // over all its runs
	Runs         []Run
}

// FirstFault returns the first run that the bot spoiled, or nil.
func (s *Standing) FirstFault() *Run {
	if i := slices.IndexFunc(s.Runs, func(run Run) bool { return run.Fault != nil }); i >= 0 {
		return &s.Runs[i]
	}
	return nil
}

func (s *Standing) firstHang() *Run {
	if i := slices.IndexFunc(s.Runs, func(run Run) bool { return run.Fault != nil && run.Fault.kind == hung }); i >= 0 {
		return &s.Runs[i]
	}
	return nil
}

// WorstCrash returns the run that crashed soonest, or nil if the bot never crashed. The run's End.Tick is the tick
// of the crash. A fall that followed a fault counts only if there is no other crash.
func (s *Standing) WorstCrash() (worst *Run) {
	isWorse := func(run *Run) bool {
		if (run.Fault == nil) != (worst.Fault == nil) {
			return run.Fault == nil
		}
		return run.End.Tick < worst.End.Tick
	}
	for i := range s.Runs {
		if run := &s.Runs[i]; run.End.Over() && !run.Forfeited && (worst == nil || isWorse(run)) {
			worst = run
		}
	}
	return worst
}

// Play flies every bot on every course, and returns the standings, the best first. A bot's fault is part
// of its standing: the only error is the context's. When Play returns, the bots' processes have ended.
func (m *Match) Play(ctx context.Context, bots []*Bot) ([]Standing, error) {
	standings := make([]Standing, len(bots))
	for i, bot := range bots {
		standings[i] = Standing{Bot: bot, Runs: make([]Run, m.Courses)}
	}

	var progress sync.Mutex
	ended := 0
	hangs := make([]atomic.Pointer[Fault], len(bots))
	inParallel(ctx, len(bots)*m.Courses, func(job int) {
		bot, course := job%len(bots), job/len(bots)
		run := m.fly(ctx, bots[bot], course, flightOptions{fault: hangs[bot].Load()})
		if run.Fault != nil && run.Fault.kind == hung {
			hangs[bot].Store(run.Fault)
		}
		standings[bot].Runs[course] = run

		progress.Lock()
		defer progress.Unlock()
		if ended++; m.Progress != nil && ctx.Err() == nil {
			m.Progress(ended)
		}
	})
	inParallel(ctx, len(bots), func(bot int) {
		m.forfeit(ctx, &standings[bot])
		m.locateHang(ctx, &standings[bot])
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return Ranked(standings, m.Courses), nil
}

// inParallel does jobs in their order, one on each core, until they are done or the context ends.
func inParallel(ctx context.Context, jobs int, do func(job int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for job := int(next.Add(1)) - 1; job < jobs && ctx.Err() == nil; job = int(next.Add(1)) - 1 {
				do(job)
			}
		})
	}
	workers.Wait()
}

// Ranked returns the standings as they were after some courses: by score, then by fewer flaps.
func Ranked(standings []Standing, courses int) []Standing {
	ranked := make([]Standing, len(standings))
	for i, whole := range standings {
		ranked[i] = Standing{Bot: whole.Bot, Runs: whole.Runs[:courses]}
		for _, run := range ranked[i].Runs {
			ranked[i].Score += run.End.Score
			ranked[i].Flaps += run.End.Flaps
		}
	}
	compare := func(a, b Standing) int { return cmp.Or(b.Score-a.Score, a.Flaps-b.Flaps) }
	slices.SortFunc(ranked, func(a, b Standing) int { return cmp.Or(compare(a, b), compareNames(a.Bot, b.Bot)) })
	for i := range ranked {
		ranked[i].Rank = i + 1
		if i > 0 && compare(ranked[i-1], ranked[i]) == 0 {
			ranked[i].Rank = ranked[i-1].Rank
		}
	}
	return ranked
}
