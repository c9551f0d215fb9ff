package room_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
)

// A check that never has anything to judge passes whatever the product does, and so does a control that
// nobody uses. So the room counts both.

// usage is what one evening has exercised.
type usage struct {
	judged   map[uintptr]bool // by the place of the call
	controls map[string]bool  // that were offered or looked for, and whether they were used
}

// judge passes on a check's conclusion, and counts it. It goes after the check's premises, as in
// "if isOwn && p.judge(!flew) { fail }", so that it counts only the times that they hold.
func (s *story) judge(conclusion bool) bool { return s.judgeForCaller(conclusion) }

func (p *phone) judge(conclusion bool) bool { return p.room.judgeForCaller(conclusion) }

func (u *usage) judgeForCaller(conclusion bool) bool {
	var caller [1]uintptr
	runtime.Callers(3, caller[:]) // above Callers, this function and judge
	u.judged[caller[0]] = true
	return conclusion
}

// count notes a player's control or a host's order.
func (u *usage) count(control string, used bool) {
	u.controls[kindOf(control)] = used || u.hasUsed(control)
}

func (u *usage) hasUsed(control string) bool { return u.controls[kindOf(control)] }

// kindOf is the same for controls that differ only in a number.
func kindOf(control string) string { return strings.TrimRight(control, "0123456789") }

// tally has the number of evenings in which each check judged, and each control was used.
type tally map[string]int

// newTally finds the checks in the room's own source, so that none can be left off a list.
func newTally() tally {
	t := tally{}
	for _, file := range testenv.Must(filepath.Glob("*_test.go")) {
		for i, line := range strings.Split(string(testenv.Must(os.ReadFile(file))), "\n") {
			if code, _, _ := strings.Cut(line, "//"); strings.Contains(code, ".judge"+"(") {
				t[checkAt(file, i+1)] = 0
			}
		}
	}
	return t
}

func checkAt(file string, line int) string {
	return fmt.Sprintf("the check at %s:%d", filepath.Base(file), line)
}

func (t tally) add(evening *usage) {
	for caller := range evening.judged {
		frame, _ := runtime.CallersFrames([]uintptr{caller}).Next()
		t[checkAt(frame.File, frame.Line)]++
	}
	for control, used := range evening.controls {
		name := "the control " + control
		evenings := t[name]
		if used {
			evenings++
		}
		t[name] = evenings
	}
}

func (t tally) hasGaps() bool { return slices.Contains(slices.Collect(maps.Values(t)), 0) }

// report fails for all that was never exercised, and logs the rest with the rarest first.
func (t tally) report(test *testing.T) {
	names := slices.Sorted(maps.Keys(t))
	slices.SortStableFunc(names, func(a, b string) int { return t[a] - t[b] })
	for _, name := range names {
		if t[name] == 0 {
			test.Errorf("no evening exercises %s: add a habit or an order that leads there", name)
		} else if *counts {
			test.Logf("%4d evenings exercise %s", t[name], name)
		}
	}
}
