package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/flappy/internal/arena"
	"example.com/flappy/sim"
)

// report gives the results on standard output, after what the bots printed on standard error.
func (c *arenaCommand) report(con *console, match *arena.Match, standings []arena.Standing) error {
	for _, standing := range standings {
		showPrinted(con.err, &standing)
	}
	if c.JSON {
		return writeStandingsJSON(con.out, standings)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%v, --seed %d --courses %d --max-score %d\n", match.Game, match.Seed, match.Courses, match.MaxScore)
	if len(standings) == 1 {
		c.writeWorkbench(&text, &standings[0])
	} else {
		writeStandings(&text, standings)
		writeCapNote(&text, match, standings)
	}
	_, err := io.WriteString(con.out, text.String())
	return err
}

// showPrinted shows what a bot printed in one run. It picks the first run in which the bot failed, or else its
// worst crash, or else the first run in which it printed anything.
func showPrinted(w io.Writer, standing *arena.Standing) {
	runs := []*arena.Run{standing.FirstFault(), standing.WorstCrash()}
	for i := range standing.Runs {
		runs = append(runs, &standing.Runs[i])
	}
	if i := slices.IndexFunc(runs, func(run *arena.Run) bool { return run != nil && len(run.Printed) > 0 }); i >= 0 {
		_, _ = fmt.Fprintf(w, "%s printed on course %d:\n  | %s\n",
			arena.Printable(standing.Bot.Name), runs[i].Course+1, strings.Join(runs[i].Printed, "\n  | "))
	}
}

func writeStandings(text *strings.Builder, standings []arena.Standing) {
	text.WriteString("rank  score  flaps  name\n")
	for _, s := range standings {
		fmt.Fprintf(text, "%4d %6d %6d  %s\n", s.Rank, s.Score, s.Flaps, arena.Printable(s.Bot.Name))
		if run := s.FirstFault(); run != nil {
			fmt.Fprintf(text, "%22scourse %d: %v\n", "", run.Course+1, run.Fault)
		}
		if i := slices.IndexFunc(s.Runs, func(run arena.Run) bool { return run.Forfeited }); i >= 0 {
			fmt.Fprintf(text, "%22sit hung on course %d, and was not asked again\n", "", i)
		}
	}
}

// writeCapNote adds a note if the best bots reached the limit on the score, so that their scores cannot tell them
// apart.
func writeCapNote(text *strings.Builder, match *arena.Match, standings []arena.Standing) {
	capped := 0
	for _, standing := range standings {
		if standing.Score == match.Courses*match.MaxScore {
			capped++
		}
	}
	if capped > 1 {
		fmt.Fprintf(text, "\n%d bots reached --max-score on every course, so only their flaps rank them.\nTry a higher --max-score%s.\n",
			capped, remark(match.Game != sim.Arcade, ", or --game arcade, which is the hardest"))
	}
}

// writeWorkbench reports on a single bot, for its author. It is a summary, so it is no longer for a thousand
// courses than for ten.
func (c *arenaCommand) writeWorkbench(text *strings.Builder, standing *arena.Standing) {
	scores := make([]int, len(standing.Runs))
	for i, run := range standing.Runs {
		scores[i] = run.End.Score
	}
	fmt.Fprintf(text, "score %d: %.1f a course, from %d to %d, with %d flaps\n\n",
		standing.Score, float64(standing.Score)/float64(len(scores)), slices.Min(scores), slices.Max(scores), standing.Flaps)
	writeEndings(text, standing.Runs)

	worst := standing.WorstCrash()
	if worst == nil || worst.Fault != nil {
		return
	}
	fmt.Fprintf(text, "\nThe worst crash was on course %d, with a score of %d.\n", worst.Course+1, worst.End.Score)
	if c.URL != "" {
		fmt.Fprintln(text, studyLink(c.URL, worst.Code))
	}
	if !c.Watch {
		fmt.Fprintf(text, "To see what the bot saw, add: --watch --seed %d --courses 1\n", worst.Seed)
	}
}

// writeEndings counts the ways in which runs ended, the commonest first. An error is given once for each line of
// the bot, since its text may differ from course to course.
func writeEndings(text *strings.Builder, runs []arena.Run) {
	const mostErrors = 3
	type ending struct {
		key, words string
		count      int
	}
	var endings []ending
	errors := 0
	for _, run := range runs {
		next := ending{key: endingOf(&run), words: endingOf(&run)}
		if run.Fault != nil && !run.Forfeited {
			next.key, next.words = run.Fault.Place, fmt.Sprintf("%s (course %d)", next.words, run.Course+1)
			if !slices.ContainsFunc(endings, func(e ending) bool { return e.key == next.key }) {
				if errors++; errors > mostErrors {
					next = ending{words: "had other errors"}
				}
			}
		}
		i := slices.IndexFunc(endings, func(e ending) bool { return e.key == next.key })
		if i < 0 {
			i, endings = len(endings), append(endings, next)
		}
		endings[i].count++
	}
	slices.SortStableFunc(endings, func(a, b ending) int { return b.count - a.count })
	text.WriteString("courses  ending\n")
	for _, e := range endings {
		fmt.Fprintf(text, "%7d  %s\n", e.count, e.words)
	}
}

func endingOf(run *arena.Run) string {
	end := &run.End
	switch {
	case run.Forfeited:
		return "was not asked, since it had hung"
	case run.Fault != nil:
		return run.Fault.String()
	case end.Crash == sim.HitFloor && end.Flaps == 1: // every run starts with one flap, so the bot itself never flapped
		return "hit the floor: flap never returned true"
	case end.Crash == sim.HitFloor:
		return "hit the floor"
	case end.Crash == sim.HitCeiling:
		return "hit the ceiling"
	case end.Crash == sim.HitPipe && end.Y < sim.Length(end.GapTop)*sim.Px:
		return "hit a pipe, too high"
	case end.Crash == sim.HitPipe:
		return "hit a pipe, too low"
	}
	return "reached --max-score"
}

func writeStandingsJSON(w io.Writer, standings []arena.Standing) error {
	type standingJSON struct {
		Rank  int      `json:"rank"`
		Name  string   `json:"name"`
		Score int      `json:"score"`
		Runs  []string `json:"runs"`
		Error string   `json:"error,omitempty"`
	}
	rows := make([]standingJSON, len(standings))
	for i, s := range standings {
		rows[i] = standingJSON{Rank: s.Rank, Name: s.Bot.Name, Score: s.Score}
		for _, run := range s.Runs {
			rows[i].Runs = append(rows[i].Runs, run.Code)
		}
		if run := s.FirstFault(); run != nil {
			rows[i].Error = run.Fault.String()
		}
	}
	return json.NewEncoder(w).Encode(map[string]any{"standings": rows})
}
