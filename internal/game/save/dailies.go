package save

import (
	"slices"
	"strconv"
	"strings"
)

// KeptDailies is how many days of daily courses are kept.
const KeptDailies = 28

// Daily is how the player did on the daily course of a day.
type Daily struct {
	Day   int // in UTC, from 1970-01-01
	Best  int
	Tries int // 0 on a day that the first release recorded
}

// DailyRun is the best run on the daily course of a day.
type DailyRun struct {
	Day, Score int
	Code       string
}

// dailyRunKeys are the prefixes of the stored keys of the latest [DailyRun] and the one before it.
var dailyRunKeys = [...]string{"daily-", "earlier-daily-"}

// Daily returns how the player did on a day. It is all zeros if they did not play.
func (r *Records) Daily(day int) Daily {
	for _, daily := range r.Dailies {
		if daily.Day == day {
			return daily
		}
	}
	return Daily{}
}

// DailyBest returns the best score on the daily course of a day.
func (r *Records) DailyBest(day int) int { return r.Daily(day).Best }

// DailyRuns returns the best runs of the latest two daily courses that were played, newest first. Two are kept
// because the course changes at midnight in UTC, so most players see two courses in their own day.
func (r *Records) DailyRuns() []DailyRun {
	return slices.DeleteFunc(slices.Clone(r.dailyRuns[:]), func(run DailyRun) bool { return run.Code == "" })
}

// DailyRun returns the code of the best run of a day, or "" if it is not among [Records.DailyRuns].
func (r *Records) DailyRun(day int) string {
	for _, run := range r.dailyRuns {
		if run.Day == day {
			return run.Code
		}
	}
	return ""
}

func (r *Records) addDailyRun(run Outcome) {
	day := run.Date.Course
	r.mergeDaily(Daily{day, run.Score, min(r.Daily(day).Tries, maxNumber-1) + 1})
	// A run may be one day older than the latest: it began before midnight, and another tab has played the new
	// course since. If it is older still, the clock was wrong and has been put back, so the later days are
	// dropped.
	if day < r.dailyRuns[0].Day-1 {
		clear(r.dailyRuns[:])
	}
	r.mergeDailyRun(DailyRun{day, run.Score, run.Code})
}

func (r *Records) uncountDailyRun(day int) {
	for i := range r.Dailies {
		if daily := &r.Dailies[i]; daily.Day == day {
			daily.Tries = max(0, daily.Tries-1)
		}
	}
}

// mergeDaily adds a day. If that day is known already, it keeps the higher best and the higher count of tries.
func (r *Records) mergeDaily(other Daily) {
	at := 0
	for at < len(r.Dailies) && r.Dailies[at].Day > other.Day {
		at++
	}
	if at == len(r.Dailies) || r.Dailies[at].Day != other.Day {
		r.Dailies = slices.Insert(r.Dailies, at, other)
	}
	daily := &r.Dailies[at]
	daily.Best, daily.Tries = max(daily.Best, other.Best), max(daily.Tries, other.Tries)
	r.Dailies = r.Dailies[:min(len(r.Dailies), KeptDailies)]
}

func (r *Records) mergeDailyRun(other DailyRun) {
	for i, kept := range r.dailyRuns {
		switch {
		case other.Day > kept.Day:
			r.dailyRuns[i], other = other, kept
		case other.Day == kept.Day:
			if other.Score > kept.Score || other.Score == kept.Score && kept.Code == "" {
				r.dailyRuns[i] = other
			}
			return
		}
	}
}

func (r *Records) readDailies(doc *document) {
	for _, key := range dailyRunKeys {
		if run := (DailyRun{doc.number(key + "day"), doc.number(key + "best"), doc.get(key + "run")}); run.Day > 0 {
			r.mergeDailyRun(run)
			r.mergeDaily(Daily{Day: run.Day, Best: run.Score})
		}
	}
	for rest := doc.get("dailies"); rest != ""; {
		var day, best, tries string
		day, rest, _ = strings.Cut(rest, ",")
		day, best, _ = strings.Cut(day, ":")
		best, tries, _ = strings.Cut(best, ":")
		if daily := (Daily{doc.parseCount(day), doc.parseCount(best), doc.parseCount(tries)}); daily.Day > 0 {
			r.mergeDaily(daily)
		}
	}
}

func (r *Records) writeDailies(doc *document) {
	var list []string
	for _, daily := range r.Dailies {
		list = append(list, strconv.Itoa(daily.Day)+":"+strconv.Itoa(daily.Best)+":"+strconv.Itoa(daily.Tries))
	}
	for i, key := range dailyRunKeys {
		if run := r.dailyRuns[i]; run.Day > 0 || doc.get(key+"day") != "" {
			doc.setNumber(key+"day", run.Day)
			doc.setNumber(key+"best", run.Score)
			doc.set(key+"run", run.Code)
		}
	}
	doc.set("dailies", strings.Join(list, ","))
}
