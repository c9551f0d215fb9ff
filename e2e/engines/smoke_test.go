//go:build unix

// Package engines checks that the game works in Firefox and WebKit. Chromium has the thorough tests.
package engines

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"example.com/flappy/internal/server/website"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

func TestSmoke(t *testing.T) {
	testenv.OnlyInCI(t)
	for name, start := range map[string]func(*testing.T, float64) engine{"firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			e := start(t, 1)
			t.Run("flap and crash", func(t *testing.T) { flapAndCrash(tab{t, e}) })
			t.Run("golden replays", func(t *testing.T) { watchGoldenReplays(tab{t, e}) })
			t.Run("late style sheet", func(t *testing.T) { loadWithLateStyleSheet(tab{t, e}) })
			t.Run("one download", func(t *testing.T) { downloadOnce(tab{t, e}) })
			t.Run("offline", func(t *testing.T) { loadOffline(tab{t, e}) })
			t.Run("single file", func(t *testing.T) { playSingleFile(tab{t, e}) })
		})
	}
}

// serve is flappy serve with the manual clock in its page, since classic WebDriver cannot inject it.
func serve(t *testing.T) *httptest.Server {
	site := fstest.MapFS{"clock.js": {Data: []byte(browser.ManualClock)}}
	testenv.Check(t, fs.WalkDir(web.Site(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			site[name] = &fstest.MapFile{Data: testenv.Must(fs.ReadFile(web.Site(), name))}
		}
		return err
	}))
	page := site["index.html"]
	page.Data = bytes.Replace(page.Data, []byte("</head>"), []byte(`<script src="clock.js"></script></head>`), 1)
	s := httptest.NewServer(testenv.Must(website.New(site)))
	t.Cleanup(s.Close)
	return s
}

func flapAndCrash(b tab) {
	url := serve(b.t).URL
	for _, game := range []string{"ghost", "bird"} {
		b.open(url + "/?seed=7&game=" + game)
		b.run("clock.run(100)")
		b.snap(game + "-title")
		b.space()
		b.run("clock.runToTick(60)")
		b.space()
		b.run("clock.runToTick(61)")
		if state := b.state(); state.Mode != "playing" || state.Flaps != 2 || state.VY >= 0 {
			b.t.Fatalf("after two presses it should be rising: %+v", state)
		}
		b.run("clock.runToTick(Infinity), clock.run(1000)")
		b.await("flappy.state().mode === 'gameover' && document.body.innerText.includes('Score 0')")
		b.snap(game + "-result")
		b.use("menu")
		b.await("document.querySelector('dialog[open]')")
		b.snap(game + "-menu")
	}
}

// trace plays a replay in steps shorter than a tick, and lists the state after each tick.
const trace = `(() => {
	let lines = "";
	for (let last = 0, state = flappy.state(); state.mode === "playing"; last = state.tick) {
		clock.step(8);
		state = flappy.state();
		if (state.tick > last) lines += [state.tick, Math.round(state.y * 14400), Math.round(state.vy * 120), state.score, state.flaps].join(" ") + "\n";
	}
	return lines;
})()`

func watchGoldenReplays(b tab) {
	var goldens []struct {
		Name, Code, Trace string
		Score, Ticks      int
	}
	testenv.Check(b.t, json.Unmarshal(testenv.Must(os.ReadFile("../../replay/testdata/golden.json")), &goldens))
	url := serve(b.t).URL
	for _, golden := range goldens[:3] { // a long run of each game
		b.open(url + "/#r=" + golden.Code)
		b.use("watch")
		sum := fmt.Sprintf("%x", sha256.Sum256([]byte(value[string](b, trace))))
		if end := b.state(); sum != golden.Trace || end.Score != golden.Score || end.Tick != golden.Ticks {
			b.t.Errorf("%s: ended as %+v with trace %s, want %+v", golden.Name, end, sum, golden)
		}
	}
}

// loadWithLateStyleSheet guards against WebKit, which runs a deferred script without waiting for styles.
func loadWithLateStyleSheet(b tab) {
	site := testenv.Must(website.New(web.Site()))
	scriptSent := make(chan struct{})
	noteScriptSent := sync.OnceFunc(func() { close(scriptSent) })
	defer noteScriptSent()
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch path.Ext(r.URL.Path) {
		case ".js":
			defer noteScriptSent()
		case ".css":
			<-scriptSent
			time.Sleep(300 * time.Millisecond) // a slow network; nothing is being waited for
		}
		site.ServeHTTP(w, r)
	}))
	b.t.Cleanup(s.Close)
	b.open(s.URL)
}

// downloadOnce guards against WebKit, which reuses a preload only for one kind of request.
func downloadOnce(b tab) {
	handler, downloads := browser.CountModules(testenv.Must(website.New(web.Site())))
	s := httptest.NewServer(handler)
	b.t.Cleanup(s.Close)
	b.open(s.URL)
	testenv.Expect(b.t, "downloads of the module", downloads.Load(), 1)
}

func loadOffline(b tab) {
	s := serve(b.t)
	b.open(s.URL)
	b.await("navigator.serviceWorker.controller")
	s.Close()
	b.open(s.URL + "/?game=arcade")
}

// playSingleFile runs on the browser's own clock.
func playSingleFile(b tab) {
	file := filepath.Join(b.t.TempDir(), "flappy.html")
	testenv.Check(b.t, os.WriteFile(file, testenv.Must(browser.SingleFile()), 0o644))
	b.open("file://" + file)
	b.space()
	b.await("flappy.state().mode === 'gameover' && flappy.state().flaps === 1")
}
