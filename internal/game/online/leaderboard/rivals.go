package leaderboard

import (
	"slices"
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/online"
)

// rivals is the entries of a board that the player races or watches. Each run's Player is its entry's ID.
type rivals struct {
	line  online.Line
	flock *flight.Flock // nil if there are none
}

// fetchRuns fetches runs one after another, adds them to found, and then calls done. Runs that are no longer
// on the server are left out.
func (c *Client) fetchRuns(ids []string, found map[string]storedRun, done func(map[string]storedRun)) {
	if len(ids) == 0 {
		done(found)
		return
	}
	request := func() online.Request {
		return online.Request{Method: "GET", Path: "api/v1/runs/" + ids[0], Token: c.Key}
	}
	online.Send(&c.rivals.line, request, readStoredRun, func(run storedRun, refusal *online.Refusal) {
		if refusal == nil {
			found[ids[0]] = run
		}
		c.fetchRuns(ids[1:], found, done)
	})
}

// withFlock fetches the replays of entries, and calls use with those that are on the same course as the last
// entry's. If the player has closed the dialog by then, it does nothing.
func (c *Client) withFlock(entries []entry, use func(activity.Lookup)) {
	s, dialog := c.session, c.session.Dialog
	var ids []string
	for _, entry := range slices.Backward(entries) {
		ids = append(ids, strconv.FormatInt(entry.id, 10))
	}
	c.fetchRuns(ids, map[string]storedRun{}, func(found map[string]storedRun) {
		var runs []*flight.Recording
		for _, id := range ids {
			if run, err := flight.Open(found[id].replay, found[id].name); err == nil && (runs == nil || run.Seed == runs[0].Seed) {
				run.Player = id
				runs = append(runs, run)
			}
		}
		switch {
		case dialog != s.Dialog:
		case runs == nil:
			s.Complain(s.Say.Text("refusal.removed"))
		default:
			c.rivals.flock = flight.FlockOf(runs...)
			use(func() *flight.Flock { return c.rivals.flock })
			c.refresh()
		}
	})
}

// checkRivals fetches the rivals on the screen again, in case the host has renamed or removed one.
func (c *Client) checkRivals() {
	var ids []string
	for _, run := range c.session.Current().Status().Flock.All() {
		if run.Player != "" {
			ids = append(ids, run.Player)
		}
	}
	if ids == nil || c.rivals.line.Busy() {
		return
	}
	c.fetchRuns(ids, map[string]storedRun{}, func(found map[string]storedRun) {
		var now *flight.Flock
		for _, run := range c.rivals.flock.All() {
			if stored, there := found[run.Player]; there {
				renamed := *run
				renamed.Name = stored.name
				now = now.With(&renamed)
			}
		}
		if !now.Equal(c.rivals.flock) {
			c.rivals.flock = now
		}
	})
}
