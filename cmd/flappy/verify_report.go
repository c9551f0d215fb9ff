package main

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// runReport is what verify prints. docs/command.md describes the fields.
type runReport struct {
	Game   string         `json:"game"`
	Seed   uint32         `json:"seed"`
	Score  int            `json:"score"`
	Ticks  int            `json:"ticks"`
	Crash  string         `json:"crash"`
	Slowed bool           `json:"slowed"`
	Tuned  bool           `json:"tuned"`
	Tuning map[string]any `json:"tuning,omitempty"`
	Flaps  []int          `json:"flaps"`
	Gaps   []int          `json:"gaps"`
	Code   string         `json:"code"`
}

var crashNames = map[sim.Crash]string{sim.HitCeiling: "ceiling", sim.HitFloor: "floor", sim.HitPipe: "pipe"}

func reportOn(run replay.Verified) runReport {
	course, gaps := sim.NewCourse(run.Seed), make([]int, run.End.Score+1)
	for i := range gaps {
		gaps[i] = course.NextGap(&run.Rules)
	}
	return runReport{
		Game: run.Game.String(), Seed: run.Seed,
		Score: run.End.Score, Ticks: run.End.Tick, Crash: crashNames[run.End.Crash],
		Slowed: run.Slowed, Tuned: run.Tuned(), Tuning: changedRules(run.Run),
		Flaps: run.Flaps, Gaps: gaps, Code: run.Code,
	}
}

func changedRules(run replay.Run) map[string]any {
	changed, standard := map[string]any{}, run.Game.Rules()
	usual := standard.Numbers()
	for i, number := range run.Rules.Numbers() {
		if *number.Value != *usual[i].Value {
			changed[number.Name] = *number.Value
		}
	}
	if run.Rules.DeadlyCeiling != standard.DeadlyCeiling {
		changed["DeadlyCeiling"] = run.Rules.DeadlyCeiling
	}
	return changed
}

// String returns the report for a person. "(tuned)" or "(slowed)" goes on the score's own line, so that nobody
// takes it for an ordinary score.
func (r runReport) String() string {
	text := fmt.Sprintf("score  %d", r.Score)
	if r.Tuned {
		text += " (tuned)"
	}
	if r.Slowed {
		text += " (slowed)"
	}
	length := (time.Duration(r.Ticks) * time.Second / sim.TicksPerSecond).Round(time.Second / 10)
	text += fmt.Sprintf("\ngame   %s\nseed   %d\ntime   %v\nflaps  %d\ncrash  %s\n",
		r.Game, r.Seed, length, len(r.Flaps), r.Crash)
	for _, name := range slices.Sorted(maps.Keys(r.Tuning)) {
		text += fmt.Sprintf("tuned  %s = %v\n", name, r.Tuning[name])
	}
	return text
}
