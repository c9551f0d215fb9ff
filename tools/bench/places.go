package main

import (
	"time"

	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/internal/look/scene"
)

func (b *bench) measurePlaces() ([]row, error) {
	taken, err := interleave(*rounds, b.games, b.flyThroughPlaces)
	return []row{
		{"Slow phone: frames dropped at a change of place", taken, "changing", percent, nil, 0},
		{"The same, in the rest of that run", taken, "between", percent, nil, 0},
	}, err
}

// flyThroughPlaces flies a first run into the third place, whose pictures are baked in flight. A change
// of place is over before the next point, so its frames are those that have the score at which it begins.
func (b *bench) flyThroughPlaces(s *subject) (figures, error) {
	pipes := scene.Place(2).Score() + 2
	t := b.open(s, phone)
	defer t.close()
	t.wait(400 * time.Millisecond) // at full speed
	t.do(proto.EmulationSetCPUThrottlingRate{Rate: phoneSlowdown})
	t.run("%s", recorderScript)
	t.run("void (window.recording = recordFrames(%d))", time.Minute.Milliseconds())
	t.takeOff(pipes)
	frames := value[[]frameRecord](t, "recording")
	if end := t.state(); end.Score != pipes {
		t.failf("the run should have ended with a score of %d: %+v", pipes, end)
	}
	changing := func(f frameRecord) bool { return f.Score > 0 && scene.PlaceAt(f.Score).Score() == f.Score }
	between := func(f frameRecord) bool { return f.Score > 0 && f.Score < pipes && !changing(f) }
	return figures{"changing": droppedPercent(frames, changing), "between": droppedPercent(frames, between)}, t.err
}
