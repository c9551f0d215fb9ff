package e2e

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

// awaitCanvas waits until the canvas has the screen's device pixels, the sky spans it and the ground reaches its foot.
func awaitCanvas(t *testing.T, p *player.Player, s player.Screen) {
	t.Helper()
	p.Await(fmt.Sprintf("game.width === %v && game.height === %v", math.Round(float64(s.Width)*s.Ratio), math.Round(float64(s.Height)*s.Ratio)))
	p.Await(`((boxes) => Math.abs(boxes[0].right - innerWidth) < 0.5 && boxes.some(({ bottom }) => Math.abs(bottom - innerHeight) < 0.5))(
		[...document.querySelectorAll("#picture canvas")].map((canvas) => canvas.getBoundingClientRect()))`)
}

func TestZoomingWhilePausedRedrawsAtDevicePixels(t *testing.T) {
	p := open(t, player.Laptop, "")
	p.Space()
	p.Key(input.KeyP)
	for _, ratio := range []float64{1.25, 2, 3, 1} {
		screen := player.Screen{Width: int(1200 / ratio), Height: int(720 / ratio), Ratio: ratio}
		p.SetScreen(screen)
		awaitCanvas(t, p, screen)
	}
}

func TestAnyWindowInMidRunLeavesTheRunAlone(t *testing.T) {
	for _, game := range []string{"ghost", "bird"} {
		p := open(t, player.Phone, "?seed=2&game="+game)
		p.Fly(2, p.Tap)
		p.Use("pause") // as turning would
		before := p.State()
		for _, size := range [][2]int{{320, 568}, {568, 320}, {2520, 1080}, {3840, 2160}} {
			screen := player.Screen{Width: size[0], Height: size[1], Ratio: 1, Touch: true}
			p.SetScreen(screen)
			awaitCanvas(t, p, screen)
			p.Snap(fmt.Sprintf("%s-%dx%d", game, size[0], size[1]))
			testenv.Expect(t, "state", p.State(), before)
		}
	}
}

func TestControlsFitTheSmallestPhone(t *testing.T) {
	for _, size := range [][2]int{{320, 568}, {568, 320}} {
		p := open(t, player.Screen{Width: size[0], Height: size[1], Ratio: 2, Touch: true}, "?game=bird&seed=1")
		check := func(name string) {
			t.Helper()
			p.Snap(fmt.Sprintf("small-%d-%s", size[0], name))
			testenv.Expect(t, name+": controls cut off", player.Value[string](p, `[...document.querySelectorAll("button, input")].filter((control) => {
				const box = control.getBoundingClientRect();
				return box.left < 0 || box.right > innerWidth || control.scrollWidth > control.clientWidth + 1 ||
					(box.bottom > innerHeight && !control.closest("dialog"));
			}).map((control) => control.outerHTML).join()`), "")
		}
		p.Score(1, p.Tap)
		p.Use("menu")
		check("menu")
		p.Use("race-best")
		p.Score(2, p.Tap)
		p.Pass(1000)
		check("race")
		p.Use("menu", "pilot")
		p.Await("flappy.state().mode === 'playing'")
		check("watch")
	}
}

func TestButtonsLeaveTheTitleClearInAFrameOnAPhone(t *testing.T) {
	p := open(t, player.Screen{Width: 390, Height: 520, Ratio: 1, Touch: true}, "?game=bird") // as <flappy-game> sizes itself
	testenv.Expect(t, "buttons on the title", player.Value[string](p, `[...document.querySelectorAll("#controls button")]
		.filter((button) => button.getBoundingClientRect().bottom > innerHeight / 8).map((button) => button.dataset.id).join()`), "")
}

// inView reports whether all of an element can be seen, with nothing over its middle.
func inView(p *player.Player, selector string) bool {
	return player.Value[bool](p, `((element) => {
		const { x, y, width, height } = element.getBoundingClientRect();
		return [y + 2, y + height / 2, y + height - 2].every((row) => element.contains(document.elementFromPoint(x + width / 2, row)));
	})(document.querySelector(`+player.Quote(selector)+`))`)
}

func TestOnAShortScreenAProblemAndTheCloseButtonAreInView(t *testing.T) {
	p := open(t, player.Screen{Width: 844, Height: 330, Ratio: 1, Touch: true}, "")
	p.Use("menu", "open-paste")
	for range 2 {
		p.Run("document.querySelector('.contents').scrollTop = 0")
		p.Enter("paste", "https://example.com/#r=fp1000")
		testenv.Expect(t, "the problem", inView(p, "dialog [role=alert]"), true)
		testenv.Expect(t, "the close button", inView(p, "[data-id=close]"), true)
	}
}

func TestTheReplayBarHasALongSliderAndLeavesTheFlyerInView(t *testing.T) {
	p := open(t, player.Phone, "#r="+pilottest.Code(t, sim.Bird, 7, 1))
	p.Use("watch")
	for _, size := range [][2]int{{320, 568}, {568, 320}, {844, 330}} {
		screen := player.Screen{Width: size[0], Height: size[1], Ratio: 1, Touch: true}
		p.SetScreen(screen)
		awaitCanvas(t, p, screen)
		testenv.Expect(t, "the slider is long", player.Value[int](p, player.Control("seek")+".clientWidth") >= 130, true)
		if screen.Width > screen.Height {
			testenv.Expect(t, "the bar keeps right", player.Value[int](p, "document.querySelector('.transport').offsetLeft") >= screen.Width/2, true)
		}
	}
}

func TestRecentScoresNeverRunTogether(t *testing.T) {
	p := open(t, player.Screen{Width: 320, Height: 568, Ratio: 1, Touch: true}, "")
	for _, recent := range []string{strings.Repeat("888,", 20), strings.Repeat("88,", 14), strings.Repeat("888,", 11), "14400,14400,"} {
		p.Run(`localStorage["flappy.records-ghost-100"] = "flappy=1\nruns=20\nrecent=` + strings.TrimSuffix(recent, ",") + `"`)
		p.Reopen()
		p.Use("menu", "tab-records")
		testenv.Expect(t, recent+" fit", player.Value[bool](p, `((bar) =>
			parseFloat(getComputedStyle(bar, "::before").width) < bar.nextSibling.offsetLeft - bar.offsetLeft)(document.querySelector(".chart i"))`), true)
	}
}

func TestAHiddenTabComesBackPausedAndDrawsNothingMeanwhile(t *testing.T) {
	p := open(t, player.Laptop, "")
	p.Space()
	p.RunToTick(30)
	before := p.State()
	p.Run(hide)
	p.Await("!clock.wanted()")
	frames := player.Value[int](p, "clock.frames")
	p.Pass(60_000)
	testenv.Expect(t, "frames while paused", player.Value[int](p, "clock.frames"), frames)

	p.Run(show)
	p.Pass(1000)
	before.Mode = "paused"
	testenv.Expect(t, "state", p.State(), before)
}
