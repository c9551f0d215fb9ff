package contest

import (
	"math"
	"slices"
	"strings"

	"example.com/flappy/internal/base/text"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/sim"
)

// remembered is the stored form of the round that the player is flying. With it, a page that is reloaded while
// the server is out of reach can go on with the round. The frames' clock restarts on a reload, so starts and
// ends are in seconds since 1970.
type remembered struct {
	contest, number, game, seed, finalists, score, ticks float64
	starts, ends                                         float64
}

func (r *remembered) fields() []*float64 {
	return []*float64{&r.contest, &r.number, &r.game, &r.seed, &r.finalists, &r.score, &r.ticks, &r.starts, &r.ends}
}

func (r *remembered) text() string {
	var parts []string
	for _, field := range r.fields() {
		parts = append(parts, text.Number(*field))
	}
	return strings.Join(parts, " ")
}

// parseRemembered reads a stored round. If the text is empty or damaged it returns the zero value, which is a
// round that ended long ago.
func parseRemembered(stored string) (r remembered) {
	parts := strings.Fields(stored)
	if len(parts) != len(r.fields()) {
		return remembered{}
	}
	for i, field := range r.fields() {
		number, ok := text.ParseNumber(parts[i])
		if !ok || number < 0 || number >= math.MaxInt64 {
			return remembered{}
		}
		*field = number
	}
	if games := sim.Games(); !slices.ContainsFunc(games[:], func(game sim.Game) bool { return float64(game) == r.game }) {
		return remembered{}
	}
	return r
}

// rememberRound stores the round while the player can fly in it, and erases it at any other time.
func (c *Client) rememberRound() {
	stored := ""
	if id := c.schedule.id; c.flies() && c.millis < c.schedule.ends {
		now, _ := c.session.Platform.Now()
		r := remembered{
			contest: float64(id.contest), number: float64(id.number), game: float64(id.game), seed: float64(id.seed),
			finalists: float64(c.view.round.finalists), score: float64(c.runs.counted.Score), ticks: float64(c.runs.counted.Ticks),
			starts: now + (c.schedule.starts-c.millis)/1000, ends: now + (c.schedule.ends-c.millis)/1000,
		}
		// The platform gives the time of day in whole seconds, so the times that are worked out here wobble by up
		// to a second from one answer to the next. That is not worth writing to storage again.
		if old := parseRemembered(c.Round); math.Abs(r.ends-old.ends) < 1.5 {
			r.starts, r.ends = old.starts, old.ends
		}
		stored = r.text()
	}
	if stored != c.Round {
		c.Change(func() { c.Round = stored })
	}
}

// recallRound makes up a view from the stored round, if it is still going on. The first real answer replaces
// it.
func (c *Client) recallRound() {
	r := parseRemembered(c.Round)
	now, _ := c.session.Platform.Now()
	if now >= r.ends {
		return
	}
	game := sim.Game(r.game)
	c.view = view{
		contest: int(r.contest), stage: "flying", nextGame: game.String(),
		round: roundView{
			number: int(r.number), finalists: int(r.finalists), game: game.String(), seed: uint32(r.seed),
			startsInMs: (r.starts - now) * 1000, endsInMs: (r.ends - now) * 1000,
		},
		you: you{name: c.Name, status: "playing", flies: true},
	}
	c.schedule.learn(&c.view, c.millis)
	c.schedule.recalled = true
	c.runs.counted = save.Run{Score: int(r.score), Ticks: int(r.ticks)}
	c.noteUnsent()
}
