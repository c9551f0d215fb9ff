package friends

import (
	"slices"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// The limits of what is remembered. When there are too many courses, the one that was used longest ago is dropped.
const (
	keptCourses   = 8  // courses with friends on them; as many again are kept without friends
	keptFriends   = 40 // on each course; those with the best runs stay
	keptOwnRuns   = 8  // the player's shared runs on each course; the latest stay
	keptCodeBytes = 2 * replay.MaxCodeBytes
)

// The kinds of a stored run. These words are in players' storage, so never change one.
const (
	metKind     = "met"
	sharedKind  = "own"
	flownKind   = "flown"
	removedKind = "removed"
)

// circleOn reads what is remembered of the course that a run is on.
func circleOn(s *save.Store, course *replay.Run) *circle {
	s.ReloadName()
	c := &circle{store: s}
	lists := map[string]*[]replay.Member{metKind: (*[]replay.Member)(&c.met), sharedKind: &c.shared, flownKind: &c.flown, removedKind: &c.removed}
	for _, kept := range s.KeptRuns() {
		if run, here := playOn(course, kept.Code); !here {
			c.elsewhere = append(c.elsewhere, kept)
		} else if list := lists[kept.Kind]; list != nil {
			*list = append(*list, replay.Member{Verified: run, Name: names.Fit(kept.Name), Replaces: kept.Replaces})
		}
	}
	for _, code := range recordedCodes(s, course.Game) {
		if run, here := playOn(course, code); here {
			c.recorded = append(c.recorded, replay.Member{Verified: run})
		}
	}
	return c
}

func recordedCodes(s *save.Store, game sim.Game) (codes []string) {
	for _, speed := range save.Speed.Options() {
		records := s.Records(game, speed.Value)
		codes = append(codes, records.BestRun)
		for _, daily := range records.DailyRuns() {
			codes = append(codes, daily.Code)
		}
	}
	return codes
}

// RecognizeRecords is called after records have arrived from another device. One of their runs may have come
// here earlier in a link, and been taken for a friend's. It is now marked as the player's own.
func RecognizeRecords(s *save.Store) {
	for _, kept := range s.KeptRuns() {
		course, err := replay.Decode(kept.Code)
		if kept.Kind != metKind || err != nil || !slices.Contains(recordedCodes(s, course.Game), kept.Code) {
			continue
		}
		if run, good := playOn(&course, kept.Code); good && run.End.Score > names.LuckyScore {
			circleOn(s, &course).markOwn(replay.Member{Verified: run, Name: names.Fit(kept.Name)})
		}
	}
}

// playOn plays a code, and reports whether it is a valid run on a course.
func playOn(course *replay.Run, code string) (played replay.Verified, here bool) {
	run, err := replay.Decode(code)
	if err != nil || !run.SameCourse(course) {
		return played, false
	}
	end, err := run.Play()
	return replay.Verified{Run: run, Code: code, End: end}, err == nil
}

// latestCourse returns a run on the most recently used course that has friends on it, or nil.
func latestCourse(s *save.Store) *replay.Run {
	for _, kept := range s.KeptRuns() {
		if kept.Kind == metKind {
			if run, err := replay.Decode(kept.Code); err == nil {
				return &run
			}
		}
	}
	return nil
}

// save stores the circle. Its course goes first in the list, as the most recently used.
func (c *circle) save() {
	var runs []save.KeptRun
	keep := func(kind string, members []replay.Member) {
		for _, member := range members {
			runs = append(runs, save.KeptRun{Kind: kind, Code: member.Code, Name: member.Name, Replaces: member.Replaces})
		}
	}
	keep(sharedKind, c.shared)
	keep(flownKind, c.flown)
	keep(removedKind, c.removed)
	met := c.met
	if len(met) > keptFriends {
		met = nil
		for _, standing := range FlockOf(c.met).Standings()[:keptFriends] {
			met = append(met, standing.Member())
		}
	}
	keep(metKind, met)
	c.store.KeepRuns(withinLimits(append(runs, c.elsewhere...)))
}

// withinLimits drops runs from the end of the list until it is within the limits. The list must be grouped by
// course. Courses with friends are moved to the front, so that a player who shares many solo runs does not
// lose their friends' runs.
func withinLimits(runs []save.KeptRun) []save.KeptRun {
	var withFriends, alone [][]save.KeptRun
	for _, course := range byCourse(runs) {
		if slices.ContainsFunc(course, func(run save.KeptRun) bool { return run.Kind == metKind }) {
			withFriends = append(withFriends, course)
		} else {
			alone = append(alone, course)
		}
	}
	courses := slices.Concat(withFriends[:min(len(withFriends), keptCourses)], alone[:min(len(alone), keptCourses)])
	kept, bytes := slices.Concat(courses...), 0
	for i, run := range kept {
		if bytes += len(run.Code); bytes > keptCodeBytes || i == save.MaxKeptRuns {
			return kept[:i]
		}
	}
	return kept
}

func byCourse(runs []save.KeptRun) (courses [][]save.KeptRun) {
	var course replay.Run
	for _, next := range runs {
		run, err := replay.Decode(next.Code)
		if err != nil {
			continue
		}
		if !run.SameCourse(&course) {
			course, courses = run, append(courses, nil)
		}
		courses[len(courses)-1] = append(courses[len(courses)-1], next)
	}
	return courses
}
