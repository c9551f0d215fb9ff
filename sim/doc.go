// Package sim is the game's exact simulation: a flyer, gravity and an endless row of pipes.
//
// A run is fully decided by its [Rules], its seed and the ticks on which the player flaps.
// [Start] gives its first [State] and [Step] advances that by one tick. Playing, racing, watching
// and verifying all call the same Step.
//
// The package uses integers only, because Go may fuse floating-point operations differently on
// different processors. It has no clock and no I/O, and it does not allocate. x grows to the right
// and y grows downward.
package sim

// Version names the behaviour of [Step]. A replay stores it, so behaviour that has been released
// under a version never changes.
const Version = 1

// TicksPerSecond is how often [Step] runs in a second of play at full speed.
const TicksPerSecond = 120
