package main

import (
	"testing"

	"example.com/flappy/tools/testenv"
)

func TestARowShowsRatiosAndMarksAMissedGoal(t *testing.T) {
	light, heavy, floor := &subject{}, &subject{}, &subject{}
	taken := samples{light: {{"x": 1}}, heavy: {{"x": 5}}, floor: {{"x": 4}}}
	games := []*subject{light, heavy}
	testenv.Expect(t, "times", row{"Time", taken, "x", "%.0f ms", floor, 0.6}.markdown(games), "| Time | 0.6 | 0.25 (1 ms) | **1.25 (5 ms)** | 4 ms |\n")
	testenv.Expect(t, "no floor", row{"Size", taken, "x", kilobytes, nil, 3}.markdown(games), "| Size | 3 | 1 KB | **5 KB** |  |\n")
	testenv.Expect(t, "shares", row{"Drops", taken, "x", percent, floor, 3}.markdown(games), "| Drops | 3% | 1.0% | **5.0%** | 4.0% |\n")
}

func TestALongFrameCountsAsAllThoseThatItReplaced(t *testing.T) {
	came := []frameRecord{{0, 1}, {16.7, 1}, {66.6, 1}, {83.4, 1}, {500, 2}}
	testenv.Expect(t, "dropped", droppedPercent(came, func(f frameRecord) bool { return f.Score == 1 }), 40)
}
