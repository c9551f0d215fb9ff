package flight

// Flock is runs on one course, under the same rules. It has at least one, and does not change.
type Flock struct {
	Runs []*Recording
}

// FlockOf returns a flock of runs.
func FlockOf(runs ...*Recording) *Flock { return &Flock{runs} }

// All returns the runs of a flock that may be nil.
func (f *Flock) All() []*Recording {
	if f == nil {
		return nil
	}
	return f.Runs
}

// With returns a flock that may be nil with one more run.
func (f *Flock) With(run *Recording) *Flock {
	return FlockOf(append(append([]*Recording(nil), f.All()...), run)...)
}

// Leader returns the run that flies furthest, and so scores most. Of equals it is the first.
func (f *Flock) Leader() *Recording {
	leader := f.Runs[0]
	for _, run := range f.Runs {
		if run.Beats(&leader.Verified) {
			leader = run
		}
	}
	return leader
}

// Own returns the player's own run, or nil if the flock has none.
func (f *Flock) Own() *Recording {
	for _, run := range f.Runs {
		if run.Own {
			return run
		}
	}
	return nil
}

// Opponents returns the flock without the player's own run, unless that is all there is.
func (f *Flock) Opponents() *Flock {
	var others []*Recording
	for _, run := range f.Runs {
		if !run.Own {
			others = append(others, run)
		}
	}
	if others == nil {
		return f
	}
	return FlockOf(others...)
}

// Standing is a run's place in its flock.
type Standing struct {
	*Recording
	Rank  int // from 1; equal scores share one
	Index int // in the flock's Runs, which decides its colour
}

// Standings returns the runs of a flock that may be nil, from the furthest flown. Equals keep their order.
func (f *Flock) Standings() []Standing {
	standings := make([]Standing, len(f.All()))
	for i, run := range f.All() {
		at := i
		for ; at > 0 && run.Beats(&standings[at-1].Verified); at-- {
			standings[at] = standings[at-1]
		}
		standings[at] = Standing{Recording: run, Index: i}
	}
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && standings[i].End.Score == standings[i-1].End.Score {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// Survey does a frame's share of the work that makes seeking quick, and reports whether it is done.
func (f *Flock) Survey() (done bool) {
	marksLeft := 4
	for _, run := range f.Runs {
		for run.survey() {
			if marksLeft--; marksLeft == 0 {
				return false
			}
		}
	}
	return true
}
