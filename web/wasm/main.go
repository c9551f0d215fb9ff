//go:build wasip1

// Command wasm is the game as a WebAssembly reactor: it has no loop of its own, and runs only while
// the page calls one of its exports. web/src/module.js is the other side of every function here.
//
// What happens on each frame crosses as numbers in memory. Everything rarer crosses as a message, a
// list of strings, which costs the module no JSON and no syscall/js.
package main

import (
	"runtime"
	"unsafe"

	"example.com/flappy/internal/app"
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/sound"
	"example.com/flappy/sim"
)

var (
	game      *app.App
	repainter gfx.Repainter
)

// result is what an export leaves for the page to read before its next call. A span of it is an
// address and a count.
var result struct {
	commands, sheet, screen, samples span
	position, still                  int32
}

type span struct{ address, count uint32 }

// lent keeps whatever result points to from the garbage collector.
var lent struct {
	screen  []byte
	samples []float32
	sheet   *gfx.Sheet
	list    *gfx.List
}

func spanOf[T any](items []T) span {
	return span{uint32(uintptr(unsafe.Pointer(unsafe.SliceData(items)))), uint32(len(items))}
}

func main() {}

// Result returns the address of result.
//
//go:wasmexport result
func Result() unsafe.Pointer { return unsafe.Pointer(&result) }

// Frame runs the game up to a time. The result has what changed since the last frame.
//
//go:wasmexport frame
func Frame(millis float64) {
	out := game.Frame(millis)
	result.sheet, result.screen = span{}, span{}
	if out.Sheet != nil {
		result.sheet = spanOf(out.Sheet.Words())
		repainter.Use(out.Sheet)
	}
	if out.Screen != nil {
		lent.screen = appendScreen(lent.screen[:0], out.Screen)
		result.screen = spanOf(lent.screen)
		tidyUp()
	}
	result.commands = spanOf(repainter.Changes(out.List))
	result.position, result.still = int32(out.Position), 0
	if out.Still {
		result.still = 1
	}
}

// screensUntidied counts changes of the controls, which are what leaves garbage.
var screensUntidied int

// tidyUp collects garbage every dozen runs or so, between them. Left to itself the collector could
// start on a flap, and the memory would grow until it did.
func tidyUp() {
	const screensPerCollection = 36
	if screensUntidied++; screensUntidied >= screensPerCollection && game.State().Mode != scene.Playing {
		screensUntidied = 0
		runtime.GC()
	}
}

// Press is the one event that is no message, so that a flap allocates nothing.
//
//go:wasmexport press
func Press(device int32) { game.Press(app.Device(device)) }

// Poster puts a picture of a game in the result's sheet and commands.
//
//go:wasmexport poster
func Poster(which, width, height int32) {
	lent.sheet, lent.list = game.Poster(sim.Game(which), width, height)
	result.sheet, result.commands = spanOf(lent.sheet.Words()), spanOf(lent.list.Commands())
}

// Synthesise renders the sound with a number that [page.Play] may pass. It returns the sample rate,
// or 0 past the last sound.
//
//go:wasmexport synthesise
func Synthesise(number int32) int32 {
	voice, effect := sound.Voice(number/int32(sound.EffectCount)), sound.Effect(number%int32(sound.EffectCount))
	lent.samples = nil
	if voice == sound.VoiceCount {
		return 0
	}
	lent.samples = sound.Render(voice, effect)
	result.samples = spanOf(lent.samples)
	return sound.SampleRate
}

var state [9]float64

// State returns the address of the numbers of window.flappy.state().
//
//go:wasmexport state
func State() unsafe.Pointer {
	s := game.State()
	state = [...]float64{
		float64(s.Mode), float64(s.Game), float64(s.Seed), float64(s.Score), float64(s.Best),
		float64(s.Tick), s.Y, s.SpeedPerSecond, float64(s.Flaps),
	}
	return unsafe.Pointer(&state)
}
