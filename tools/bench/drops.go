package main

import (
	_ "embed"
	"math"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

const (
	frameMillis  = 1000.0 / 60 // headless Chromium's rate
	floorStretch = 2 * time.Second
)

//go:embed inject/recorder.js
var recorderScript string

func (b *bench) measureDrops() ([]row, error) {
	rested, err := interleave(*rounds, b.withFill(), b.runAfterARest)
	if err != nil {
		return nil, err
	}
	atOnce, err := interleave(*rounds, b.withFill(), b.runAtOnce)
	return []row{
		{"Slow phone: frames dropped in a first run", rested, "dropped", percent, b.fill, 3},
		{"The same, in one that starts at once", atOnce, "dropped", percent, b.fill, 3},
	}, err
}

// runAfterARest gives the page time to get ready, as a player does who reads the title.
func (b *bench) runAfterARest(s *subject) (figures, error) {
	t := b.open(s, phone)
	defer t.close()
	t.wait(400 * time.Millisecond) // at full speed
	t.do(proto.EmulationSetCPUThrottlingRate{Rate: phoneSlowdown})
	return t.firstRun()
}

func (b *bench) runAtOnce(s *subject) (figures, error) {
	t := b.newTab(s, phone)
	defer t.close()
	t.do(proto.EmulationSetCPUThrottlingRate{Rate: phoneSlowdown})
	t.loadWithPilot()
	return t.firstRun()
}

// firstRun records a fresh page's first run, from the title past one pipe to the result.
func (t *tab) firstRun() (figures, error) {
	t.run("%s", recorderScript)
	limit := floorStretch
	if t.isGame {
		limit = patience / 2
	}
	t.run("void (window.recording = recordFrames(%d))", limit.Milliseconds())
	t.takeOff(1)
	frames := value[[]frameRecord](t, "recording")
	if t.isGame {
		if end := t.state(); end.Mode != "gameover" || end.Score != 1 {
			t.failf("the run should have ended with a score of 1: %+v", end)
		}
	}
	return figures{"dropped": droppedPercent(frames, func(frameRecord) bool { return true })}, t.err
}

// frameRecord is a frame that came.
type frameRecord struct {
	Millis float64
	Score  int
}

// droppedPercent looks at the wait for each of the frames that count.
func droppedPercent(came []frameRecord, counts func(frameRecord) bool) float64 {
	var due, dropped float64
	for i := 1; i < len(came); i++ {
		if counts(came[i]) {
			periods := max(1, math.Round((came[i].Millis-came[i-1].Millis)/frameMillis))
			due, dropped = due+periods, dropped+periods-1
		}
	}
	return 100 * dropped / due
}
