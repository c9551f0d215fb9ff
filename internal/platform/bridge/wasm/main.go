//go:build wasip1

// Command wasm is the game as a WebAssembly reactor: it has no loop of its own, and runs only while
// the page calls one of its exports. Package bridge describes what crosses.
package main

import (
	"runtime"
	"unsafe"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/platform/bridge"
	"example.com/flappy/sim"
)

var (
	page   = bridge.Page{Call: call, Sound: play}
	result bridge.Result
	sheet  *gfx.Sheet // the game's latest
)

//go:wasmimport page request
func sendRequest(json unsafe.Pointer, length int32) (answerLength int32)

//go:wasmimport page read
func readMessage(into unsafe.Pointer)

//go:wasmimport page play
func playSound(number int32)

// play wraps the import, since TinyGo cannot use an imported function as a value.
func play(number int32) { playSound(number) }

func call(request []byte) string {
	return receive(sendRequest(unsafe.Pointer(unsafe.SliceData(request)), int32(len(request))))
}

// receive fetches the message of the given length that the page is holding.
func receive(length int32) string {
	bytes := make([]byte, length)
	readMessage(unsafe.Pointer(unsafe.SliceData(bytes)))
	return unsafe.String(unsafe.SliceData(bytes), length)
}

// lent keeps whatever result points to from the garbage collector.
var lent struct {
	screen  []byte
	state   []byte
	samples []float32
	sheet   *gfx.Sheet
	list    *gfx.List
}

func spanOf[T any](items []T) bridge.Span {
	return bridge.Span{Address: uint32(uintptr(unsafe.Pointer(unsafe.SliceData(items)))), Count: uint32(len(items))}
}

func main() {}

// Result returns the address of result.
//
//go:wasmexport result
func Result() unsafe.Pointer { return unsafe.Pointer(&result) }

// Event takes one of [bridge.Events] from the page.
//
//go:wasmexport event
func Event(length int32) { page.Handle(receive(length)) }

// Frame runs the game up to a time. The result has what changed since the last frame.
//
//go:wasmexport frame
func Frame(millis float64) {
	out := page.Game.Frame(millis)
	result.Sheet, result.Screen = bridge.Span{}, bridge.Span{}
	if out.Sheet != nil {
		sheet, result.Sheet = out.Sheet, spanOf(out.Sheet.Words())
	}
	if out.Screen != nil {
		lent.screen = bridge.AppendScreen(lent.screen[:0], out.Screen)
		result.Screen = spanOf(lent.screen)
		tidyUp(out.Screen.InFlight)
	}
	result.Commands, result.Additions = spanOf(out.List.Commands()), spanOf(sheet.Additions())
	result.Position, result.Near, result.Still = int32(out.Position), out.List.Near, 0
	if out.Still {
		result.Still = 1
	}
}

// screensUntidied counts changes of the controls, which are what leaves garbage.
var screensUntidied int

// tidyUp collects garbage every dozen runs or so, between them. Left to itself the collector could
// start on a flap, and the memory would grow until it did.
func tidyUp(inFlight bool) {
	const screensPerCollection = 36
	if screensUntidied++; screensUntidied >= screensPerCollection && !inFlight {
		screensUntidied = 0
		runtime.GC()
	}
}

// Collect collects garbage now. Only tests call it, to show that a collection at any moment is safe.
//
//go:wasmexport collect
func Collect() { runtime.GC() }

// memory is not on the stack of [Allocations], from where it could escape and be counted.
var memory runtime.MemStats

// Allocations returns how many objects have been put on the heap so far. Only tests call it.
//
//go:wasmexport allocations
func Allocations() uint32 {
	runtime.ReadMemStats(&memory)
	return uint32(memory.Mallocs)
}

// Press is the one event that is no message, so that a flap allocates nothing.
//
//go:wasmexport press
func Press(device int32, millis float64, number, sign int32, x, y float64) {
	page.Game.Press(app.Input{Device: app.Device(device), Number: int(number), Sign: sign, X: x, Y: y}, millis)
}

// TakesKey returns 1 if a key is to be a press whatever else it means, and otherwise 0.
//
//go:wasmexport takesKey
func TakesKey(number int32) int32 {
	if page.Game.TakesKey(int(number)) {
		return 1
	}
	return 0
}

// Poster puts a picture of a game in the result's sheet and commands.
//
//go:wasmexport poster
func Poster(which, place, width, height int32) {
	lent.sheet, lent.list = page.Game.Poster(sim.Game(which), scene.Place(place), width, height)
	result.Sheet, result.Commands = spanOf(lent.sheet.Words()), spanOf(lent.list.Commands())
	result.Additions = spanOf(lent.sheet.Additions())
}

// Describe puts a part of the game's sheet, or of the last poster's, in the result. See [gfx.Sheet.Later].
//
//go:wasmexport describe
func Describe(part, ofPoster int32) {
	from := sheet
	if ofPoster == 1 {
		from = lent.sheet
	}
	result.Part = spanOf(from.Describe(part))
}

// Rehearse puts a frame that is not to be shown in the result's commands, or none after the last.
//
//go:wasmexport rehearse
func Rehearse(place, nth int32) {
	result.Commands = bridge.Span{}
	if list := page.Game.Rehearse(scene.Place(place), int(nth)); list != nil {
		result.Commands = spanOf(list.Commands())
	}
}

// Synthesise puts a sound in the result's samples.
//
//go:wasmexport synthesise
func Synthesise(number int32) {
	lent.samples = bridge.Synthesise(number)
	result.Samples = spanOf(lent.samples)
}

// State puts window.flappy.state() in the result.
//
//go:wasmexport state
func State() {
	state := page.Game.State()
	lent.state = bridge.AppendState(lent.state[:0], &state)
	result.State, result.Y, result.Speed = spanOf(lent.state), state.Y, state.SpeedPerSecond
}
