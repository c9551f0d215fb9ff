package replay

import (
	"slices"
	"strings"

	"example.com/flappy/internal/base/names"
)

// The limits of a flock.
const (
	MaxLinkRuns  = 12   // that [Flock.Fit] leaves in a link
	MaxLinkBytes = 1999 // of a link that [Flock.Fit] leaves, so that chat programs pass it whole
	MaxTextRuns  = 200  // that [ReadFlocks] keeps: the best. It also stops after playing MaxLinkRuns times [MaxTicks]

	maxMarks = 8 // in [Member.Replaces]
)

// The errors that only flocks have.
const (
	ErrOtherCourse Error = "the run is on another course, or under other rules"
	ErrLinkCut     Error = "a link is cut short: copy all of it again"
	ErrTooMany     Error = "there are too many runs here: give at most 200, and 72 hours of play"
)

// Member is a run in a flock.
type Member struct {
	Verified
	// Name is "" if there is none. It is only a claim, since anyone can write any name in a link. One
	// that this package read is a line of at most 20 characters.
	Name string
	// Replaces stands for earlier runs that this one takes the place of. See [Member.Replace].
	Replaces string
	// NameLost says that the run's link was cut where its name would be, so nobody knows whose it is.
	// [ReadFlocks] keeps such a run only if its course has no other.
	NameLost bool
}

// Flock is runs on one course, under the same rules, with one run for each player.
type Flock []Member

// SameCourse reports whether two runs have the same game, rules and seed, and so can race.
func (r *Run) SameCourse(other *Run) bool {
	return r.Game == other.Game && r.Seed == other.Seed && r.Rules == other.Rules
}

// Beats reports whether a run scores more than another, or as much and flies further.
func (v *Verified) Beats(other *Verified) bool {
	return v.End.Score > other.End.Score || v.End.Score == other.End.Score && v.End.Tick > other.End.Tick
}

// SamePlayer reports whether two runs have the same name, in any letter case or encoding. If neither
// has a name, it reports whether they are the same run.
func (m *Member) SamePlayer(other *Member) bool {
	if m.Name == "" && other.Name == "" {
		return m.Code == other.Code
	}
	return names.Same(m.Name, other.Name)
}

// Replace notes that a run takes the place of an earlier one of its player, who had another name then,
// or none. Only the latest eight are noted.
func (m *Member) Replace(earlier *Member) {
	if !m.replaces(earlier) {
		marks := append(m.marks(), earlier.mark())
		m.Replaces = strings.Join(marks[max(0, len(marks)-maxMarks):], "-")
	}
}

// sparing returns the member as one that does not replace a run. Another player may have flown the very
// same, as do all who tap once and fall.
func (m Member) sparing(run *Member) Member {
	m.Replaces = strings.Join(slices.DeleteFunc(m.marks(), func(mark string) bool { return mark == run.mark() }), "-")
	return m
}

func (m *Member) marks() []string {
	return strings.FieldsFunc(m.Replaces, func(char rune) bool { return char == '-' })
}

// mark stands for a run under a name, and does not give the name away.
func (m *Member) mark() string { return checksum(m.Code + m.Name) }

func (m *Member) replaces(earlier *Member) bool {
	return m.Replaces != "" && strings.Contains(m.Replaces, earlier.mark())
}

// Add puts a run at the end of the flock, with its name tidied and cut to 20 characters. If its player
// is there already, the better of the two runs keeps that place. It also takes the place of any that it
// replaces. The only error is [ErrOtherCourse].
func (f *Flock) Add(run Member) error {
	if len(*f) > 0 && !run.SameCourse(&(*f)[0].Run) {
		return ErrOtherCourse
	}
	run.Name = names.Fit(run.Name)
	for i := range *f {
		if known := &(*f)[i]; known.replaces(&run) && !run.replaces(known) {
			return nil
		}
	}
	for i := range *f {
		if known := &(*f)[i]; known.SamePlayer(&run) && !run.replaces(known) && !run.Beats(&known.Verified) {
			if len(run.Replaces) > len(known.Replaces) {
				known.Replaces = run.Replaces
			}
			known.NameLost = known.NameLost && run.NameLost
			run = *known
		}
	}
	f.put(run, func(known Member) bool { return known.SamePlayer(&run) || run.replaces(&known) })
	return nil
}

// put puts a run in the place of the first that gives way to it, or else at the end. All that give way go.
func (f *Flock) put(run Member, givesWay func(known Member) bool) {
	at := slices.IndexFunc(*f, givesWay)
	if at < 0 {
		*f = append(*f, run)
		return
	}
	*f = slices.Insert(slices.DeleteFunc(*f, givesWay), at, run)
}

// Merge adds the runs of a later link, as [Flock.Add] does. A run that the two have under different
// names is one player's, whose name has been corrected or cut off. The later name stays, unless it is
// just the start of the earlier. The only error is [ErrOtherCourse].
func (f *Flock) Merge(later Flock) error {
	for _, run := range later {
		at := slices.IndexFunc(*f, func(known Member) bool { return known.isRenamed(&run) && !later.has(&known) })
		if at >= 0 && !f.has(&run) {
			if strings.HasPrefix((*f)[at].Name, run.Name) {
				continue
			}
			(*f)[at].Name = run.Name
		}
		if err := f.Add(run); err != nil {
			return err
		}
	}
	return nil
}

func (f Flock) has(run *Member) bool {
	return slices.ContainsFunc(f, func(known Member) bool { return known.Code == run.Code && known.Name == run.Name })
}

// isRenamed reports whether two runs are one under two names, where neither says which it replaces.
func (m *Member) isRenamed(other *Member) bool {
	if m.Code != other.Code || m.replaces(other) || other.replaces(m) {
		return false
	}
	return m.End.Score > names.LuckyScore || strings.HasPrefix(m.Name, other.Name) || strings.HasPrefix(other.Name, m.Name)
}
