package activity

import "example.com/flappy/internal/game/flight"

// Stopwatch measures the time between frames.
type Stopwatch struct {
	lastMillis float64
	running    bool
}

// Lap returns the seconds since the last frame.
func (s *Stopwatch) Lap(millis float64) (seconds float64) {
	if s.running && millis > s.lastMillis {
		seconds = (millis - s.lastMillis) / 1000
	}
	s.lastMillis, s.running = millis, true
	return seconds
}

// Stop makes the next frame count no time, however late it comes.
func (s *Stopwatch) Stop() { s.running = false }

// Steady limits the time between two frames, so that an animation does not jump ahead after a stall.
func Steady(seconds float64) float64 { return min(seconds, flight.LongestFrameMillis/1000.0) }
