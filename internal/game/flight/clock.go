package flight

import "example.com/flappy/sim"

// LongestFrameMillis is the most time that one frame makes up for. Dropped frames change nothing,
// but after a longer stall the game runs late rather than crash the player unseen.
const LongestFrameMillis = 250

// longestTapMillis is the same for a press. One that was made in a stall shows that the player flew
// on by rhythm, and no rhythm is slower than this.
const longestTapMillis = 1000

// Clock turns the platform's milliseconds into a position in a run, in ticks. It measures from its start
// and does not add up frames, so a moment has the same position at any frame rate.
type Clock struct {
	startMillis, startTicks float64
	ticksPerMilli           float64
	latestMillis            float64
}

// Start sets the clock to a position at a time. A pace of 1 is full speed.
func (c *Clock) Start(millis, position, pace float64) {
	*c = Clock{millis, position, pace * sim.TicksPerSecond / 1000, millis}
}

// Position returns where the latest frame or press has brought the run.
func (c *Clock) Position() float64 { return c.at(c.latestMillis) }

// Frame moves the clock to the time of a frame.
func (c *Clock) Frame(millis float64) {
	if millis < c.latestMillis-longestTapMillis { // the platform's clock was set back
		c.startMillis, c.startTicks, c.latestMillis = millis, c.Position(), millis
	}
	c.reach(millis, LongestFrameMillis)
}

// Tap returns the tick in which a press was made.
func (c *Clock) Tap(millis float64) int {
	c.reach(millis, longestTapMillis)
	return int(max(0, c.at(millis)))
}

func (c *Clock) reach(millis, longest float64) {
	if gap := millis - c.latestMillis; gap > 0 {
		c.startMillis += max(0, gap-longest)
		c.latestMillis = millis
	}
}

func (c *Clock) at(millis float64) float64 {
	const rounding = 1e-6 // 25 ms is 3 ticks, and not 2.999…
	return c.startTicks + (millis-c.startMillis)*c.ticksPerMilli + rounding
}
