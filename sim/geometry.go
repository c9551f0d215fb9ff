package sim

// Length is a distance in units of 1/14,400 px. In this unit, whole px, px/s and px/s² are all
// exact integers per tick.
type Length int64

// Px is one pixel of the field.
const Px Length = TicksPerSecond * TicksPerSecond

// px converts whole pixels.
func px(pixels int) Length { return Length(pixels) * Px }

// perTick converts a speed in px/s to the distance that it covers in one tick.
func perTick(pxPerSecond int) Length { return Length(pxPerSecond) * (Px / TicksPerSecond) }

// Rect is a rectangle on the field.
type Rect struct {
	Left, Top, Right, Bottom Length
}

// Overlaps reports whether r and other share any area. Edges that only touch do not overlap, and
// neither does a rectangle that has no area, such as a cap of height 0.
func (r Rect) Overlaps(other Rect) bool {
	return max(r.Left, other.Left) < min(r.Right, other.Right) &&
		max(r.Top, other.Top) < min(r.Bottom, other.Bottom)
}
