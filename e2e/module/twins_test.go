package module_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/platform/bridge"
	"example.com/flappy/internal/platform/bridge/remote"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// twins makes each call of the native game and then of a module, and ends the test at the first
// difference. The browser answers the native game. The module must ask the same, and gets the same
// answers, so all that is stored, shared, reported, sent or heard is compared.
type twins struct {
	browser
	t      *testing.T
	native bridge.Page
	module *module
	asked  []exchange // by the native game, and not yet by the module

	screen *ui.Screen // the latest
	sheet  *gfx.Sheet
	// onlyPlays leaves out the calls that the page does not make in play: to collect, and for the state.
	onlyPlays bool
}

type exchange struct{ request, answer string }

func newTwins(t *testing.T, name string, seed uint64) *twins {
	w := &twins{t: t, module: load(t, name)}
	w.browser = browser{random: rand.New(rand.NewPCG(seed, 0)), language: languages.English, storage: map[string]string{}}
	w.native.Call = func(request []byte) string {
		answer := w.answer(request)
		w.asked = append(w.asked, exchange{string(request), answer})
		return answer
	}
	w.native.Sound = func(number int32) { w.asked = append(w.asked, exchange{request: fmt.Sprint("sound ", number)}) }
	if name == onlineModule {
		remote.Extend(&w.native)
	}
	w.module.onRequest = w.repeat
	w.module.onSound = func(number int32) { w.repeat(fmt.Append(nil, "sound ", number)) }
	return w
}

// start opens the game in a phone's window. The params are keys and values.
func (w *twins) start(server string, params ...any) *twins {
	w.send(append([]any{"start", int(app.Touch), true, server}, params...)...)
	w.send("resize", 780, 1688)
	w.frame(0)
	return w
}

func (w *twins) repeat(request []byte) (answer string) {
	if len(w.asked) == 0 {
		w.same("a request", request, nil)
	}
	next := w.asked[0]
	w.asked = w.asked[1:]
	w.same("a request", request, []byte(next.request))
	return next.answer
}

func (w *twins) same(what string, module, native []byte) {
	if bytes.Equal(module, native) {
		return
	}
	at := 0
	for at < min(len(module), len(native)) && module[at] == native[at] {
		at++
	}
	around := func(all []byte) []byte { return all[max(at-60, 0):min(at+60, len(all))] }
	w.t.Fatalf("at %.0f ms, %s differs from byte %d. Is web/dist up to date?\nmodule: %q\nnative: %q", w.millis, what, at, around(module), around(native))
}

// call makes the module's call, after the native one. Before the result is read, it collects garbage:
// after all that leaves much of it, and now and then after anything else.
func (w *twins) call(name string, arguments ...any) bridge.Result {
	w.module.call(name, arguments...)
	if len(w.asked) > 0 {
		w.same("a request", nil, []byte(w.asked[0].request))
	}
	result := w.module.result()
	if !w.onlyPlays && (name == "event" || name == "poster" || name == "frame" && result.Screen.Count > 0 || w.random.IntN(300) == 0) {
		w.module.call("collect")
	}
	return result
}

func (w *twins) send(fields ...any) {
	event := message(fields...)
	w.native.Handle(event)
	w.module.held = event
	w.call("event", len(event))
}

func (w *twins) press(input app.Input, millis float64) {
	testenv.Expect(w.t, "takes the key", w.module.call("takesKey", input.Number) == 1, w.native.Game.TakesKey(input.Number))
	w.native.Game.Press(input, millis)
	w.call("press", int(input.Device), millis, input.Number, int(input.Sign), input.X, input.Y)
}

