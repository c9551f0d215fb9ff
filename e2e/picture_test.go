package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

var smallScreen = player.Screen{Width: 560, Height: 400, Ratio: 1.25}

// wipe empties every canvas without a word, as Safari does to a page that is out of sight.
const wipe = `for (const canvas of document.querySelectorAll("canvas:not(#game)")) canvas.getContext("bitmaprenderer").transferFromImageBitmap(null)`

const comeBack = `document.dispatchEvent(new Event("visibilitychange"))`

// awaitLook waits until the window shows a picture again.
func awaitLook(t *testing.T, p *player.Player, before func() int) {
	t.Helper()
	for tries := 0; before() > 0; tries++ {
		if p.Settle(); tries == 50 {
			t.Fatalf("%d pixels did not come back", before())
		}
	}
}

func TestLayersThatServedARunShowTheSameAsNewOnes(t *testing.T) {
	for _, game := range []string{"ghost", "arcade"} {
		p := open(t, smallScreen, "?seed=2&game="+game)
		p.Score(2, p.Space)
		used := p.Picture()
		p.Snap("layers-" + game)
		p.Run(comeBack)
		p.Settle()
		testenv.Expect(t, game+": pixels that differ", browser.Unlike(p.Picture(), used), 0)
		p.ExpectCleanConsole()
	}
}

func TestLayersLieOnWholePixelsAtAnEmulatedRatio(t *testing.T) {
	testenv.OnlyInCI(t)
	for ratio, game := range map[float64]string{1: "arcade", 1.25: "ghost", 2.625: "bird", 3: "ghost"} {
		p := open(t, player.Screen{Width: 320, Height: 400, Ratio: ratio}, "?seed=2&game="+game)
		p.Fly(1, p.Space)
		misplaced := testenv.Must(browser.Misplaced(0, func(script string) string { return player.Value[string](p, script) }, p.Look))
		testenv.Expect(t, fmt.Sprint("pixels misplaced at ratio ", ratio), misplaced, 0)
	}
}

func TestTheTitleGetsARunsLayersReady(t *testing.T) {
	p := player.New(t, smallScreen)
	p.Inject(holdChores)
	p.Open(serve(t, site(t)) + "?seed=2&game=bird")
	p.Run(doChores)
	const layers = "picture.children.length"
	ready := player.Value[int](p, layers)
	p.Score(1, p.Space)
	if made := player.Value[int](p, layers) - ready; made > 12 {
		t.Errorf("a first run had to make %d layers, besides the %d that were ready", made, ready)
	}
}

func TestARunMayStartWhileImagesAreHalfBaked(t *testing.T) {
	p := player.New(t, smallScreen)
	p.Inject(holdChores)
	p.Inject(`window.pens = new Set()
		const { getImageData } = OffscreenCanvasRenderingContext2D.prototype
		OffscreenCanvasRenderingContext2D.prototype.getImageData = function (...area) { return pens.add(this), getImageData.apply(this, area) }`)
	p.Open(serve(t, site(t)) + "?seed=2&game=ghost")
	// The result's card is the first image so large, and a finished canvas has no width.
	p.Run("while (![...pens].some(({ canvas }) => canvas.width > 300 && canvas.height > 200 && canvas.height < canvas.width)) chores.shift()()")
	p.Score(1, p.Space)
	interrupted := p.Picture()

	p.Run(doChores)
	p.Run(comeBack)
	p.Settle()
	testenv.Expect(t, "pixels that differ", browser.Unlike(p.Picture(), interrupted), 0)
	p.ExpectCleanConsole()
}

func TestThePictureAndThePostersSurviveTheirLoss(t *testing.T) {
	p := open(t, smallScreen, "?game=bird")
	p.Space()
	p.Key(input.KeyP)
	p.Use("menu")
	p.Run("Promise.all(document.getAnimations().map((animation) => animation.finished))")
	before := p.Look()
	unlike := func() int { return browser.Unlike(p.Look(), before) }

	if p.Run(wipe); unlike() == 0 {
		t.Fatal("wiping changed nothing")
	}
	p.Run(comeBack)
	awaitLook(t, p, unlike)

	p.Run(wipe)
	testenv.Check(t, proto.BrowserCrashGpuProcess{}.Call(p.Browser()))
	awaitLook(t, p, unlike)
	p.ExpectCleanConsole()
}

func TestForcedDarkModeLeavesTheArtAlone(t *testing.T) {
	p := open(t, smallScreen, "?game=ghost")
	light := p.Picture()
	p.Do(proto.EmulationSetAutoDarkModeOverride{Enabled: true})
	p.Run(comeBack)
	p.Settle()
	testenv.Expect(t, "pixels recoloured", browser.Unlike(p.Picture(), light), 0)
}

func TestAHugeWindowIsDrawnWithFewerPixels(t *testing.T) {
	p := open(t, player.Screen{Width: 3840, Height: 2160, Ratio: 2}, "?game=bird")
	p.Await("game.width === 3840 && game.height === 2160")
	testenv.Expect(t, "the backdrop's width", player.Value[float64](p, `document.querySelector("#picture canvas").getBoundingClientRect().width`), 3840)
}
