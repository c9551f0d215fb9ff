package sim

// Step advances s by one tick. Every run starts with a flap, so on tick 0 flap is taken as true.
// Once the run is over, Step changes nothing.
//
// In order: a flap sets the speed; gravity is added, up to the fastest fall; the flyer and the
// pipes move; the ceiling stops the flyer or ends the run; overlap with the floor or a pipe ends
// the run; and if the run goes on, a pipe scores when its cap's right edge reaches the hitbox's
// left.
func Step(r *Rules, s *State, flap bool) {
	if s.Over() {
		return
	}
	if flap || s.Tick == 0 {
		s.Speed = perTick(r.FlapSpeed)
		s.Flaps++
	}
	s.Speed = min(s.Speed+Length(r.Gravity), perTick(r.FastestFall)) // 1 px/s² is 1 unit/tick²
	s.Y += s.Speed
	s.Tick++

	if s.Y < 0 {
		if r.DeadlyCeiling {
			s.Crash = HitCeiling
			return
		}
		s.Y, s.Speed = 0, 0
	}

	// These are the rectangles that are drawn, so what a player sees is what collides.
	var pipe Pipe
	s.place(&pipe, r, s.Score, s.GapTop)
	box := s.Hitbox(r)
	switch {
	case box.Bottom > px(r.FloorY):
		s.Crash = HitFloor
	case pipe.Overlaps(box):
		s.Crash = HitPipe
	case pipe.UpperCap.Right <= box.Left:
		s.passPipe(r)
	}
}

func (s *State) passPipe(r *Rules) {
	s.Score++
	s.GapTop = s.ahead.NextGap(r)
	if s.Score > pipesBehind(r) {
		s.behind.NextGap(r)
	}
}
