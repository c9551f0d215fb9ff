package leaderboard

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	qr "github.com/piglig/go-qr"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/testenv"
)

// openBoardPage opens the page as a phone on the local network would: over plain HTTP.
func openBoardPage(t *testing.T, f *fixture) *rod.Page {
	testenv.Slow(t)
	chromium, err := browser.Launch()
	if errors.Is(err, browser.ErrMissing) {
		testenv.Missing(t, err.Error())
	}
	testenv.Check(t, err)
	t.Cleanup(chromium.Quit)
	page := chromium.MustPage().Timeout(patience).MustSetViewport(1920, 1080, 1, false)
	page.MustEvalOnNewDocument(`window.troubles = [];
		for (const kind of ["error", "securitypolicyviolation"]) addEventListener(kind, () => troubles.push(kind), true);`)
	return page.MustNavigate(strings.Replace(f.URL, "127.0.0.1", browser.InsecureHost, 1) + "/board").MustWaitLoad()
}

func TestTheBigScreenInABrowser(t *testing.T) {
	t.Parallel()
	f := newFixture(t, dbtest.SQLite(t))
	for i := range 10 {
		f.submit(fmt.Sprint(i, strings.Repeat("W", 19)), ghostRun(t, i, i)).want(t, 201)
	}
	page := openBoardPage(t, f)
	home := page.MustInfo().URL
	await := func(selector, text string) {
		page.MustWait(`(selector, text) => document.querySelector(selector)?.textContent === text`, selector, text)
	}
	// A page's time limit counts from when it was set. Each step gets its own, or a slow machine would use it up.
	step := func(name string, test func(*testing.T)) {
		page = page.CancelTimeout().Timeout(patience)
		t.Run(name, test)
	}
	await("#status", "Live")

	step("shows a new name as text and keeps the focus", func(t *testing.T) {
		const name = "<img src=x>&amp;"
		page.MustElement("#ghost-all a").MustFocus()
		f.submit(name, ghostRun(t, 1, 20)).want(t, 201)
		await("#ghost-all bdi", name)
		await("#ghost-all :focus .rank", "2")
	})

	step("gives its room to the boards in use", func(t *testing.T) {
		testenv.Expect(t, "panels", shownPanels(page), "ghost-all")
		await("#ghost-all .range", "1–11 of 11")
		for _, game := range sim.Games() {
			f.submit(strings.Repeat("名", 20), dailyRun(t, game, 0)).want(t, 201)
		}
		await("#arcade-daily .range", "1–1 of 1")
		await("#ghost-all .range", "1–6 of 12")
	})

	step("turns its pages", func(t *testing.T) {
		page.MustEval(`() => { const wait = setTimeout; window.setTimeout = (action, ms) => wait(action, ms === 30000 ? 200 : ms) }`)
		turned := page.MustEval(`() => { document.activeElement.blur(); document.querySelector("#ghost-all .next").click();
			return document.querySelector("#ghost-all .range").textContent }`)
		testenv.Expect(t, "the second page", turned.Str(), "7–12 of 12")
		await("#ghost-all .range", "1–6 of 12") // by itself
	})

	step("has a code that scans", func(t *testing.T) {
		picture, err := png.Decode(bytes.NewReader(page.MustElement("#code").MustScreenshot()))
		testenv.Check(t, err)
		if got, err := qr.Decode(picture); got != "https://example.com/flappy/" {
			t.Errorf("scanned %q: %v", got, err)
		}
	})

	step("fits projectors and phones", func(t *testing.T) {
		for _, size := range [][2]int{{1920, 1080}, {1280, 720}, {1024, 768}, {3840, 2160}, {800, 600}, {320, 568}} {
			page.MustSetViewport(size[0], size[1], 1, false)
			fits := page.MustEval(`() => { dispatchEvent(new Event("resize"));
				const p = document.documentElement;
				const isWhole = (name) => name.scrollWidth <= name.clientWidth && name.offsetHeight <= name.closest("li").clientHeight &&
					(name.style.getPropertyValue("--fit") || 1) > 0.6;
				return p.scrollWidth <= innerWidth && (innerWidth < 1000 || p.scrollHeight <= innerHeight) &&
					[...document.querySelectorAll("section:not([hidden]) li .name")].every(isWhole) }`)
			if !fits.Bool() {
				t.Errorf("the page or a name overflows at %v", size)
			}
		}
	})

	step("passes axe", func(t *testing.T) {
		source, err := os.ReadFile("../../../.ci/node_modules/axe-core/axe.min.js")
		if err != nil {
			testenv.Missing(t, "axe-core is not installed: run npm ci in .ci")
		}
		page.MustEval("() => {" + string(source) + "\n}")
		for _, width := range []int{1920, 320} {
			page.MustSetViewport(width, 1080, 1, false)
			found := page.MustEval(`async () => (await axe.run({preload: false})).violations.map((v) => v.id + " " + v.nodes[0].html).join("\n")`)
			if found.Str() != "" {
				t.Errorf("at %d px: %s", width, found.Str())
			}
		}
	})

	step("catches up after a lost connection", func(t *testing.T) {
		offline := proto.NetworkEmulateNetworkConditions{Offline: true}
		defer page.EnableDomain(proto.NetworkEnable{})()
		testenv.Check(t, offline.Call(page))
		await("#status", "Reconnecting…")
		_, err := f.store.RemoveRuns(t.Context(), 10, 11)
		testenv.Check(t, err)
		offline.Offline = false
		testenv.Check(t, offline.Call(page))
		await("#ghost-all .score", "8")
		await("#status", "Live")
	})

	if troubles := page.MustEval(`() => troubles.join()`).Str(); troubles != "" {
		t.Errorf("the page met with: %s", troubles)
	}

	step("shows what its address asks for", func(t *testing.T) {
		for query, want := range map[string]string{
			"?game=Bird": "bird-daily bird-all", "/?game=ghost&board=ALL": "ghost-all", "?board=daily&game=owl": "ghost-daily bird-daily arcade-daily",
		} {
			page.MustNavigate(home + query).MustWaitLoad()
			await("#status", "Live")
			testenv.Expect(t, query, shownPanels(page), want)
			testenv.Expect(t, "there is a notice", page.MustElement("#notice").MustText() != "", strings.Contains(query, "owl"))
		}
	})

	step("fetches the replay of an entry that is chosen", func(t *testing.T) {
		page.MustNavigate(home + "?run=11").MustWaitLoad()
		await("#notice", "That run cannot be opened. It may have been removed.")
		page.MustElement("#ghost-all li a").MustClick()
		page.MustWait(`(code) => location.hash === "#r=" + code + "&n=8" + "W".repeat(19)`, ghostRun(t, 8, 8))
	})
}

func shownPanels(page *rod.Page) string {
	return page.MustEval(`() => [...document.querySelectorAll("section:not([hidden])")].map((panel) => panel.id).join(" ")`).Str()
}
