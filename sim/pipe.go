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
func (s *State) NextPipe(r *Rules) Pipe {
	return s.pipe(r, s.Score, s.GapTop)
}

// AppendPipes appends the pipes that are at least partly on the field, from left to right.
func (s *State) AppendPipes(pipes []Pipe, r *Rules) []Pipe {
	course := s.behind
	for index := max(0, s.Score-pipesBehind(r)); s.capLeft(r, index) < px(r.FieldWidth); index++ {
		if pipe := s.pipe(r, index, course.NextGap(r)); pipe.UpperCap.Right > 0 {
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

func (s *State) pipe(r *Rules, index, gapTop int) Pipe {
	capLeft := s.capLeft(r, index)
	capRight := capLeft + px(r.CapWidth())
	left, right := capLeft+px(r.CapOverhang), capRight-px(r.CapOverhang)

	top, bottom, floor := px(gapTop), px(gapTop+r.GapHeight), px(r.FloorY)
	upperJoint, lowerJoint := max(top-px(r.CapHeight), 0), min(bottom+px(r.CapHeight), floor)
	return Pipe{
		Index:     index,
		UpperBody: Rect{left, 0, right, upperJoint},
		UpperCap:  Rect{capLeft, upperJoint, capRight, top},
		LowerCap:  Rect{capLeft, bottom, capRight, lowerJoint},
		LowerBody: Rect{left, lowerJoint, right, floor},
	}
}
