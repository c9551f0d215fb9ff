package sim

// Course is the endless sequence of gaps that a seed gives. A copy continues independently.
type Course struct {
	bits uint64 // an xorshift generator's state, never 0
}

// NewCourse returns the course of a seed, before its first gap.
func NewCourse(seed uint32) Course {
	return Course{bits: scramble(uint64(seed))}
}

// NextGap returns the top of the next gap in px, uniform over the range that the rules allow.
func (c *Course) NextGap(r *Rules) int {
	c.bits ^= c.bits << 13
	c.bits ^= c.bits >> 7
	c.bits ^= c.bits << 17
	choices := uint64(r.FloorY - 2*r.GapMargin - r.GapHeight + 1)
	return r.GapMargin + int((c.bits>>32)*choices>>32)
}

// DailySeed returns the seed of a game's daily course. A day is counted in UTC from 1970-01-01,
// which is day 0.
func DailySeed(game Game, day int) uint32 {
	return uint32(scramble(uint64(game+1)<<32|uint64(uint32(day))) >> 32)
}

// scramble is one round of SplitMix64. Xorshift alone would give seeds 1 and 2 similar first gaps,
// and seed 0 no course at all.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
