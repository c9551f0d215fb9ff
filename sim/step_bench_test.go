package sim_test

import (
	"testing"

	"example.com/flappy/sim"
)

func BenchmarkStep(b *testing.B) {
	rules := sim.Bird.Rules()
	state := sim.Start(&rules, 1)
	for b.Loop() {
		if state.Over() {
			state = sim.Start(&rules, uint32(state.Tick))
		}
		sim.Step(&rules, &state, state.Y > sim.Length(state.GapTop+rules.GapHeight-rules.FlyerHeight-8)*sim.Px)
	}
}
