package app

import "example.com/flappy/sim"

// maxCatchUpSeconds is the most play that one frame makes up for. After a longer stall the game
// runs late rather than crash the player unseen.
const maxCatchUpSeconds = 5.0 / 60

// clock turns the times of frames into ticks of a fixed length.
type clock struct {
	lastMillis float64
	running    bool
	owed       float64 // ticks that are due; after a frame, the fraction of one by which to interpolate
}

// secondsUntil returns the time since the last frame.
func (c *clock) secondsUntil(millis float64) float64 {
	elapsed := (millis - c.lastMillis) / 1000
	wasRunning := c.running
	c.lastMillis, c.running = millis, true
	if wasRunning && elapsed > 0 {
		return elapsed
	}
	return 0
}

// stop makes the next frame count no time, however late it comes.
func (c *clock) stop() { c.running = false }

// ticksIn returns how many ticks are due after some more seconds of play.
func (c *clock) ticksIn(seconds float64) int {
	c.owed += seconds * sim.TicksPerSecond
	ticks := int(c.owed)
	c.owed -= float64(ticks)
	return ticks
}
