package save

import (
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/sim"
)

// RecentRuns is how many of the latest scores are kept.
const RecentRuns = 20

// Records is the player's history in one game at one speed.
type Records struct {
	Best    int
	BestRun string // its replay code, if it has one
	Runs    int
	Recent  []int   // oldest first
	Dailies []Daily // newest first

	dailyRuns [2]DailyRun // of the latest two days that were played, newest first
	name      string
}

// Outcome is a finished run.
type Outcome struct {
	Score int
	Code  string
	Daily bool // it was on the daily course of Date
	Date  Date // the date on which it began
}

// Records returns the records of a game at a speed, with whatever another tab has added.
func (s *Store) Records(game sim.Game, speedPercent int) *Records {
	records, _ := s.refresh(game, speedPercent)
	return records
}

// AddRun enters a run in the records.
func (s *Store) AddRun(game sim.Game, speedPercent int, run Outcome) {
	if run.Daily {
		s.ExtendStreak(game, run.Date)
	}
	r, doc := s.refresh(game, speedPercent)
	if run.Score > r.Best {
		r.Best, r.BestRun = run.Score, run.Code
	}
	r.Runs = min(r.Runs, maxNumber-1) + 1
	r.addRecent(run.Score)
	if run.Daily {
		r.addDailyRun(run)
	}
	r.write(doc)
	s.save(doc)
}

// Uncount takes a run out of the count of runs and the recent scores. It is for a run that was added while it
// was paused and then went on, and that is about to be added again. Any best that it set stays.
func (s *Store) Uncount(game sim.Game, speedPercent int, run Outcome) {
	r, doc := s.refresh(game, speedPercent)
	for i := len(r.Recent) - 1; i >= 0; i-- {
		if r.Recent[i] == run.Score {
			r.Runs, r.Recent = r.Runs-1, slices.Delete(r.Recent, i, i+1)
			if run.Daily {
				r.uncountDailyRun(run.Date.Course)
			}
			r.write(doc)
			s.save(doc)
			return
		}
	}
}

// Reload reads what other tabs have stored, and updates every [Records] that has been returned so far.
func (s *Store) Reload() {
	s.changes++
	for _, known := range s.records {
		known.merge(readRecords(s.load(known.name)))
	}
	for game := range s.streaks {
		s.streaks[game].fresh = false
	}
}

func recordsName(game sim.Game, speedPercent int) string {
	return "records-" + game.String() + "-" + strconv.Itoa(speedPercent)
}

// refresh merges what is stored into the records in memory. It also returns the stored text, to write changes to.
func (s *Store) refresh(game sim.Game, speedPercent int) (*Records, *document) {
	doc := s.load(recordsName(game, speedPercent))
	stored := readRecords(doc)
	for _, known := range s.records {
		if known.name == doc.name {
			known.merge(stored)
			return known, doc
		}
	}
	s.records = append(s.records, stored)
	return stored, doc
}

// merge keeps the higher bests, and the recent scores of whichever has counted more runs.
func (r *Records) merge(other *Records) {
	if other.Runs >= r.Runs {
		r.Runs, r.Recent = other.Runs, slices.Clone(other.Recent)
	}
	for _, run := range other.dailyRuns {
		r.mergeDailyRun(run)
	}
	for _, daily := range other.Dailies {
		r.mergeDaily(daily)
	}
	if other.Best > r.Best {
		r.Best, r.BestRun = other.Best, other.BestRun
	}
}

func (r *Records) addRecent(score int) {
	r.Recent = append(r.Recent[max(0, len(r.Recent)+1-RecentRuns):], score)
}

func readRecords(doc *document) *Records {
	r := &Records{name: doc.name, Best: doc.number("best"), BestRun: doc.get("best-run"), Runs: doc.number("runs")}
	r.readDailies(doc)
	for rest := doc.get("recent"); rest != ""; {
		var score string
		score, rest, _ = strings.Cut(rest, ",")
		r.addRecent(doc.parseCount(score))
	}
	return r
}

func (r *Records) write(doc *document) {
	var recent []string
	for _, score := range r.Recent {
		recent = append(recent, strconv.Itoa(score))
	}
	doc.setNumber("best", r.Best)
	doc.setNumber("runs", r.Runs)
	doc.set("recent", strings.Join(recent, ","))
	r.writeDailies(doc)
	doc.set("best-run", r.BestRun)
}
