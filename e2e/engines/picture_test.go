//go:build unix

package engines

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/testenv"
)

// TestLayersLieOnWholePixels sets each browser's own ratio, since an emulated one is laid out differently.
func TestLayersLieOnWholePixels(t *testing.T) {
	testenv.OnlyInCI(t)
	for _, c := range []struct {
		name   string
		start  func(*testing.T, float64) engine
		ratios []float64
		slack  int // pixels
	}{
		{"chromium", startChromium, []float64{1.25, 2.625, 3}, 0},
		{"firefox", startFirefox, []float64{1, 1.25, 2.625, 3}, 0},
		{"webkit", startWebKit, []float64{1, 3}, 3 * height}, // it may put the edge of a clip one column out
	} {
		for _, ratio := range c.ratios {
			t.Run(fmt.Sprint(c.name, "-", ratio), func(t *testing.T) { expectWholePixels(tab{t, c.start(t, ratio)}, c.slack) })
		}
	}
}

func expectWholePixels(b tab, slack int) {
	url := serve(b.t).URL
	for _, game := range []string{"ghost", "bird"} {
		b.open(url + "/?seed=7&game=" + game)
		// Flapping on the spot keeps the flyer up until the pipes have come.
		b.run(`[1, 2, 3, 4].forEach(() => (dispatchEvent(new KeyboardEvent("keydown", { code: "Space" })), clock.run(540)))`)
		misplaced, err := browser.Misplaced(slack,
			func(script string) string { return value[string](b, script) },
			func() image.Image {
				return testenv.Must(png.Decode(bytes.NewReader(testenv.Must(b.engine.screenshot()))))
			})
		testenv.Check(b.t, err)
		b.snap(game + "-flying")
		if misplaced > slack {
			b.t.Errorf("%s: %d pixels are misplaced", game, misplaced)
		}
	}
}

// chromium is an engine that only looks.
type chromium struct {
	engine
	page *rod.Page
}

func startChromium(t *testing.T, ratio float64) engine {
	started, err := browser.LaunchWith(fmt.Sprint("force-device-scale-factor=", ratio))
	testenv.Check(t, err)
	t.Cleanup(started.Quit)
	page := testenv.Must(started.Page(proto.TargetCreateTarget{}))
	testenv.Check(t, proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page))
	return chromium{page: page}
}

func (c chromium) navigate(url string) error {
	page := c.page.Timeout(patience)
	if err := page.Navigate(url); err != nil {
		return err
	}
	return page.WaitLoad()
}

func (c chromium) evaluate(expression string) (string, error) {
	reply, err := c.page.Timeout(patience).Eval("() => " + expression)
	if err != nil {
		return "", err
	}
	return reply.Value.Str(), nil
}

func (c chromium) screenshot() ([]byte, error) {
	return c.page.Timeout(patience).Screenshot(false, nil)
}
