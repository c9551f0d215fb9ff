package gfx

const (
	// maxPatches bounds the separate areas repainted, each of which repeats the commands under it.
	maxPatches = 24
	// patchCost is about how many pixels a host could copy in the time that one more patch takes.
	patchCost = 4000
	// worthHiding is how many pixels an opaque image must cover for it to pay to cut a patch around it.
	worthHiding = 10 * patchCost
	// lookAhead is how many commands can leave a frame together and be recognised as just that.
	lookAhead = 48
)

// Repainter cuts each frame down to what differs from the one before, for a host whose canvas keeps
// its pixels. Most of a frame is a backdrop that does not move. The zero value is ready to use.
type Repainter struct {
	last, changes List
	patches       [maxPatches]Rect
	patchCount    int
	opaque        uint64 // a bit for each image
}

// Use announces new images, which makes the next frame be painted whole.
func (r *Repainter) Use(sheet *Sheet) {
	r.last.Reset(0, 0)
	r.opaque = sheet.opaque
}

// Changes returns commands that turn the last frame into this one, which must cover its window.
func (r *Repainter) Changes(frame *List) []Command {
	r.patchCount = 0
	if r.last.window == frame.window {
		r.compare(r.last.Commands(), frame.Commands())
	} else {
		r.patch(frame.window)
	}
	r.last.window, r.last.count = frame.window, copy(r.last.commands[:], frame.Commands())

	r.changes.Reset(frame.window.W, frame.window.H)
	for _, patch := range r.patches[:r.patchCount] {
		r.repaint(frame.Commands(), patch)
	}
	if r.changes.count == MaxCommands {
		return frame.Commands()
	}
	return r.changes.Commands()
}

// repaint adds the commands that show in an area. It leaves out what a large opaque image hides.
func (r *Repainter) repaint(commands []Command, area Rect) {
	if area.Empty() {
		return
	}
	for i := len(commands) - 1; i > 0 && area.W*area.H >= worthHiding; i-- {
		c := &commands[i]
		if c.Op != DrawCopy || c.Color&0xff != 0xff || r.opaque>>c.Image&1 == 0 {
			continue
		}
		if hidden := c.Bounds.Intersect(area); !hidden.Empty() && hidden.W*hidden.H >= worthHiding {
			below := commands[:i]
			r.repaint(below, Between(area.X, area.Y, area.Right(), hidden.Y))
			r.repaint(below, Between(area.X, hidden.Y, hidden.X, hidden.Bottom()))
			r.repaint(below, Between(hidden.Right(), hidden.Y, area.Right(), hidden.Bottom()))
			r.repaint(below, Between(area.X, hidden.Bottom(), area.Right(), area.Bottom()))
			commands = commands[i:]
			break
		}
	}
	r.changes.clip = area
	for i := range commands {
		if commands[i].Bounds.overlaps(area) {
			r.changes.add(&commands[i])
		}
	}
}

// compare patches every command that is not in both frames, in the same order.
func (r *Repainter) compare(before, after []Command) {
	for i := range after {
		skipped := indexOf(&after[i], before[:min(len(before), lookAhead)])
		if skipped < 0 {
			r.patch(after[i].Bounds)
			continue
		}
		for j := range skipped {
			r.patch(before[j].Bounds)
		}
		before = before[skipped+1:]
	}
	for i := range before {
		r.patch(before[i].Bounds)
	}
}

func indexOf(c *Command, commands []Command) int {
	for i := range commands {
		if commands[i].Bounds.X == c.Bounds.X && commands[i] == *c {
			return i
		}
	}
	return -1
}

// patch marks an area for repainting, joined with any other where that is cheaper than both.
func (r *Repainter) patch(area Rect) {
	for i := 0; i < r.patchCount; i++ {
		other := r.patches[i]
		both := Between(min(area.X, other.X), min(area.Y, other.Y), max(area.Right(), other.Right()), max(area.Bottom(), other.Bottom()))
		if both.W*both.H <= area.W*area.H+other.W*other.H+patchCost || i == maxPatches-1 {
			r.patchCount--
			r.patches[i], area = r.patches[r.patchCount], both
			i = -1 // the larger area may now reach ones that it did not
		}
	}
	r.patches[r.patchCount] = area
	r.patchCount++
}
