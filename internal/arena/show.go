package arena

import (
	"slices"
	"time"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/server/contest"
)

// shownCourses is the most that a final shows, which takes about five minutes. They are the last ones.
const shownCourses = 10

// Show returns a match's results as a final for the big screen. It numbers the bots in the order of their
// names, which says nothing of how they did.
func (m *Match) Show(standings []Standing) *contest.Show {
	show := &contest.Show{Game: m.Game, MaxScore: m.MaxScore, Now: time.Now}
	numbers := map[*Bot]int{}
	for i, s := range slices.SortedFunc(slices.Values(standings), func(a, b Standing) int { return compareNames(a.Bot, b.Bot) }) {
		numbers[s.Bot] = i + 1
		show.Bots = append(show.Bots, names.Tidy(s.Bot.Name))
	}
	for i := max(0, m.Courses-shownCourses); i < m.Courses; i++ {
		var course contest.ShownCourse
		for _, s := range Ranked(standings, i+1) {
			run := s.Runs[i]
			course.Totals = append(course.Totals, contest.ShownPlace{Number: numbers[s.Bot], Rank: s.Rank, Score: s.Score})
			course.Runs = append(course.Runs, contest.ShownPlace{Number: numbers[s.Bot], Score: run.End.Score, Ticks: run.End.Tick, Replay: run.Code})
		}
		slices.SortStableFunc(course.Runs, func(a, b contest.ShownPlace) int { return b.Ticks - a.Ticks })
		show.Courses = append(show.Courses, course)
	}
	return show
}
