package app

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// addRaceBest adds a button that races the player's best in the game on show, if they have one. On today's
// daily course that is their best of the day.
func (m *menu) addRaceBest(group *ui.Control) {
	s, status := m.session, m.session.Current().Status()
	run, today := status.Flight.Run, s.Calendar.Today().Course
	game, daily := run.Game, run.Seed == sim.DailySeed(run.Game, today)
	bestCode := func() string {
		records := s.Store.Records(game, s.Speed())
		if daily {
			return records.DailyRun(today) // a race that goes on past midnight stays on its course
		}
		return records.BestRun
	}
	// Leaving a paused run enters it in the records. So if it has a point, there will be a best to race.
	pausedRunWillCount := status.Phase == activity.Paused && status.Counts() && status.Course.Standard() && status.Flight.Now.Score > 0
	if pausedRunWillCount || bestCode() != "" {
		group.AddButton("race-best", s.Say.Text("menu.race-best"), func() { m.raceBest(bestCode) })
	}
}

// raceBest asks for the code again after every event, because each speed has a best of its own, perhaps
// on another course. If the player changes to a speed that has no best yet, the rival stays as it was.
func (m *menu) raceBest(bestCode func() string) {
	s := m.session
	s.Current().Handle(activity.Close) // the run in progress may become that best
	var best *flight.Flock
	s.Race(func() *flight.Flock {
		if code := bestCode(); code != "" && (best == nil || code != best.Runs[0].Code) {
			s.WithOwnRun(code, func(own *flight.Recording) { best = flight.FlockOf(own) })
		}
		return best
	})
}
