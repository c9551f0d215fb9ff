package contest

import (
	"cmp"
	"hash/maphash"
	"slices"
)

// keptRuns is how many of a player's runs are kept in each round, so that there is a next best if the host
// strikes the best out.
const keptRuns = 5

// Run is a flight that the server has verified. A contest may hold millions, so it is small, and has no
// pointer for the garbage collector to follow.
type Run struct {
	ID     int64 // the id of its event, so a later run has a higher one
	Score  int32
	Ticks  int32 // the ticks that count, up to the crash or the buzzer
	Struck bool
	Exact  bool // see [flown]

	mark uint32 // part of its code's fingerprint, which tells it from its player's other runs
}

// compareRuns puts the higher score first, then the longer flight, then the earlier arrival.
func compareRuns(a, b Run) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.Ticks, a.Ticks), cmp.Compare(a.ID, b.ID))
}

func indexOfRun(runs []Run, id int64) int {
	return slices.IndexFunc(runs, func(run Run) bool { return run.ID == id })
}

// Place is a player's best run in a round.
type Place struct {
	Player *Player
	Run
}

func comparePlaces(a, b Place) int { return compareRuns(a.Run, b.Run) }

// results is the runs of a round.
type results struct {
	entrants []entrant               // indexed by the player's id, up to the highest id that has flown
	codes    map[int64]string        // by the run's id
	senders  map[fingerprint]*Player // who first sent each run that counts for one player only; see [flown.exclusive]
	late     map[*Player]LateRun
	ranking  []Place // a cache, which is nil until it is needed, so that reading a log sorts nothing

	firstID, lastID int64 // the lowest and highest ids of its runs
}

type entrant struct {
	player *Player
	runs   []Run // the best few, the best first, with any that are struck out
}

// newResults returns empty results, with memory set aside for as many runs as an earlier round had.
func newResults(earlier *results) results {
	return results{
		entrants: make([]entrant, 0, len(earlier.entrants)),
		codes:    make(map[int64]string, len(earlier.codes)), senders: make(map[fingerprint]*Player, len(earlier.senders)),
		late: map[*Player]LateRun{},
	}
}

// fingerprint is a hash of a run's code. It lets the server recognise a code without keeping it. It differs
// from one start of the server to the next, and is never stored.
type fingerprint uint64

var fingerprintSeed = maphash.MakeSeed()

func fingerprintOf(code string) fingerprint {
	return fingerprint(maphash.String(fingerprintSeed, code))
}

func (f fingerprint) mark() uint32 { return uint32(f) }

// Runs returns a player's best few runs, the best first, with any that are struck out.
func (r *results) Runs(p *Player) []Run {
	if p.ID >= len(r.entrants) {
		return nil
	}
	return r.entrants[p.ID].runs
}

// Best returns a player's best run that is not struck out. A removed or banned player has none.
func (r *results) Best(p *Player) (best Run, found bool) {
	runs := r.Runs(p)
	if i := firstStanding(runs); i < len(runs) && p.Status == Playing {
		return runs[i], true
	}
	return Run{}, false
}

// firstStanding returns the index of the first run that is not struck out, or len(runs) if all are.
func firstStanding(runs []Run) (i int) {
	for i < len(runs) && runs[i].Struck {
		i++
	}
	return i
}

// places yields each player's best, in order of joining.
func (r *results) places(yield func(Place) bool) {
	for _, e := range r.entrants {
		if e.player == nil {
			continue
		}
		if best, found := r.Best(e.player); found && !yield(Place{e.player, best}) {
			return
		}
	}
}

// Ranked returns how many players have a place.
func (r *results) Ranked() (count int) {
	if r.ranking != nil {
		return len(r.ranking)
	}
	for range r.places {
		count++
	}
	return count
}

// Ranking returns each player's best, the best first.
func (r *results) Ranking() []Place {
	if r.ranking == nil {
		r.ranking = slices.AppendSeq([]Place{}, r.places)
		slices.SortFunc(r.ranking, comparePlaces)
	}
	return r.ranking
}

// Rank returns a player's place from 1, or 0 for none.
func (r *results) Rank(p *Player) int {
	best, found := r.Best(p)
	if !found {
		return 0
	}
	i, _ := slices.BinarySearchFunc(r.Ranking(), Place{p, best}, comparePlaces)
	return i + 1
}

// edit changes a player's runs, and moves their place in the ranking to match.
func (r *results) edit(p *Player, change func([]Run) []Run) {
	if r.ranking != nil {
		if rank := r.Rank(p); rank > 0 {
			r.ranking = slices.Delete(r.ranking, rank-1, rank)
		}
	}
	if missing := p.ID + 1 - len(r.entrants); missing > 0 {
		r.entrants = append(r.entrants, make([]entrant, missing)...)
	}
	r.entrants[p.ID] = entrant{p, change(r.Runs(p))}
	if best, found := r.Best(p); found && r.ranking != nil {
		r.ranking = slices.Insert(r.ranking, r.Rank(p)-1, Place{p, best})
	}
}

// add keeps a run. It then drops the player's worst runs until at most limit are left, not counting
// those that are struck out.
func (r *results) add(p *Player, run Run, code string, limit int) {
	r.codes[run.ID] = code
	r.firstID, r.lastID = min(cmp.Or(r.firstID, run.ID), run.ID), max(r.lastID, run.ID)
	r.edit(p, func(runs []Run) []Run {
		if runs == nil {
			runs = make([]Run, 0, keptRuns)
		}
		at, _ := slices.BinarySearchFunc(runs, run, compareRuns)
		standing := 0
		return slices.DeleteFunc(slices.Insert(runs, at, run), func(run Run) bool {
			if run.Struck {
				return false
			}
			if standing++; standing > limit {
				delete(r.codes, run.ID)
			}
			return standing > limit
		})
	})
}

func (r *results) remove(p *Player, id int64) {
	delete(r.codes, id)
	r.edit(p, func(runs []Run) []Run { return slices.DeleteFunc(runs, func(run Run) bool { return run.ID == id }) })
}

// withCode returns the player's longest kept run that has a code.
func (r *results) withCode(p *Player, code string) (run Run, found bool) {
	mark := fingerprintOf(code).mark()
	for _, run := range r.Runs(p) {
		if run.mark != mark {
			continue
		}
		if kept, known := r.codes[run.ID]; !known || kept == code {
			return run, true
		}
	}
	return Run{}, false
}

// owner returns who flew a kept run, or nil.
func (r *results) owner(id int64) *Player {
	if id < r.firstID || id > r.lastID {
		return nil
	}
	for _, e := range r.entrants {
		if indexOfRun(e.runs, id) >= 0 {
			return e.player
		}
	}
	return nil
}

// shrink frees the memory of what an old round seldom needs: who sent each run, and the codes of runs below
// each player's best. [Contest.readCode] can still fetch those codes from the log.
func (r *results) shrink() {
	codes := make(map[int64]string, r.Ranked())
	for _, e := range r.entrants {
		for _, run := range e.runs[:min(firstStanding(e.runs)+1, len(e.runs))] {
			codes[run.ID] = r.codes[run.ID]
		}
	}
	r.codes, r.senders, r.ranking = codes, map[fingerprint]*Player{}, nil
}
