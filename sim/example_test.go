package sim_test

import (
	"fmt"

	"example.com/flappy/sim"
)

// A bot that flaps whenever it sinks near the bottom of the next gap.
func Example_bot() {
	rules := sim.Ghost.Rules()
	for seed := range uint32(3) {
		state := sim.Start(&rules, seed)
		for !state.Over() && state.Score < 1000 {
			flyer, pipe := state.Hitbox(&rules), state.NextPipe(&rules)
			room := pipe.LowerCap.Top - flyer.Bottom
			sim.Step(&rules, &state, room < 20*sim.Px)
		}
		fmt.Printf("seed %d: %d pipes with %d flaps\n", seed, state.Score, state.Flaps)
	}
	// Output:
	// seed 0: 1000 pipes with 9572 flaps
	// seed 1: 1000 pipes with 9796 flaps
	// seed 2: 1000 pipes with 9829 flaps
}

// A state is a value, so a copy can try a move without disturbing the run.
func ExampleStep() {
	rules := sim.Bird.Rules()
	state := sim.Start(&rules, 1)

	future := state
	for !future.Over() {
		sim.Step(&rules, &future, false)
	}
	fmt.Println("ticks until it lands:", future.Tick-state.Tick)
	// Output: ticks until it lands: 134
}

func ExampleRules_Validate() {
	rules := sim.Ghost.Rules()
	rules.GapHeight = 30
	fmt.Println(rules.Validate())
	// Output: the flyer does not fit through the gap
}

func ExampleCourse() {
	rules := sim.Ghost.Rules()
	course := sim.NewCourse(1)
	fmt.Println(course.NextGap(&rules), course.NextGap(&rules), course.NextGap(&rules))
	// Output: 181 282 135
}
