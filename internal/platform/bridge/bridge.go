// Package bridge is the one description of what crosses between Go and the page. The page's side of
// it, web/src/bridge.js, is generated from here.
//
//   - Events go from the page to Go, as a list of fields: events.go.
//   - Requests go from Go to the page, as JSON, and are answered at once: requests.go.
//   - What happens on every frame is numbers in the module's memory: [Result].
//
// What only a server's pages need is in package remote, which the plain module leaves out.
//
// Both sides are built together, so a message that does not fit is a bug, and panics.
package bridge

import (
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/sim"
)

//go:generate go run ./generate ../../../web/src/bridge.js

// What the page needs of other packages, beside the constants of gfx and ui.
const (
	Keyboard   = app.Keyboard
	Mouse      = app.Mouse
	Touch      = app.Touch
	Gamepad    = app.Gamepad
	SampleRate = sound.SampleRate
)

// Page is the browser as the game's platform.
type Page struct {
	// Call hands a request to the page and returns its answer.
	Call func(request []byte) (answer string)
	// Sound plays the sound that [Synthesise] makes for a number. It is no request, because it
	// happens in frames that must not allocate.
	Sound func(number int32)
	// Game is there after the start event.
	Game *app.App

	// Package remote sets these two, in the module that has it.

	// Connect returns the client for a kind of server that the start event names.
	Connect func(kind string) app.Connect
	// MoreEvents are taken beside [Events].
	MoreEvents []Event

	request  writer
	brand    scene.Brand
	onlyGame *sim.Game
}

// Result is what an export of internal/platform/bridge/wasm leaves for the page to read before its next call.
type Result struct {
	Y, Speed                                float64 // of the state, which JSON would round
	Commands, Sheet, Screen, State, Samples Span
	Additions                               Span // to the sheet
	Part                                    Span // of a sheet, which it had put off
	Position, Still                         int32
	Near                                    int32 // see gfx.List
}

// Span is a slice in the module's memory.
type Span struct{ Address, Count uint32 }
