package contest

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
)

// runs is what has become of the player's runs in the latest round.
type runs struct {
	counted  save.Run        // the best run that the server counts; it falls if the host strikes that run out
	unsent   save.Run        // the best run that the server has not answered yet
	improved bool            // the latest run was a new best
	refusal  *online.Refusal // why the server refused the last run that was sent, or nil
}

func (r *runs) best() save.Run {
	if r.unsent.Beats(r.counted) {
		return r.unsent
	}
	return r.counted
}

// seedOf returns a run's seed, which tells which round it belongs to. The game made the code itself, so
// decoding cannot fail.
func seedOf(run save.Run) uint32 {
	decoded, _ := replay.Decode(run.Code)
	return decoded.Seed
}

// covers reports whether one run makes it needless to send another: it is better, and of the same round. So
// the outbox keeps the best run of each round. One from an earlier round will arrive late, but the host may
// still count it.
func covers(one, other save.Run) bool { return one.Beats(other) && seedOf(one) == seedOf(other) }

// noteUnsent finds the outbox's best run of this round. That means decoding each run, which is too slow to do
// in every frame, so the result is kept.
func (c *Client) noteUnsent() {
	c.runs.unsent = save.Run{}
	for _, run := range c.Outbox {
		if run.Beats(c.runs.unsent) && seedOf(run) == c.schedule.id.seed {
			c.runs.unsent = run
		}
	}
}

// Enter implements [activity.Board]. A run that was left in flight counts as far as it got.
func (c *Client) Enter(result *activity.Result) {
	run := save.Run{Code: result.Code, Score: result.Reached.Score, Ticks: result.Reached.Tick}
	improved := run.Beats(c.runs.best())
	if !c.inRound() || run.Score == 0 && !improved {
		return
	}
	c.runs.improved, c.runs.refusal = c.runs.improved || improved, nil
	c.Enqueue(run, covers)
	c.send()
}

// send sends the runs in the outbox one at a time. The newest goes first, since its round may be about to
// close.
func (c *Client) send() {
	c.noteUnsent()
	if len(c.Outbox) == 0 {
		c.Post.Drop()
		return
	}
	run := c.Outbox[len(c.Outbox)-1]
	request := func() online.Request {
		return c.request("POST", "runs").With("replay", run.Code).With("ticks", run.Ticks)
	}
	online.Send(&c.Post, request, readReceipt, func(counted receipt, refusal *online.Refusal) {
		switch {
		case seedOf(run) != c.schedule.id.seed:
		case refusal.Is("late"), refusal.Is("no_round"), refusal.Is("wrong_course"): // no message: the news will say that the run is late, or the round over
		case refusal.Is("not_joined"), refusal.Is("player_removed"), refusal.Is("player_banned"): // no message: the news says why they are out, and stops once they are back in
		case refusal != nil:
			c.runs.refusal = refusal
		case counted.best == run.Score && run.Beats(c.runs.counted):
			c.runs.counted = run
			c.rememberRound()
		}
		c.Dequeue(run)
		c.news = nil // any news that waits is older than this answer
		c.poll()
		c.send()
	})
}
