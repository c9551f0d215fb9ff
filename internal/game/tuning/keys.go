package tuning

import (
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// framesPerSecond defines the frame in which keys count rates and durations, as is usual in such
// games. It has nothing to do with the screen.
const framesPerSecond = 60

// Key is one setting that can be tuned.
type Key struct {
	Name string
	Help string // its line in the docs, with its unit

	rule     string  // the name of the sim.Number that it sets, which also gives its range
	dial     dial    // or else which other value it sets
	scale    float64 // the value's units per unit of the key
	min, max float64 // for a dial
}

// dial is a setting that is not a numeric rule.
type dial int

const (
	pipeInterval dial = iota + 1
	deadlyCeiling
	frameMillis
	lockout
	countdown
	bobAmplitude
	bobPeriod
	tilt
	shake
	cloudCount
	cloudSpeed
	pencilStrokes
	parallax
)

const (
	perFrame        = framesPerSecond
	perFrameSquared = framesPerSecond * framesPerSecond
	frames          = 1.0 / framesPerSecond
)

// Keys is every setting, in the order in which they are applied and documented.
var Keys = [...]Key{
	{Name: "GRAVITY", Help: "pull on the flyer, px per frame²", rule: "Gravity", scale: perFrameSquared},
	{Name: "FLAP_VEL", Help: "speed that a flap sets, px per frame; negative is up", rule: "FlapSpeed", scale: perFrame},
	{Name: "TERMINAL_VEL", Help: "fastest fall, px per frame", rule: "FastestFall", scale: perFrame},
	{Name: "PIPE_SPEED", Help: "speed of the pipes, px per frame", rule: "PipeSpeed", scale: perFrame},
	{Name: "PIPE_SPACING", Help: "from pipe to pipe, px", rule: "PipeSpacing", scale: 1},
	{Name: "PIPE_INTERVAL", Help: "from pipe to pipe, frames; overrides the spacing", dial: pipeInterval, scale: frames, min: 10, max: 600},
	{Name: "FIRST_PIPE_X", Help: "left edge of the first pipe, px", rule: "FirstPipeX", scale: 1},
	{Name: "GAP_HEIGHT", Help: "height of a gap, px", rule: "GapHeight", scale: 1},
	{Name: "GAP_MARGIN", Help: "least room above and below a gap, px", rule: "GapMargin", scale: 1},
	{Name: "PIPE_WIDTH", Help: "width of a pipe's body, px", rule: "PipeWidth", scale: 1},
	{Name: "CAP_OVERHANG", Help: "overhang of a cap on each side, px", rule: "CapOverhang", scale: 1},
	{Name: "CAP_HEIGHT", Help: "height of a cap, px", rule: "CapHeight", scale: 1},
	{Name: "FLYER_X", Help: "left edge of the hitbox, px", rule: "FlyerX", scale: 1},
	{Name: "FLYER_Y", Help: "top of the hitbox at the start, px", rule: "FlyerY", scale: 1},
	{Name: "FLYER_WIDTH", Help: "width of the hitbox, px", rule: "FlyerWidth", scale: 1},
	{Name: "FLYER_HEIGHT", Help: "height of the hitbox, px", rule: "FlyerHeight", scale: 1},
	{Name: "FIELD_WIDTH", Help: "width of the field, px", rule: "FieldWidth", scale: 1},
	{Name: "FIELD_HEIGHT", Help: "height of the field, px", rule: "FieldHeight", scale: 1},
	{Name: "FLOOR_Y", Help: "top of the floor, px", rule: "FloorY", scale: 1},
	{Name: "DEADLY_CEILING", Help: "1 if the ceiling ends the run, 0 if it stops the climb", dial: deadlyCeiling, scale: 1, max: 1},
	{Name: "TICK_MS", Help: "real length of a frame, ms; 33.3 is half speed", dial: frameMillis, scale: 1, min: 1, max: 200},
	{Name: "LOCKOUT", Help: "presses are ignored after a crash, frames", dial: lockout, scale: frames, max: 300},
	{Name: "COUNTDOWN", Help: "countdown after a pause, frames", dial: countdown, scale: frames, min: 1, max: 300},
	{Name: "BOB_AMPLITUDE", Help: "drift of the idle flyer, px", dial: bobAmplitude, scale: 1, max: 100},
	{Name: "BOB_PERIOD", Help: "length of one bob, frames", dial: bobPeriod, scale: frames, min: 10, max: 600},
	{Name: "TILT", Help: "tilt of the flyer, times the usual", dial: tilt, scale: 1, max: 2},
	{Name: "SHAKE", Help: "jolt of a crash, px", dial: shake, scale: 1, max: 20},
	{Name: "CLOUD_COUNT", Help: "number of clouds", dial: cloudCount, scale: 1, max: 30},
	{Name: "CLOUD_SPEED", Help: "speed of the nearest clouds, px per frame", dial: cloudSpeed, scale: perFrame, max: 10},
	{Name: "PENCIL_STROKES", Help: "number of strokes in the ghost's sky", dial: pencilStrokes, scale: 1, max: 3000},
	{Name: "PARALLAX", Help: "speed of the birds' skyline, times the pipes'", dial: parallax, scale: 1, max: 1},
}

// Tuning is everything that the keys decide for one game.
type Tuning struct {
	Rules            sim.Rules
	Decor            scene.Decor
	FrameMillis      float64
	LockoutSeconds   float64
	CountdownSeconds float64
}

// Standard returns a game's tuning when no key is given.
func Standard(game sim.Game) Tuning {
	return Tuning{
		Rules: game.Rules(), Decor: scene.DefaultDecor(),
		FrameMillis: 1000.0 / framesPerSecond, LockoutSeconds: 0.6, CountdownSeconds: 1.5,
	}
}

// Pace returns how fast the game runs, where 1 is full speed. A frame of 16.7 ms, which is how people type
// 1/60 s, counts as exactly full speed.
func (t *Tuning) Pace() float64 {
	if pace := 1000.0 / framesPerSecond / t.FrameMillis; pace < 0.997 || pace > 1.003 {
		return pace
	}
	return 1
}
