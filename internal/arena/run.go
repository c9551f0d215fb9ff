package arena

import (
	"context"

	"example.com/flappy/internal/game/botview"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// Run is one bot's flight on one course.
type Run struct {
	Course int // from 0
	Seed   uint32
	Code   string
	// End is the state at the crash, or on reaching the highest score that counts. The replay goes on from
	// there until the flyer has fallen, which is never far enough for another pipe.
	End     sim.State
	Fault   *Fault   // from which on the flyer fell; nil if the bot answered every question
	Printed []string // safe for a terminal
	// Forfeited is true if the bot was not asked, because it had hung on an earlier course. Fault is that course's.
	Forfeited bool
}

// flightOptions are for the flights that are not a bot's ordinary ones.
type flightOptions struct {
	fault   *Fault // is known beforehand, so the bot is not started
	watched bool   // the bot's runner keeps reporting which line it is on
}

func (m *Match) fly(ctx context.Context, bot *Bot, course int, options flightOptions) Run {
	run := Run{Course: course, Seed: m.Seed + uint32(course), Fault: options.fault}
	record := replay.NewRun(m.Game, run.Seed)
	run.End = record.Start()
	flying := func() bool { return !run.End.Over() && run.End.Score < m.MaxScore }

	var talk *conversation
	if run.Fault == nil {
		talk, run.Fault = m.begin(ctx, bot, course, options.watched)
	}
	for eyes := botview.NewEyes(&record.Rules, run.Seed); flying(); {
		flap := false
		if run.Fault == nil && run.End.Tick%botview.TicksPerAnswer == 0 {
			flap, run.Fault = talk.ask(eyes.See(&run.End))
		}
		record.Record(&run.End, flap)
	}
	if talk != nil {
		run.Printed = talk.end()
	}
	run.Code, _ = replay.Encode(record) // a recorded run of at most MaxScore pipes always has a code
	return run
}

// forfeit takes away the runs after one in which a bot hung. Most were never flown, to spare everyone the wait,
// and the result must not depend on which had already begun.
func (m *Match) forfeit(ctx context.Context, standing *Standing) {
	if first := standing.firstHang(); first != nil {
		for course := first.Course + 1; course < len(standing.Runs); course++ {
			standing.Runs[course] = m.fly(ctx, standing.Bot, course, flightOptions{fault: first.Fault})
			standing.Runs[course].Forfeited = true
		}
	}
}

// locateHang finds the line on which a script first hung, by flying that course again under watch. To watch
// every run would double the time that Node takes to start.
func (m *Match) locateHang(ctx context.Context, standing *Standing) {
	first := standing.firstHang()
	if first == nil || standing.Bot.language == nil {
		return
	}
	brief := *m // the score no longer matters, so there is no need for as much patience
	brief.Limits.Wait /= 6
	if again := brief.fly(ctx, standing.Bot, first.Course, flightOptions{watched: true}); again.Fault != nil && again.Fault.kind == hung {
		first.Fault.Place = again.Fault.Place
	}
}
