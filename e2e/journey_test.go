package e2e

import (
	"testing"

	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestPlacesAreBakedBetweenFramesAndFreedOnceLeftBehind(t *testing.T) {
	const pixels = `[...document.querySelectorAll("#picture canvas")].reduce((sum, { width, height }) => sum + width * height, 0)`
	p := player.New(t, player.Screen{Width: 240, Height: 400, Ratio: 1})
	p.Inject(countCalls)
	p.Inject(holdChores)
	p.Open(serve(t, site(t)))
	idle := func() {
		testenv.Expect(t, "parts that a frame had to wait for", player.Value[int](p, "calls.describe ?? 0"), 0)
		p.Run(doChores + "; calls = {}")
	}
	p.Run("calls = {}")
	idle()
	p.Fly(33, func() { idle(); p.Space() })
	far := player.Value[float64](p, pixels)
	p.Crash()
	p.Pass(2000)
	p.Space()
	p.Pass(100)
	if again := player.Value[float64](p, pixels); again > far-240*280 {
		t.Errorf("the layers held %.0f pixels in the fourth place, and %.0f on starting again", far, again)
	}
	p.Crash()
	p.Pass(2000)
	p.Use("menu", "tab-records")
	p.AwaitText("Snowy Peaks")
	testenv.Expect(t, "postcards", player.Value[int](p, `document.querySelectorAll(".postcard canvas").length`), 4)
	p.ExpectAccessible("postcards")
	p.ExpectCleanConsole()
}
