//go:build wasip1

// Command empty is the smallest Go reactor: the floor under the game's size and start-up time.
package main

func main() {}

//go:wasmexport frame
func frame(float64) {}
