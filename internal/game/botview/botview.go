// Package botview says what a bot is told of a run. The arena tells it, and the game draws it for the bot's author.
package botview

import "example.com/flappy/sim"

// TicksPerAnswer is how many ticks pass between two questions to a bot.
const TicksPerAnswer = 4

// Bird is what a bot is told: the values of [Fields], in px and px/s. Down is positive.
type Bird [6]float64

// Fields is the names by which a bot knows the numbers of a [Bird].
var Fields = [len(Bird{})]string{"y", "vy", "dx", "above", "below", "then"}

// Eyes works out the [Bird] of one run.
type Eyes struct {
	rules   *sim.Rules
	seed    uint32
	course  sim.Course
	gaps    int // how many the course has given
	lastGap int // the top of the last of those
}

// NewEyes returns the eyes for a run.
func NewEyes(rules *sim.Rules, seed uint32) *Eyes {
	return &Eyes{rules: rules, seed: seed, course: sim.NewCourse(seed)}
}

// See returns what a bot is told in a state of the run.
func (e *Eyes) See(s *sim.State) Bird {
	px := func(length sim.Length) float64 { return float64(length) / float64(sim.Px) }
	box, pipe := s.Hitbox(e.rules), s.NextPipe(e.rules)
	return Bird{
		px(box.Top),
		px(s.Speed * sim.TicksPerSecond),
		px(pipe.UpperCap.Left - box.Right),
		px(box.Top - pipe.UpperCap.Bottom),
		px(pipe.LowerCap.Top - box.Bottom),
		float64(e.gapTop(s.Score+1) - s.GapTop),
	}
}

// gapTop returns the top of a pipe's gap. A course only goes forward, so going back starts it again.
func (e *Eyes) gapTop(index int) int {
	if index < e.gaps-1 {
		e.course, e.gaps = sim.NewCourse(e.seed), 0
	}
	for ; e.gaps <= index; e.gaps++ {
		e.lastGap = e.course.NextGap(e.rules)
	}
	return e.lastGap
}
