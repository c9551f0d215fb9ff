package sim

// Crash is what ended a run.
type Crash uint8

// The ways in which a run ends. The zero value means that it goes on.
const (
	NoCrash Crash = iota
	HitCeiling
	HitFloor
	HitPipe
)

// State is a run between two ticks. It is a plain value: copy it to try a move, and compare it
// with ==.
type State struct {
	Tick   int    // ticks stepped so far, which is also the number of the next one
	Y      Length // the hitbox's top
	Speed  Length // per tick; negative is upward
	Score  int    // pipes passed
	Flaps  int
	GapTop int // in px, of the first pipe that has not scored
	Crash  Crash

	ahead  Course // gives the gaps after GapTop
	behind Course // gives the gaps from the oldest pipe that may still be on the field
}

// Start returns the state of a run before its first tick.
func Start(r *Rules, seed uint32) State {
	s := State{Y: px(r.FlyerY), ahead: NewCourse(seed), behind: NewCourse(seed)}
	s.GapTop = s.ahead.NextGap(r)
	return s
}

// Over reports whether the run has ended.
func (s *State) Over() bool { return s.Crash != NoCrash }

// Hitbox returns the rectangle with which the flyer collides.
func (s *State) Hitbox(r *Rules) Rect {
	return Rect{px(r.FlyerX), s.Y, px(r.FlyerX + r.FlyerWidth), s.Y + px(r.FlyerHeight)}
}

// Distance returns how far the pipes have moved since the start.
func (s *State) Distance(r *Rules) Length { return Length(s.Tick) * perTick(r.PipeSpeed) }
