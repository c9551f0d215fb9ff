package room_test

import (
	"cmp"
	"slices"
)

// change is what one order does to the model: the decisions that it makes, and those that it takes away.
type change struct{ made, lifted []*decision }

func (c change) reversed() change { return change{c.lifted, c.made} }

func (m *model) apply(c change) {
	for _, d := range c.lifted {
		m.set(d, false)
	}
	for _, d := range c.made {
		m.set(d, true)
	}
}

func (m *model) set(d *decision, stands bool) {
	if d.stands == stands {
		return
	}
	if d.stands = stands; !slices.Contains(m.decisions, d) {
		m.decisions = append(m.decisions, d)
	}
	switch d.verb {
	case "rename":
		from, to := d.name, d.newName
		if !stands {
			from, to = to, from
		}
		if fold(d.player.name) == fold(from) { // a later rename stays
			m.vacate(to)
			m.takeFromPart(d.player, to)
			d.player.name = to
		}
	case "release":
		for _, key := range d.keys {
			if stands {
				delete(m.holders, key)
			} else if m.holder(key) == nil && m.keysOf(m.wholeOf(d.player)) == nil {
				defer func() { m.holders[key] = d.player }()
			}
		}
	}
}

// keysOf leaves out the devices of those who are joined to a player, since a release does not touch them.
func (m *model) keysOf(whole *player) (keys []string) {
	for key, p := range m.holders {
		if p == whole {
			keys = append(keys, key)
		}
	}
	return keys
}

func making(d decision) change { return change{made: []*decision{&d}} }

// orderAbout returns what an order does to a player. One that would change nothing is not kept.
func (m *model) orderAbout(verb string, whole *player) change {
	switch runs := m.runsOf(whole); verb {
	case "remove":
		if slices.ContainsFunc(runs, m.counts) {
			return removing(runs)
		}
	case "ban":
		return making(decision{verb: verb, player: whole})
	case "release":
		return making(decision{verb: verb, player: whole, keys: m.keysOf(whole)})
	case "restore":
		return change{lifted: m.about("remove", whole)}
	case "unban":
		return change{lifted: m.about("ban", whole)}
	case "unrelease":
		return change{lifted: m.about("release", whole)}
	}
	return change{}
}

// removing makes a decision for each run's sender, since joined players who are separated each take their own runs.
func removing(runs []*storedRun) (c change) {
	for _, run := range runs {
		c.made = append(c.made, &decision{verb: "remove", player: run.sender, runs: []*storedRun{run}})
	}
	return c
}

// clearing returns what a clear does: to the runs of one day, or to all if that is "". A run that was
// too old for any day's board goes with the day on which it came.
func (m *model) clearing(day string) change {
	runs := slices.DeleteFunc(slices.Clone(m.runs), func(run *storedRun) bool { return day != "" && cmp.Or(run.day, run.came) != day })
	if !slices.ContainsFunc(runs, func(run *storedRun) bool { return !m.isCleared(run) }) {
		return change{}
	}
	return making(decision{verb: "clear", runs: runs})
}
