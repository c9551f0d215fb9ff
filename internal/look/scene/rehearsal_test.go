package scene

import (
	"testing"

	"example.com/flappy/sim"
)

func TestARehearsalFliesPastPipesAndThenCrashes(t *testing.T) {
	for _, game := range sim.Games() {
		rules := game.Rules()
		var last Frame
		for nth := 0; ; nth++ {
			frame, ok := Rehearsal(&rules, 0, 0, nth)
			if !ok {
				break
			}
			if last = frame; len(frame.Pipes) == 0 || nth == 0 && frame.Mode != Playing {
				t.Errorf("%v: frame %d is %+v", game, nth, frame)
			}
		}
		if last.Mode != GameOver || !last.Result.Celebrate {
			t.Errorf("%v: the last frame is %+v", game, last)
		}
	}
}
