package scene

import "example.com/flappy/sim"

// Mode is what the game is doing.
type Mode uint8

// The modes.
const (
	Idle     Mode = iota // before the first press
	Playing              // the simulation runs
	Paused               // also while counting down to resume
	GameOver             // from the crash on
)

func (m Mode) String() string { return [...]string{"idle", "playing", "paused", "gameover"}[m] }

// LongAgo is the age of something that has not happened.
const LongAgo = 1e6

// Frame is what one picture shows.
type Frame struct {
	Mode   Mode
	Time   float64 // for decoration; it stands still while paused
	Scroll float64 // how far the ground has moved; it keeps pace with the pipes, and also runs while idle
	Margin float64 // how far the window reaches beyond each side of the field: [View.Margin]

	Journey Journey
	Flag    Flag

	PipeRoom []sim.Pipe // in which Pipes are worked out with no allocation; no theme reads it

	Pipes     []Pipe
	Flyer     Flyer
	Followed  Badge   // whose run the flyer is, when a flock is watched, and then Named; else zero
	Rivals    []Rival // the other runs of a flock, at most [MaxRivals]; an earlier one's name has priority
	Exhibited bool    // nobody is playing, so no rival need be faint or keep its name out of the way
	Title     Box     // of an exhibit: the top left corner, which its page covers
	Party     *Party  // nil unless several play together
	Goal      int     // the pipe that is practised, counted from 1, or 0 for none
	Hitboxes  bool    // outline what collides

	Score, Best int
	SinceScore  float64

	Caption     string  // a line on what kind of run this is, often empty; shown in every mode
	Prompt      string  // a line on what to press or whose replay is starting, often empty; shown in every mode
	Banner      string  // a headline for a moment in mid-run, shown for about 1.5 s
	SinceBanner float64 // how long ago that moment was
	Countdown   float64 // while resuming, falls from 3 to 0; show it rounded up
	Plain       bool    // a paused replay or a poster: show the flight with nothing over it
	Result      Result  // for GameOver
}

// Result is the panel that follows a crash.
type Result struct {
	Headline  string
	Note      string // a line such as "3 MORE FOR SILVER"
	Celebrate bool   // a new record, or a race won
	NoMedals  bool   // the panel has no medal and no meter, as in a contest
	Hidden    bool   // there is no panel, as in practice
}

// Flyer is a ghost or a bird.
type Flyer struct {
	Box        Box     // the hitbox; after a crash it stays where it hit, and a rival's scrolls away
	Speed      float64 // px/s; negative is upward
	SinceFlap  float64
	FlapY      float64 // the top of the hitbox at the last flap, for effects that stay behind
	Crash      sim.Crash
	SinceCrash float64 // 0 on the frame of the crash, when the flyer must be seen touching what it hit
}

// MaxRivals is the most runs that fly beside the flyer.
const MaxRivals = 200

// Badge tells one run of a flock from the others.
type Badge struct {
	Name  string // in any script
	Color int    // the run's place in its flock, from 0; themes have [FlockColors] and then repeat them
	Named bool   // show the name; in a crowd, only the leaders do
}

// FlockColors is how many runs of a flock have a colour of their own.
const FlockColors = 12

// Rival is a run that flies behind the flyer. Once it has crashed its box scrolls away with the
// pipes, and it is drawn as a marker.
type Rival struct {
	Flyer
	Badge
}

// Pipe is a [sim.Pipe] between two ticks.
type Pipe struct {
	Index                                    int
	UpperBody, UpperCap, LowerCap, LowerBody Box
}

// Box is a rectangle on the field.
type Box struct {
	X, Y, W, H float64
}

// Center returns the middle of the box.
func (b Box) Center() (x, y float64) { return b.X + b.W/2, b.Y + b.H/2 }

// Pixels converts a length of the simulation.
func Pixels(length sim.Length) float64 { return float64(length) / float64(sim.Px) }

// BoxOf converts a rectangle of the simulation and moves it right by shift.
func BoxOf(r sim.Rect, shift float64) Box {
	return Box{Pixels(r.Left) + shift, Pixels(r.Top), Pixels(r.Right - r.Left), Pixels(r.Bottom - r.Top)}
}

// PipeOf converts a pipe of the simulation and moves it right by shift.
func PipeOf(p *sim.Pipe, shift float64) Pipe {
	return Pipe{p.Index, BoxOf(p.UpperBody, shift), BoxOf(p.UpperCap, shift), BoxOf(p.LowerCap, shift), BoxOf(p.LowerBody, shift)}
}
