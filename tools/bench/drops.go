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
	taken, err := interleave(*rounds, b.withFill(), b.slowRun)
	return []row{{"Slow phone: frames dropped in a first run", taken, "dropped", percent, b.fill, 3}}, err
}

// slowRun records a fresh page's first run, from the title past one pipe to the result.
func (b *bench) slowRun(s *subject) (figures, error) {
	t := b.open(s, phone)
	defer t.close()
	t.run("%s", recorderScript)
	t.wait(300 * time.Millisecond) // no player is quicker
	t.do(proto.EmulationSetCPUThrottlingRate{Rate: phoneSlowdown})
	limit := floorStretch
	if s.isGame {
		limit = patience / 2
	}
	t.run("void (window.recording = recordFrames(%d))", limit.Milliseconds())
	t.wait(100 * time.Millisecond)
	t.takeOff(1)
	frames := value[[]float64](t, "recording")
	if s.isGame {
		if end := t.state(); end.Mode != "gameover" || end.Score != 1 {
			t.failf("the run should have ended with a score of 1: %+v", end)
		}
	}
	return figures{"dropped": droppedPercent(frames)}, t.err
}

// droppedPercent takes the times of the frames that came.
func droppedPercent(came []float64) float64 {
	var due, dropped float64
	for i := 1; i < len(came); i++ {
		periods := max(1, math.Round((came[i]-came[i-1])/frameMillis))
		due, dropped = due+periods, dropped+periods-1
	}
	return 100 * dropped / due
}
