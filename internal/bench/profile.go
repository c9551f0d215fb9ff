package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

const (
	profileStretch = 8 * time.Second
	sampleMicros   = 200
	topEntries     = 12
)

// profile includes the floor, to show how much of the browser's own time any page would pay.
func (b *bench) profile() (report, error) {
	if err := os.MkdirAll(b.profileDir, 0o755); err != nil {
		return nil, err
	}
	result := report{note("Times are by the wall clock. (program) is the browser's own work, mostly painting the canvas.")}
	for _, s := range slices.Concat(b.ours, []*subject{b.fill}) {
		profile, frames, err := b.record(s)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
		encoded, err := json.Marshal(profile)
		if err != nil {
			return nil, err
		}
		file := filepath.Join(b.profileDir, strings.ReplaceAll(s.name, " ", "-")+".cpuprofile")
		if err := os.WriteFile(file, encoded, 0o644); err != nil {
			return nil, err
		}
		result = append(result, note(fmt.Sprintf("%d frames, saved as %s:", frames, file)), selfTimeTable(s.name, profile, frames))
	}
	return result, nil
}

func (b *bench) record(s *subject) (profile *proto.ProfilerProfile, frames int, err error) {
	t := b.open(s, desktop)
	defer t.close()
	t.takeOff()
	t.fly(runUp)
	t.do(proto.ProfilerEnable{})
	t.do(proto.ProfilerSetSamplingInterval{Interval: sampleMicros})
	t.do(proto.ProfilerStart{})
	before := t.frames()
	t.fly(profileStretch)
	frames = t.frames() - before
	profile = ask(t, proto.ProfilerStop{}.Call).Profile
	t.expectFlying()
	return profile, frames, t.err
}

// selfTimeTable lists the functions in which the most time was spent, apart from their callees.
func selfTimeTable(heading string, profile *proto.ProfilerProfile, frames int) table {
	labels := map[int]string{}
	for _, node := range profile.Nodes {
		labels[node.ID] = label(node.CallFrame)
	}
	micros, busy := map[string]float64{}, 0.0
	for i, id := range profile.Samples {
		if labels[id] != "(idle)" {
			micros[labels[id]] += float64(profile.TimeDeltas[i])
			busy += float64(profile.TimeDeltas[i])
		}
	}
	ranked := slices.SortedFunc(maps.Keys(micros), func(a, b string) int {
		return cmp.Or(cmp.Compare(micros[b], micros[a]), cmp.Compare(a, b))
	})
	t := table{{heading, "Self, µs a frame", "Of busy time"}}
	for _, name := range ranked[:min(len(ranked), topEntries)] {
		t = append(t, []string{name, whole(micros[name] / float64(frames)), percent(100 * micros[name] / busy)})
	}
	return t
}

// label counts the module as one entry, since it is shipped without the names of its functions.
func label(frame *proto.RuntimeCallFrame) string {
	switch {
	case strings.HasSuffix(frame.URL, ".wasm"):
		return "(Go)"
	case frame.URL == "":
		return cmp.Or(frame.FunctionName, "(anonymous)")
	}
	return fmt.Sprintf("%s, %s:%d:%d", cmp.Or(frame.FunctionName, "(anonymous)"), filepath.Base(frame.URL), frame.LineNumber+1, frame.ColumnNumber+1)
}
