package replay

import (
	"maps"
	"slices"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/sim"
)

// Refusal is what [ReadFlocks] left out: one run, unless the error is [ErrLinkCut] or [ErrTooMany].
type Refusal struct {
	Name string // "" if it has none
	Err  error
	Runs int // how many were left out. A link that lost no whole run, or does not count its runs, gives 0
}

// ReadFlocks verifies every run in a text: a flock's link, several links or codes, or a stretch of
// chat that holds them. It is as forgiving as [Find].
//
// It returns a flock for each course, the largest first, with the runs in the order of the text. A run
// that is damaged or cut short costs only itself. There is an error only if there is no good run.
func ReadFlocks(text string) (flocks []Flock, refused []Refusal, err error) {
	if len(text) > MaxTextBytes {
		return nil, nil, ErrTooLarge
	}
	found := findEntries(text)
	runs, refused, unplayed := verifyEntries(found.entries)
	runs, dropped := keepTheBest(runs)
	if found.cut {
		refused = append(refused, Refusal{Err: ErrLinkCut, Runs: found.missing})
	}
	if unplayed+dropped > 0 {
		refused = append(refused, Refusal{Err: ErrTooMany, Runs: unplayed + dropped})
	}
	switch {
	case runs != nil:
		return flocksOf(runs), refused, nil
	case refused != nil:
		return nil, refused, refused[0].Err
	}
	return nil, nil, ErrNoCode
}

// foundRun is an [entry] that has been verified.
type foundRun struct {
	Member
	link int
}

// verifyEntries plays each code once. If there are too many to play, it starts with the longest, which
// are likely the best.
func verifyEntries(entries []entry) (runs []foundRun, refused []Refusal, unplayed int) {
	type outcome struct {
		run Verified
		err error
	}
	outcomes, ticksLeft := map[string]*outcome{}, MaxLinkRuns*MaxTicks
	longestFirst := slices.Clone(entries)
	slices.SortStableFunc(longestFirst, func(a, b entry) int { return len(b.code) - len(a.code) })
	for _, found := range longestFirst {
		if outcomes[found.code] != nil || ticksLeft <= 0 {
			continue
		}
		run, err := verifyCode(found.code)
		outcomes[found.code] = &outcome{run, err}
		ticksLeft -= run.End.Tick
		if err != nil && intact(found.code) {
			ticksLeft -= MaxTicks // it may have been played that far
		}
	}

	told := map[[2]string]bool{}
	for _, found := range entries {
		switch result, run := outcomes[found.code], [...]string{found.code, found.name}; {
		case result != nil && result.err == nil:
			runs = append(runs, foundRun{Member{result.run, found.name, found.replaces, found.nameLost}, found.link})
		case told[run]:
		case result == nil:
			told[run], unplayed = true, unplayed+1
		default:
			told[run], refused = true, append(refused, Refusal{found.name, result.err, 1})
		}
	}
	return runs, refused, unplayed
}

// keepTheBest leaves the best run of each of the best [MaxTextRuns] players, in their order. It counts
// the players whom it drops.
func keepTheBest(runs []foundRun) (kept []foundRun, dropped int) {
	if len(runs) <= MaxTextRuns {
		return runs, 0
	}
	type player struct {
		game       sim.Game
		seed       uint32
		rules      sim.Rules
		name, code string // only one of them
	}
	bestOf := map[player]int{}
	for i := range runs {
		run := &runs[i]
		who := player{game: run.Game, seed: run.Seed, rules: run.Rules, name: names.Key(run.Name)}
		if run.Name == "" {
			who.code = run.Code
		}
		if best, known := bestOf[who]; !known || run.Beats(&runs[best].Verified) {
			bestOf[who] = i
		}
	}
	bests := slices.Sorted(maps.Values(bestOf))
	slices.SortStableFunc(bests, func(a, b int) int {
		if difference := runs[b].End.Score - runs[a].End.Score; difference != 0 {
			return difference
		}
		return runs[b].End.Tick - runs[a].End.Tick
	})
	bests = bests[:min(len(bests), MaxTextRuns)]
	slices.Sort(bests)
	for _, i := range bests {
		kept = append(kept, runs[i])
	}
	return kept, len(bestOf) - len(kept)
}

// flocksOf merges runs link by link, into a flock for each course.
func flocksOf(runs []foundRun) (flocks []Flock) {
	for len(runs) > 0 {
		var link Flock
		for number := runs[0].link; len(runs) > 0 && runs[0].link == number && link.Add(runs[0].Member) == nil; {
			runs = runs[1:]
		}
		if at := slices.IndexFunc(flocks, func(f Flock) bool { return f[0].SameCourse(&link[0].Run) }); at >= 0 {
			_ = flocks[at].Merge(link) // it is on that course
		} else {
			flocks = append(flocks, link)
		}
	}
	for i, flock := range flocks {
		first := flock[0]
		if flocks[i] = slices.DeleteFunc(flock, func(run Member) bool { return run.NameLost }); len(flocks[i]) == 0 {
			flocks[i] = Flock{first}
		}
	}
	slices.SortStableFunc(flocks, func(a, b Flock) int { return len(b) - len(a) })
	return flocks
}
