package main

import "time"

// heapSlackBytes allows for compiled code. It is less than 100 bytes kept by each restart.
const heapSlackBytes = 100_000

// measureSoak needs one round, since it measures no time.
func (b *bench) measureSoak() (report, error) {
	taken, err := interleave(1, b.ours, b.soak)
	if err != nil {
		return nil, err
	}
	growth := func(name string) figureOf {
		return func(s *subject) float64 { return taken.median(s, name+" after") - taken.median(s, name+" warm") }
	}
	return report{
		figureTable(b.ours,
			column{"Wasm at the start, KB", taken.of("wasm fresh"), kilobytes},
			column{"warmed up", taken.of("wasm warm"), kilobytes},
			column{"after", taken.of("wasm after"), kilobytes},
			column{"JS heap at the start, KB", taken.of("heap fresh"), kilobytes},
			column{"warmed up", taken.of("heap warm"), kilobytes},
			column{"after", taken.of("heap after"), kilobytes}),
		goalTable(b.ours,
			goal{"Wasm memory is flat: KB grown", growth("wasm"), kilobytes, atMost(0)},
			goal{"The JS heap is flat: KB grown, at most 100", growth("heap"), kilobytes, atMost(heapSlackBytes)}),
	}, nil
}

func (b *bench) soak(s *subject) (figures, error) {
	t := b.open(s, stamp)
	defer t.close()
	t.hold()
	result := figures{}
	weigh := func(when string) {
		t.wait(time.Second) // a sound is kept until it ends
		result["heap "+when] = t.heapBytes()
		result["wasm "+when] = value[float64](t, "probe.memory.buffer.byteLength")
	}
	weigh("fresh")
	// Go's heap grows until its collector has run a few times, which takes hundreds of restarts.
	t.playAndRestart(3*time.Minute, 1000)
	weigh("warm")
	t.playAndRestart(30*time.Minute, 1000)
	weigh("after")
	return result, t.err
}

func (t *tab) playAndRestart(flight time.Duration, restarts int) {
	t.takeOff()
	t.fastForward(flight)
	t.run("autopilot.crash()")
	const batch = 50
	for range restarts / batch {
		t.run("autopilot.restart(%d)", batch)
	}
}
