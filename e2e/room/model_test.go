package room_test

import (
	"cmp"
	"slices"
	"time"

	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// model is a leaderboard as docs/leaderboard.md and docs/stand.md describe it. It is told what the server
// has accepted, and works out from that alone what ranks. Keep it to the manual: a model that copies the
// server's code copies its faults.
type model struct {
	players   []*player
	holders   map[string]*player // by a device's key, or a kiosk's turn
	runs      []*storedRun       // in the order of arrival
	decisions []*decision        // the host's, whether they stand or not
}

type player struct {
	name      string
	withdrawn bool
	outlived  []*decision // the clears after which they have asked for their name again
	displaced bool        // a clear freed their name, and another has taken it
	answers   []string    // to the host's question, from whoever was this player at the time
}

type storedRun struct {
	replay.Verified
	sender *player
	day    string // of the "today" board that it entered, or ""
	came   string // the day on which it arrived
}

// decision is one thing that the host has ordered. An undo takes it away, and changes no other.
type decision struct {
	verb   string
	stands bool

	player, into *player
	runs         []*storedRun // that it hides
	name         string       // that it bars, or that a join has two players go by
	newName      string
	keys         []string // that a release took the name from
}

func (m *model) standing(verb string, about func(*decision) bool) (found []*decision) {
	for _, d := range m.decisions {
		if d.stands && d.verb == verb && about(d) {
			found = append(found, d)
		}
	}
	return found
}

// wholeOf returns the player as whom one counts, who is another after a join.
func (m *model) wholeOf(p *player) *player {
	for _, join := range m.standing("join", func(d *decision) bool { return d.player == p }) {
		return m.wholeOf(join.into)
	}
	return p
}

func (m *model) about(verb string, whole *player) []*decision {
	return m.standing(verb, func(d *decision) bool { return m.wholeOf(d.player) == whole })
}

// isBanned leaves aside those who are joined to a player. Their bans are their own.
func (m *model) isBanned(p *player) bool {
	return m.standing("ban", func(d *decision) bool { return d.player == p }) != nil
}

// isShared reports whether a join has ever given a name to a player who did not choose it.
func (m *model) isShared(name string) bool {
	return slices.ContainsFunc(m.decisions, func(d *decision) bool {
		return d.verb == "join" && (fold(d.name) == fold(name) || fold(m.wholeOf(d.into).name) == fold(name))
	})
}

// isImposed reports whether the host has ever given a name to a player, by a rename or a join.
func (m *model) isImposed(name string) bool {
	return m.isShared(name) || slices.ContainsFunc(m.decisions, func(d *decision) bool { return d.verb == "rename" && fold(d.newName) == fold(name) })
}

func (m *model) hiding(verb string, run *storedRun) []*decision {
	return m.standing(verb, func(d *decision) bool { return slices.Contains(d.runs, run) })
}

func (m *model) runsOf(whole *player) []*storedRun {
	return slices.DeleteFunc(slices.Clone(m.runs), func(run *storedRun) bool { return m.wholeOf(run.sender) != whole })
}

func (m *model) isCleared(run *storedRun) bool { return m.hiding("clear", run) != nil }

func (m *model) isRemoved(run *storedRun) bool {
	return m.hiding("remove", run) != nil && !m.isCleared(run)
}

func (m *model) counts(run *storedRun) bool {
	return m.hiding("strike", run) == nil && m.hiding("remove", run) == nil && !m.isCleared(run)
}

// isEmptied reports whether a clear has taken all of a player's runs, since they last asked for their name.
func (m *model) isEmptied(whole *player) (emptied bool) {
	for _, run := range m.runsOf(whole) {
		if !m.isCleared(run) {
			return false
		}
		emptied = emptied || slices.ContainsFunc(m.hiding("clear", run), func(d *decision) bool { return !slices.Contains(whole.outlived, d) })
	}
	return emptied
}

// statusOf returns what the host's page says of a player, or "emptied" if a clear has left nothing to list.
func (m *model) statusOf(whole *player) string {
	switch runs := m.runsOf(whole); {
	case m.isBanned(whole):
		return "banned"
	case m.isEmptied(whole):
		return "emptied"
	case whole.withdrawn:
		return "withdrawn"
	case slices.ContainsFunc(runs, m.isRemoved) && !slices.ContainsFunc(runs, m.counts):
		return "removed"
	}
	return "playing"
}

// named returns the player who has a name, or nil.
func (m *model) named(name string) *player {
	for _, p := range m.players {
		if fold(p.name) == fold(name) && !p.displaced {
			return p
		}
	}
	return nil
}

// forbids reports whether a name is banned, or is barred since the host changed it.
func (m *model) forbids(name string) bool {
	if p := m.named(name); p != nil {
		return m.isBanned(p) || m.isBanned(m.wholeOf(p))
	}
	return m.standing("rename", func(d *decision) bool { return fold(d.name) == fold(name) }) != nil
}

// isFree reports whether nobody has a name, or one that looks like it.
func (m *model) isFree(name string) bool {
	return !slices.ContainsFunc(m.players, func(p *player) bool {
		return looks(p.name) == looks(name) && !p.displaced && m.statusOf(m.wholeOf(p)) != "emptied"
	})
}

// holder returns the player who has a key, or nil.
func (m *model) holder(key string) *player {
	if p := m.holders[key]; p != nil && !m.wholeOf(p).displaced {
		return p
	}
	return nil
}

// vacate returns who has a name that somebody else is taking, unless a clear has freed it. A freed name
// that only looks the same gives way too.
func (m *model) vacate(name string) *player {
	for _, p := range m.players {
		if looks(p.name) == looks(name) && m.statusOf(m.wholeOf(p)) == "emptied" {
			p.displaced = true
		}
	}
	return m.named(name)
}

// admit returns the player as whom a key, which may be "", sends a name.
func (m *model) admit(key, name string) *player {
	p := m.holder(key)
	if p == nil {
		p = m.vacate(name)
	}
	if p == nil {
		p = &player{name: name}
		m.players = append(m.players, p)
	}
	if key != "" {
		m.holders[key] = p
	}
	return p
}

// claim gives a device a name. Its runs go with it, and meet those of a name that was released.
func (m *model) claim(key, name string) *player {
	p := m.admit(key, name)
	whole := m.wholeOf(p)
	whole.outlived = slices.Clone(m.decisions)
	if other := m.vacate(name); other != nil && m.wholeOf(other) != whole {
		m.decisions = append(m.decisions, &decision{verb: "join", stands: true, player: other, into: whole})
	}
	m.takeFromPart(whole, name)
	whole.name = name
	p.withdrawn, whole.withdrawn = false, false
	return p
}

// takeFromPart lets a player have the name of one who is joined to them.
func (m *model) takeFromPart(whole *player, name string) {
	if part := m.named(name); part != nil && part != whole && m.wholeOf(part) == whole {
		part.displaced = true
	}
}

// withdraw keeps a device's runs off the boards until that device gives a name, whoever it is joined to.
func (m *model) withdraw(key string) {
	if p := m.holder(key); p != nil {
		p.withdrawn, m.wholeOf(p).withdrawn = true, true
	}
}

// dayOf returns the day whose board a run enters, or "" if it is too late for that.
func dayOf(now time.Time, age, patience time.Duration) string {
	if flown := now.Add(-age).Format(time.DateOnly); flown == now.Format(time.DateOnly) || age <= patience {
		return flown
	}
	return ""
}

// board returns each player's best among some runs. Ties go to the first to arrive.
func (m *model) board(game sim.Game, takes func(*storedRun) bool) (board []place) {
	runs, placed := slices.Clone(m.runs), map[*player]bool{}
	slices.SortStableFunc(runs, func(a, b *storedRun) int { return cmp.Compare(b.End.Score, a.End.Score) })
	for _, run := range runs {
		whole := m.wholeOf(run.sender)
		isShown := m.counts(run) && !run.sender.withdrawn && !m.isBanned(run.sender) && m.statusOf(whole) == "playing"
		if run.Game == game && takes(run) && isShown && !placed[whole] {
			placed[whole] = true
			board = append(board, place{Rank: len(board) + 1, Name: whole.name, Score: run.End.Score, Replay: run.Code})
		}
	}
	return board
}