// frame runs one that comes so long after the last.
func (w *twins) frame(millis float64) {
	w.millis += millis
	for i := 0; i < len(w.due); i++ {
		if event := w.due[i]; event.millis <= w.millis {
			w.due = slices.Delete(w.due, i, i+1)
			w.send(event.fields...)
			i--
		}
	}

	out := w.native.Game.Frame(w.millis)
	got := w.call("frame", w.millis)
	var screen []byte
	if out.Screen != nil {
		w.screen, screen = out.Screen, bridge.AppendScreen(nil, out.Screen)
	}
	w.same("the screen", w.module.read(got.Screen.Address, got.Screen.Count), screen)
	w.same("the slider, stillness or whether there is a new sheet",
		fmt.Append(nil, got.Position, got.Still == 1, got.Sheet.Count > 0), fmt.Append(nil, out.Position, out.Still, out.Sheet != nil))
	if out.Sheet != nil {
		w.sheet = out.Sheet
	}
	samePicture(w, "the draw list", got.Commands, out.List.Commands())
	samePicture(w, "an addition to the sheet", got.Additions, w.sheet.Additions())
	if out.Sheet != nil {
		w.sameSheet(got.Sheet, out.Sheet, 0)
	}
	if !w.onlyPlays {
		w.state()
	}
}

func (w *twins) state() app.State {
	state, got := w.native.Game.State(), w.call("state")
	w.same("the state", w.module.read(got.State.Address, got.State.Count), bridge.AppendState(nil, &state))
	w.same("the height or speed", fmt.Append(nil, got.Y, got.Speed), fmt.Append(nil, state.Y, state.SpeedPerSecond))
	return state
}

// multiplyAndAdd is not inlined, so that the processor works it out and not the compiler.
//
//go:noinline
func multiplyAndAdd(x, y, z float64) float64 { return x*y + z }

// fuses is true where Go multiplies and adds in one step, as on arm64. WebAssembly never does, so a
// point of a picture may round the other way, and pictures are not compared. All else still is.
var fuses = multiplyAndAdd(1.0/3, 3, -1) != 0

// samePicture compares commands or instructions, which are 32-bit words alone.
func samePicture[T gfx.Command | int32](w *twins, what string, module bridge.Span, native []T) {
	if size := int(unsafe.Sizeof(*new(T))); !fuses {
		w.same(what, w.module.read(module.Address, module.Count*uint32(size)), unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(native))), size*len(native)))
	}
}

// sameSheet compares a sheet, and every part that it has put off.
func (w *twins) sameSheet(module bridge.Span, native *gfx.Sheet, ofPoster int) {
	samePicture(w, "the sheet", module, native.Words())
	for part := int32(0); ; part++ {
		words := native.Describe(part)
		if words == nil {
			return
		}
		samePicture(w, "a part of the sheet", w.call("describe", int(part), ofPoster).Part, words)
	}
}

func TestPostersRehearsalsAndSoundsAreTheSame(t *testing.T) {
	for _, game := range sim.Games() {
		w := newTwins(t, plainModule, 1).start("", "game", game)
		for nth := 0; ; nth++ {
			list, got := w.native.Game.Rehearse(0, nth), w.call("rehearse", 0, nth)
			if list == nil {
				testenv.Expect(t, "commands after the last rehearsal", got.Commands.Count, 0)
				break
			}
			samePicture(w, "a rehearsal", got.Commands, list.Commands())
		}
		sheet, list := w.native.Game.Poster(game, 3, 240, 300)
		got := w.call("poster", int(game), 3, 240, 300)
		samePicture(w, "a poster", got.Commands, list.Commands())
		w.sameSheet(got.Sheet, sheet, 1)
	}

	m := load(t, plainModule)
	for number := range bridge.SoundCount {
		m.call("synthesise", int(number))
		m.call("collect")
		span := m.result().Samples
		got := make([]float32, span.Count)
		testenv.Must(binary.Decode(m.read(span.Address, 4*span.Count), binary.LittleEndian, got))
		if !fuses && !slices.EqualFunc(got, bridge.Synthesise(number), func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-6 }) {
			t.Errorf("sound %d differs", number)
		}
	}
}
