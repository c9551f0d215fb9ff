package sim

// Pipe is the four solid rectangles around one gap. The caps border the gap, and the bodies reach
// from them to the ceiling and the floor.
type Pipe struct {
	Index                                    int // the first pipe of a course is 0
	UpperBody, UpperCap, LowerCap, LowerBody Rect
}

// Overlaps reports whether box overlaps any part of the pipe.
func (p *Pipe) Overlaps(box Rect) bool {
	return box.Overlaps(p.UpperCap) || box.Overlaps(p.LowerCap) ||
		box.Overlaps(p.UpperBody) || box.Overlaps(p.LowerBody)
}

// NextPipe returns the first pipe that has not scored. It may still lie beyond the field.
func (s *State) NextPipe(r *Rules) (pipe Pipe) {
	s.place(&pipe, r, s.Score, s.GapTop)
	return pipe
}

// AppendPipes appends the pipes that are at least partly on the field, from left to right.
func (s *State) AppendPipes(pipes []Pipe, r *Rules) []Pipe {
	course := s.behind
	for index := max(0, s.Score-pipesBehind(r)); s.capLeft(r, index) < px(r.FieldWidth); index++ {
		var pipe Pipe
		if s.place(&pipe, r, index, course.NextGap(r)); pipe.UpperCap.Right > 0 {
			pipes = append(pipes, pipe)
		}
	}
	return pipes
}

// pipesBehind is the most pipes that can have scored and still be on the field.
func pipesBehind(r *Rules) int { return r.FlyerX/r.PipeSpacing + 1 }

func (s *State) capLeft(r *Rules, index int) Length {
	return px(r.FirstPipeX) + Length(index)*px(r.PipeSpacing) - s.Distance(r)
}

// place is the one source of a pipe's shape, for drawing and for collisions alike. It fills in a pipe
// rather than return one, because [Step] calls it on every tick and the copying would double its time.
func (s *State) place(pipe *Pipe, r *Rules, index, gapTop int) {
	capLeft := s.capLeft(r, index)
	capRight := capLeft + px(r.CapWidth())
	left, right := capLeft+px(r.CapOverhang), capRight-px(r.CapOverhang)

	top, bottom, floor := px(gapTop), px(gapTop+r.GapHeight), px(r.FloorY)
	upperJoint, lowerJoint := max(top-px(r.CapHeight), 0), min(bottom+px(r.CapHeight), floor)
	pipe.Index = index
	pipe.UpperBody = Rect{left, 0, right, upperJoint}
	pipe.UpperCap = Rect{capLeft, upperJoint, capRight, top}
	pipe.LowerCap = Rect{capLeft, bottom, capRight, lowerJoint}
	pipe.LowerBody = Rect{left, lowerJoint, right, floor}
}
