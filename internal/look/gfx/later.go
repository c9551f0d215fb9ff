package gfx

// later is the drawing that a sheet has put off.
type later struct {
	parts []func(Pen)
	room  *Sheet // for the part that was last described
}

// Later puts off some drawing on the newest image until a platform first needs that image. Art that a
// game's first frame does not show then costs its start next to nothing.
//
// The pen is in device pixels from the image's top left. Draw may be called at any time until the
// sheet is reset, and more than once, so it must change nothing and always draw the same.
func (s *Sheet) Later(draw func(Pen)) {
	s.emit(OpLater, int32(len(s.later.parts)))
	s.later.parts = append(s.later.parts, draw)
}

// Describe returns the instructions that an [OpLater] stands for, which are valid until the next
// call. It returns nil for a number past the last.
func (s *Sheet) Describe(part int32) []int32 {
	l := &s.later
	if int(part) >= len(l.parts) {
		return nil
	}
	if l.room == nil {
		l.room = &Sheet{words: []int32{}}
	}
	l.room.Reset()
	l.parts[part](l.room.pen())
	return l.room.words
}
