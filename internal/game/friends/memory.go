package friends

import (
	"slices"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// The limits of what is remembered. The course that was used longest ago goes first.
const (
	keptCourses   = 8  // with friends on them, and as many without
	keptFriends   = 40 // on one course: the best
	keptOwnRuns   = 8  // shared on one course: the latest
	keptCodeBytes = 2 * replay.MaxCodeBytes
)

// The kinds of a stored run. They are a format, so they can be added but never changed.
const (
	metKind     = "met"
	sharedKind  = "own"
	flownKind   = "flown"
	removedKind = "removed"
)

// On reads what is remembered of the course that a run is on.
func On(s *save.Store, course *replay.Run) *Circle {
	s.ReloadPlayer()
	c := &Circle{store: s}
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

// RecognizeRecords is for records that have come from another device. A link may have brought one of their
// runs first, which then passed for a friend's.
func RecognizeRecords(s *save.Store) {
	for _, kept := range s.KeptRuns() {
		course, err := replay.Decode(kept.Code)
		if kept.Kind != metKind || err != nil || !slices.Contains(recordedCodes(s, course.Game), kept.Code) {
			continue
		}
		if run, good := playOn(&course, kept.Code); good && run.End.Score > names.LuckyScore {
			On(s, &course).MarkOwn(replay.Member{Verified: run, Name: names.Fit(kept.Name)})
		}
	}
}

// playOn plays a code, if it is a good run on a course.
func playOn(course *replay.Run, code string) (played replay.Verified, here bool) {
	run, err := replay.Decode(code)
	if err != nil || !run.SameCourse(course) {
		return played, false
	}
	end, err := run.Play()
	return replay.Verified{Run: run, Code: code, End: end}, err == nil
}

// LatestCourse returns a run on the latest course that has friends on it, or nil.
func LatestCourse(s *save.Store) *replay.Run {
	for _, kept := range s.KeptRuns() {
		if kept.Kind == metKind {
			if run, err := replay.Decode(kept.Code); err == nil {
				return &run
			}
		}
	}
	return nil
}

// save stores this course before the others.
func (c *Circle) save() {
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

// withinLimits keeps the first of runs that are grouped by course. Courses with friends come before the
// others, so that what the player shares alone never pushes out a flock.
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
