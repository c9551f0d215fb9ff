package sim

// Rules are the constants of a run, in px, px/s and px/s². Start from [Game.Rules], and call
// [Rules.Validate] after a change: the rest of the package assumes valid rules.
type Rules struct {
	FieldWidth, FieldHeight int
	FloorY                  int

	FlyerX, FlyerY          int // the hitbox's top left corner at the start
	FlyerWidth, FlyerHeight int

	Gravity     int
	FlapSpeed   int // negative, which is upward
	FastestFall int

	PipeSpeed   int
	PipeSpacing int // from left edge to left edge
	FirstPipeX  int // the first cap's left edge at the start

	GapHeight int
	GapMargin int // the least room above and below a gap

	PipeWidth   int // of a pipe's body
	CapOverhang int // on each side of the body
	CapHeight   int

	DeadlyCeiling bool // if false, the ceiling only stops the climb
}

// CapWidth is the width in px of a pipe at its widest.
func (r *Rules) CapWidth() int { return r.PipeWidth + 2*r.CapOverhang }

// Number is one numeric field of a [Rules] value, with the range that it must lie in.
type Number struct {
	Name     string // the field's name
	Value    *int
	Min, Max int // inclusive
}

// Numbers lists the numeric fields of r. Replays store them in this order, so it never changes.
func (r *Rules) Numbers() [18]Number {
	return [...]Number{
		{"FieldWidth", &r.FieldWidth, 480, 1600},
		{"FieldHeight", &r.FieldHeight, 480, 1200},
		{"FloorY", &r.FloorY, 300, 1200},
		{"FlyerX", &r.FlyerX, 0, 360},
		{"FlyerY", &r.FlyerY, 0, 1200},
		{"FlyerWidth", &r.FlyerWidth, 8, 120},
		{"FlyerHeight", &r.FlyerHeight, 8, 120},
		{"Gravity", &r.Gravity, 36, 18000},
		{"FlapSpeed", &r.FlapSpeed, -1800, -30},
		{"FastestFall", &r.FastestFall, 30, 3600},
		{"PipeSpeed", &r.PipeSpeed, 6, 1200},
		{"PipeSpacing", &r.PipeSpacing, 60, 12000},
		{"FirstPipeX", &r.FirstPipeX, 100, 4000},
		{"GapHeight", &r.GapHeight, 20, 1000},
		{"GapMargin", &r.GapMargin, 0, 500},
		{"PipeWidth", &r.PipeWidth, 10, 300},
		{"CapOverhang", &r.CapOverhang, 0, 40},
		{"CapHeight", &r.CapHeight, 0, 120},
	}
}

// RuleError says why rules cannot be played.
type RuleError string

func (e RuleError) Error() string { return string(e) }

// The ways in which numbers that are each within their range can contradict each other.
const (
	ErrFloorBelowField RuleError = "the floor is below the field"
	ErrStartBelowFloor RuleError = "the flyer starts below the floor"
	ErrStartBeyondPipe RuleError = "the flyer starts beyond the first pipe's edge"
	ErrGapTooSmall     RuleError = "the flyer does not fit through the gap"
	ErrGapTooLarge     RuleError = "the gap and its margins do not fit above the floor"
	ErrPipesTooClose   RuleError = "the flyer does not fit between two pipes"
)

// Validate returns a [RuleError] if a number is outside its range or the numbers contradict each
// other. Valid rules may still be too hard to pass.
func (r *Rules) Validate() error {
	for _, n := range r.Numbers() {
		if *n.Value < n.Min || *n.Value > n.Max {
			return RuleError(n.Name + " is out of range")
		}
	}
	switch {
	case r.FloorY > r.FieldHeight:
		return ErrFloorBelowField
	case r.FlyerY+r.FlyerHeight > r.FloorY:
		return ErrStartBelowFloor
	case r.FlyerX+r.FlyerWidth > r.FirstPipeX:
		return ErrStartBeyondPipe
	case r.GapHeight <= r.FlyerHeight:
		return ErrGapTooSmall
	case r.GapHeight+2*r.GapMargin > r.FloorY:
		return ErrGapTooLarge
	case px(r.PipeSpacing) < px(r.CapWidth()+r.FlyerWidth)+perTick(r.PipeSpeed):
		// Step relies on this: the flyer is never within reach of two pipes.
		return ErrPipesTooClose
	}
	return nil
}
