// Package friends remembers the runs that came in links. A chat forks, so no one link need have
// everybody: the device puts together all that it has seen of a course.
package friends

import (
	"slices"
	"strings"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
)

// Circle is what is remembered of one course. It is read for one use, since other tabs change it too.
type Circle struct {
	met      replay.Flock    // the best of each friend in any link
	removed  []replay.Member // a run of each friend who is not to be shown
	shared   []replay.Member // the player's, oldest first, each under the name that it may come back with
	flown    []replay.Member // the player's best: one at full speed, and one slowed
	recorded []replay.Member // the player's that the records hold

	store     *save.Store
	elsewhere []save.KeptRun // on other courses
}

// Meet remembers the runs of a link, and reports whether it knows whose they are. It may not if a cut
// has left a run without its name, and that would be a stranger beside its player's next.
func (c *Circle) Meet(link replay.Flock) (known bool) {
	for _, run := range link {
		if (c.isOwn(run) || c.flewFirst(run, link)) && !c.wasShared(run) { // their records have taken it to another device
			c.MarkOwn(run)
		}
	}
	if lone := link[0]; lone.NameLost {
		return c.isOwn(lone) || slices.ContainsFunc(c.met, func(friend replay.Member) bool { return friend.Code == lone.Code })
	}
	_ = c.met.Merge(c.withoutOwn(link)) // it is on this course
	c.keepBests()
	c.save()
	return true
}

// Flew remembers a run of the player's if it is their best here, at full speed or else slowed.
func (c *Circle) Flew(run replay.Verified) {
	before := slices.Clone(c.flown)
	c.flown = append(c.flown, replay.Member{Verified: run})
	if c.keepBests(); !slices.EqualFunc(before, c.flown, func(a, b replay.Member) bool { return a.Code == b.Code }) {
		c.save()
	}
}

// keepBests copies the player's bests, since the records let go of a run once it is beaten on any course.
func (c *Circle) keepBests() {
	var bests []replay.Member
	for _, slowed := range [...]bool{false, true} {
		if best := c.Best(slowed); best != nil {
			bests = append(bests, replay.Member{Verified: best.Verified})
		}
	}
	c.flown = bests
}

// Best returns the player's best here among the runs that were slowed, or among the others. It may be nil.
func (c *Circle) Best(slowed bool) (best *flight.Recording) {
	for _, run := range slices.Concat(c.recorded, c.flown, c.shared) {
		if run.Slowed == slowed && (best == nil || run.Beats(&best.Verified)) {
			best = c.own(run.Verified)
		}
	}
	return best
}

// Share returns a run of the player's as a link is to hold it, and remembers that, so that the run is
// known when a link brings it back. It replaces what friends would not know by its name for the same player's.
func (c *Circle) Share(run replay.Verified) replay.Member {
	own := replay.Member{Verified: run, Name: c.store.Settings.Name}
	for _, earlier := range c.shared {
		if earlier.Name != own.Name || own.Name == "" && earlier.Code != own.Code {
			own.Replace(&earlier)
		}
	}
	c.MarkOwn(replay.Member{Verified: run, Name: own.Name})
	return own
}

// MarkOwn remembers that a run in a link is the player's, such as one that they flew in another browser.
func (c *Circle) MarkOwn(run replay.Member) {
	c.shared = slices.DeleteFunc(c.shared, func(other replay.Member) bool { return other.Code == run.Code && other.Name == run.Name })
	c.shared = append(c.shared[max(0, len(c.shared)+1-keptOwnRuns):], run)
	c.save()
}

// Remove hides a friend, whatever link they come in, until [Circle.Restore].
func (c *Circle) Remove(friend *flight.Recording) {
	if run := friend.Member(); !c.isRemoved(run) {
		c.removed = append(c.removed, run)
		c.save()
	}
}

// Removed returns how many friends are hidden.
func (c *Circle) Removed() int { return len(c.removed) }

// Restore shows all friends again.
func (c *Circle) Restore() {
	c.removed = nil
	c.save()
}

// Gather returns the best run of each friend in a flock, which may be nil, in its order, and then of those
// who are remembered. Only runs that came in links are friends'. If the flock has runs of the player's, the
// best has the place of the first, and the player's present name. It returns nil if nobody is left.
func (c *Circle) Gather(first *flight.Flock) *flight.Flock {
	var others replay.Flock
	var own *flight.Recording
	ownPlace := 0
	for _, run := range first.All() {
		switch {
		case !run.Own && !run.Linked:
		case !run.Own && !c.isOwn(run.Member()):
			others = append(others, run.Member())
		case own == nil:
			own, ownPlace = c.own(run.Verified), len(others)
		case run.Beats(&own.Verified):
			own = c.own(run.Verified)
		}
	}
	_ = others.Merge(c.withoutOwn(c.met)) // they are on this course

	runs := FlockOf(slices.DeleteFunc(others, c.isRemoved)).Runs
	if own != nil {
		runs = slices.Insert(runs, min(ownPlace, len(runs)), own)
	}
	if len(runs) == 0 {
		return nil
	}
	return flight.FlockOf(runs...)
}

// FlockOf returns the runs of a link, ready to fly.
func FlockOf(link replay.Flock) *flight.Flock {
	flock := &flight.Flock{}
	for _, run := range link {
		flock.Runs = append(flock.Runs, &flight.Recording{Verified: run.Verified, Name: run.Name, Replaces: run.Replaces, Linked: true})
	}
	return flock
}

func (c *Circle) own(run replay.Verified) *flight.Recording {
	return &flight.Recording{Verified: run, Name: c.store.Settings.Name, Own: true}
}

func (c *Circle) withoutOwn(link replay.Flock) replay.Flock {
	return slices.DeleteFunc(slices.Clone(link), c.isOwn)
}

// isOwn needs the name as well as the code, since all who tap once and fall make the same run.
func (c *Circle) isOwn(run replay.Member) bool {
	hasOwnName := func(own replay.Member) bool {
		return own.Code == run.Code && run.Name != "" && names.Same(run.Name, c.store.Settings.Name)
	}
	return c.wasShared(run) || slices.ContainsFunc(slices.Concat(c.recorded, c.flown, c.shared), hasOwnName)
}

// flewFirst reports whether the player had flown a run before any link brought it, and it is too long
// for a friend to have flown the very same. A link that has it under two names says otherwise.
func (c *Circle) flewFirst(run replay.Member, link replay.Flock) bool {
	same := func(other replay.Member) bool { return other.Code == run.Code }
	twin := func(other replay.Member) bool { return same(other) && other.Name != run.Name }
	return run.End.Score > names.LuckyScore && slices.ContainsFunc(c.recorded, same) && !slices.ContainsFunc(c.met, same) && !slices.ContainsFunc(link, twin)
}

// wasShared allows for a link that was cut, and has only the start of the name.
func (c *Circle) wasShared(run replay.Member) bool {
	return slices.ContainsFunc(c.shared, func(own replay.Member) bool { return own.Code == run.Code && strings.HasPrefix(own.Name, run.Name) })
}

func (c *Circle) isRemoved(run replay.Member) bool {
	return slices.ContainsFunc(c.removed, func(removed replay.Member) bool { return removed.SamePlayer(&run) })
}
