package room_test

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// shortStory is how many steps are told of a fault.
const shortStory = 30

// story is what happened in an evening, and what was wrong with it.
type story struct {
	seed   int
	clock  *clock
	steps  []step
	faults []fault
	usage
}

// step is put into words only if it is told, which few are.
type step struct {
	at     time.Duration
	phone  *phone // nil for what concerns everybody
	format string
	args   []any
}

// fault is a step at which a check failed.
type fault struct {
	kind  string // the same for all failures of one assertion
	story *story
	step  int
}

// note adds a step. Its arguments must not change afterwards.
func (s *story) note(p *phone, format string, args ...any) {
	s.steps = append(s.steps, step{s.clock.elapsed, p, format, args})
}

// fail records the first failure of an assertion, which belongs to the check with a number.
func (s *story) fail(check int, p *phone, format string, args ...any) {
	kind := fmt.Sprintf("FAILS CHECK %d: %s", check, format)
	if !slices.ContainsFunc(s.faults, func(f fault) bool { return f.kind == kind }) {
		s.faults = append(s.faults, fault{kind, s, len(s.steps)})
		s.note(p, kind, args...)
	}
}

func (s step) String() string {
	who := ""
	if s.phone != nil {
		who = s.phone.label
	}
	return fmt.Sprintf("%7.2f s  %-3s %s\n", s.at.Seconds(), who, fmt.Sprintf(s.format, s.args...))
}

func (s *story) whole() string {
	var text strings.Builder
	for _, step := range s.steps {
		text.WriteString(step.String())
	}
	return text.String()
}

func (f fault) headline() string {
	return fmt.Sprintf("-seed %d: %s", f.story.seed, strings.TrimSpace(f.story.steps[f.step].String()))
}

// tell gives the last steps before a fault, without those on other phones.
func (f fault) tell() string {
	concerned := f.story.steps[f.step].phone
	var lines []string
	for _, step := range f.story.steps[:f.step] {
		if concerned == nil || step.phone == nil || step.phone == concerned {
			lines = append(lines, step.String())
		}
	}
	return f.headline() + "\n" + strings.Join(lines[max(0, len(lines)-shortStory):], "")
}
