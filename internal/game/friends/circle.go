package friends

import (
	"slices"
	"strings"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
)

// circle is what the device remembers of one course: the friends' runs on it, and the player's own. Other tabs
// may change that at any time, so read a circle afresh for each use and do not keep it.
type circle struct {
	met      replay.Flock    // each friend's best run, from all the links that were opened
	removed  []replay.Member // one run of each friend whom the player has removed
	shared   []replay.Member // the player's runs that are out in links, under the names used there, oldest first
	flown    []replay.Member // the player's best run at full speed, and their best slowed run
	recorded []replay.Member // the player's runs on this course that are in their records

	store     *save.Store
	elsewhere []save.KeptRun // the runs on other courses, which are stored again unchanged
}

// meet remembers the runs of a link, and reports whether it knows whose they are.
//
// A chat may cut a link so short that its only run loses its name. Unless the device has seen that run before,
// it is not remembered: the friend's next link would otherwise make them appear twice, once with no name.
func (c *circle) meet(link replay.Flock) (known bool) {
	for _, run := range link {
		if (c.isOwn(run) || c.flewFirst(run, link)) && !c.wasShared(run) { // they shared it from another device, and then moved their records here
			c.markOwn(run)
		}
	}
	if lone := link[0]; lone.NameLost {
		return c.isOwn(lone) || slices.ContainsFunc(c.met, func(friend replay.Member) bool { return friend.Code == lone.Code })
	}
	_ = c.met.Merge(c.withoutOwn(link)) // this fails only for runs on another course
	c.keepBests()
	c.save()
	return true
}

// addFlown remembers a run of the player's if it is their new best on this course.
func (c *circle) addFlown(run replay.Verified) {
	before := slices.Clone(c.flown)
	c.flown = append(c.flown, replay.Member{Verified: run})
	if c.keepBests(); !slices.EqualFunc(before, c.flown, func(a, b replay.Member) bool { return a.Code == b.Code }) {
		c.save()
	}
}

// keepBests leaves only the player's bests in flown. It also copies them there from the records, which drop a
// run as soon as the player beats it on any other course.
func (c *circle) keepBests() {
	var bests []replay.Member
	for _, slowed := range [...]bool{false, true} {
		if best := c.best(slowed); best != nil {
			bests = append(bests, replay.Member{Verified: best.Verified})
		}
	}
	c.flown = bests
}

// best returns the player's best slowed run on this course, or their best at full speed. It may be nil.
func (c *circle) best(slowed bool) (best *flight.Recording) {
	for _, run := range slices.Concat(c.recorded, c.flown, c.shared) {
		if run.Slowed == slowed && (best == nil || run.Beats(&best.Verified)) {
			best = c.own(run.Verified)
		}
	}
	return best
}

// share returns a run of the player's in the form that goes into a link. It also remembers the run, so as to
// recognise it when it comes back in a friend's link.
//
// If the player has changed their name or has none, the link notes which earlier runs this one replaces.
// Otherwise friends would see two players.
func (c *circle) share(run replay.Verified) replay.Member {
	own := replay.Member{Verified: run, Name: c.store.Settings.Name}
	for _, earlier := range c.shared {
		if earlier.Name != own.Name || own.Name == "" && earlier.Code != own.Code {
			own.Replace(&earlier)
		}
	}
	c.markOwn(replay.Member{Verified: run, Name: own.Name})
	return own
}

// markOwn remembers that a run in a link is the player's, such as one that they flew in another browser.
func (c *circle) markOwn(run replay.Member) {
	c.shared = slices.DeleteFunc(c.shared, func(other replay.Member) bool { return other.Code == run.Code && other.Name == run.Name })
	c.shared = append(c.shared[max(0, len(c.shared)+1-keptOwnRuns):], run)
	c.save()
}

// remove hides a friend on this course until [circle.restore], even if a later link has them too.
func (c *circle) remove(friend *flight.Recording) {
	if run := friend.Member(); !c.isRemoved(run) {
		c.removed = append(c.removed, run)
		c.save()
	}
}

// restore shows all friends again.
func (c *circle) restore() {
	c.removed = nil
	c.save()
}

// gather returns each friend's best run, or nil if there is nobody. The friends in the given flock come first,
// in their order, and the remembered ones follow. The flock may be nil.
//
// Runs that did not come in a link, such as a leaderboard's, are left out. If the flock has runs of the
// player's, only the best stays. It stands where the first of them stood, under the player's present name.
func (c *circle) gather(first *flight.Flock) *flight.Flock {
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
	_ = others.Merge(c.withoutOwn(c.met)) // this fails only for runs on another course

	runs := FlockOf(slices.DeleteFunc(others, c.isRemoved)).Runs
	if own != nil {
		runs = slices.Insert(runs, min(ownPlace, len(runs)), own)
	}
	if len(runs) == 0 {
		return nil
	}
	return flight.FlockOf(runs...)
}

func (c *circle) own(run replay.Verified) *flight.Recording {
	return &flight.Recording{Verified: run, Name: c.store.Settings.Name, Own: true}
}

func (c *circle) withoutOwn(link replay.Flock) replay.Flock {
	return slices.DeleteFunc(slices.Clone(link), c.isOwn)
}

// isOwn reports whether a run in a link is the player's. The name must match as well as the code, because
// everyone who taps once and falls makes the very same run.
func (c *circle) isOwn(run replay.Member) bool {
	hasOwnName := func(own replay.Member) bool {
		return own.Code == run.Code && run.Name != "" && names.Same(run.Name, c.store.Settings.Name)
	}
	return c.wasShared(run) || slices.ContainsFunc(slices.Concat(c.recorded, c.flown, c.shared), hasOwnName)
}

// flewFirst recognises a run of the player's whose name does not match. The run must be in their records, must
// not have come in an earlier link, and must be too long for a friend to have flown it by chance. If this link
// has the same run under two names, there is no telling which is the player.
func (c *circle) flewFirst(run replay.Member, link replay.Flock) bool {
	same := func(other replay.Member) bool { return other.Code == run.Code }
	twin := func(other replay.Member) bool { return same(other) && other.Name != run.Name }
	return run.End.Score > names.LuckyScore && slices.ContainsFunc(c.recorded, same) && !slices.ContainsFunc(c.met, same) && !slices.ContainsFunc(link, twin)
}

// wasShared reports whether the player has shared a run. The start of the name is enough, because a chat may
// have cut the link.
func (c *circle) wasShared(run replay.Member) bool {
	return slices.ContainsFunc(c.shared, func(own replay.Member) bool { return own.Code == run.Code && strings.HasPrefix(own.Name, run.Name) })
}

func (c *circle) isRemoved(run replay.Member) bool {
	return slices.ContainsFunc(c.removed, func(removed replay.Member) bool { return removed.SamePlayer(&run) })
}
