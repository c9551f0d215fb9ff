package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

// countCalls counts the calls into Go, and keeps hold of the module's memory.
const countCalls = `const instantiate = WebAssembly.instantiateStreaming;
	window.calls = {};
	WebAssembly.instantiateStreaming = async (...args) => {
		const exports = { ...(await instantiate(...args)).instance.exports };
		window.memory = exports.memory;
		for (const [name, call] of Object.entries(exports)) {
			if (typeof call === "function" && name !== "synthesise") exports[name] = (...args) => ((calls[name] = (calls[name] ?? 0) + 1), call(...args));
		}
		return { instance: { exports } };
	}`

// holdChores keeps what the page would do in idle time, until doChores does all of it.
const (
	holdChores = "window.chores = []; requestIdleCallback = (chore) => chores.push(chore)"
	doChores   = "while (chores.length > 0) chores.shift()()"
)

func TestTheModuleIsDownloadedOnce(t *testing.T) {
	handler, downloads := browser.CountModules(site(t))
	player.New(t, player.Laptop).Open(serve(t, handler))
	testenv.Expect(t, "downloads", downloads.Load(), 1)
}

func TestASteadyFrameCrossesIntoGoOnce(t *testing.T) {
	p := player.New(t, player.Laptop)
	p.Inject(countCalls)
	p.Inject(holdChores)
	p.Open(serve(t, site(t)))
	p.Run(doChores) // until then, a frame may ask for art that was put off
	p.Space()
	testenv.Expect(t, "calls in 25 frames", player.Value[string](p, "calls = {}, clock.run(500), JSON.stringify(calls)"), `{"frame":25}`)
}

func TestMemoryIsFlatOverAThousandRestarts(t *testing.T) {
	testenv.OnlyInCI(t)
	p := player.New(t, player.Screen{Width: 120, Height: 160, Ratio: 1})
	p.Inject(countCalls + "; delete window.AudioBuffer")
	p.Inject("AudioContext.prototype.resume = async () => {}") // a key event from a script would leave each call waiting
	p.Inject(holdChores)
	p.Open(serve(t, site(t)))
	after := func() (wasm, heap float64) {
		for range 10 {
			p.Run(`for (let run = 0; run < 100; run++) {
				dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
				while (flappy.state().mode === "playing") clock.step(80);
				clock.step(700);
			}`)
		}
		p.Run(doChores) // or the art of the next place would count as growth
		p.Do(proto.HeapProfilerCollectGarbage{})
		return player.Value[float64](p, "memory.buffer.byteLength"), testenv.Must(proto.RuntimeGetHeapUsage{}.Call(p)).UsedSize
	}
	wasmBefore, heapBefore := after()
	wasmAfter, heapAfter := after()
	p.SetScreen(player.Laptop) // the runs were small to be quick
	p.Use("menu", "tab-records")
	p.AwaitText("2000\nRuns")
	// One step of growth is allowed for, since Go's collector does not start at the same size each time.
	if wasmAfter > wasmBefore+1<<20 || heapAfter > heapBefore+200_000 {
		t.Errorf("wasm memory went from %.0f to %.0f, and the JS heap from %.0f to %.0f", wasmBefore, wasmAfter, heapBefore, heapAfter)
	}
}
