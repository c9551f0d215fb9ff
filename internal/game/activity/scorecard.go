package activity

import (
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// Result is what is known of the player's run once it has ended.
type Result struct {
	Run       replay.Run // its Flaps last until the next run begins
	Score     int
	Reached   sim.State // where the player stopped flying, before an abandoned flyer fell to its crash
	Code      string
	NoCode    error // why Code is empty, or nil
	Standard  bool  // it counts for records
	NewRecord bool
}

// tunedBest is the best under rules that set no records. It lasts until the game closes.
type tunedBest struct {
	course Course
	score  int
}

// scorecard enters one run in the records. When the page is hidden it enters the unfinished run, in case the
// game is closed with no warning. If the player then flies on, the later entry replaces that one.
type scorecard struct {
	session *Session
	course  Course
	date    save.Date // on which the run began
	speed   int       // the slowest at which any tick was played, in percent

	best    *int // points into the records, so it also rises when another tab sets a best
	entered struct {
		done                     bool
		score, speed, bestBefore int
	}
}

func newScorecard(s *Session, course Course) scorecard {
	card := scorecard{session: s, course: course, date: s.Calendar.Today(), speed: s.speedOn(&course)}
	card.findBest()
	return card
}

func (c *scorecard) findBest() {
	s := c.session
	if c.course.Standard() {
		c.best = &s.Store.Records(c.course.Game, c.speed).Best
		return
	}
	for _, tuned := range s.tunedBests {
		if tuned.course == c.course {
			c.best = &tuned.score
			return
		}
	}
	tuned := &tunedBest{course: c.course}
	s.tunedBests, c.best = append(s.tunedBests, tuned), &tuned.score
}

// noteTick moves the run to a slower speed's records if the player has lowered the speed.
func (c *scorecard) noteTick() {
	if speed := c.session.speedOn(&c.course); speed < c.speed {
		c.speed = speed
		c.findBest()
	}
}

// bestBefore returns the best score without this run.
func (c *scorecard) bestBefore() int {
	if e := &c.entered; e.done && e.speed == c.speed && *c.best <= e.score {
		return e.bestBefore
	}
	return *c.best
}

// enter puts the run in the records as it would end with no further press, in place of any earlier entry of it.
func (c *scorecard) enter(live *flight.Live) Result {
	end, run := live.Landing()
	records, score := c.session.Store, end.Now.Score
	records.Reload()
	run.Slowed = c.speed < 100 || c.course.Pace() < 1
	result := Result{Run: run, Score: score, Reached: live.Now, Standard: c.course.Standard()}
	result.Code, result.NoCode = replay.Encode(run)
	if board := c.session.Board; board != nil {
		board.Enter(&result)
	}
	if !result.Standard {
		*c.best = max(*c.best, score)
		return result
	}

	e, bestBefore := &c.entered, c.bestBefore()
	daily := run.Seed == sim.DailySeed(run.Game, c.date.Course) // also when racing a friend's daily run
	if e.done {
		records.Uncount(run.Game, e.speed, save.Outcome{Score: e.score, Date: c.date, Daily: daily})
	}
	records.AddRun(run.Game, c.speed, save.Outcome{Score: score, Code: result.Code, Date: c.date, Daily: daily})
	e.done, e.score, e.speed, e.bestBefore = true, score, c.speed, bestBefore
	result.NewRecord = score > bestBefore
	return result
}
