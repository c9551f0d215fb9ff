package hosting

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/internal/look/sound"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/internal/publish/site"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

// world is the lines for the example's scenery and for its flap.
const world = "obstacle = 'honeycomb.png'\nbackground = 'meadow.jpg'\nground = 'soil.png'\nsounds.flap = 'buzz.wav'"

// listen notes the lengths of the sounds that have been made ready, and of those that have been played.
const listen = `window.ready = []; window.played = [];
	window.AudioContext = class extends AudioContext { constructor(options) { super(options); window.audio = this; } };
	const { start } = AudioBufferSourceNode.prototype, { copyToChannel } = AudioBuffer.prototype;
	AudioBufferSourceNode.prototype.start = function () { played.push(this.buffer.length); start.call(this); };
	AudioBuffer.prototype.copyToChannel = function (...args) { copyToChannel.apply(this, args); ready.push(this.length); }`

// expectFlapOf flaps once to wake the audio, and once to hear the brand's sound.
func expectFlapOf(t *testing.T, p *player.Player, b *brand.Brand) {
	t.Helper()
	length := len(b.Sounds[sound.Flap])
	p.Await(fmt.Sprintf("ready.includes(%d)", length))
	p.Space()
	p.Await("audio.state === 'running'")
	p.Run("played = []")
	p.Space()
	p.Await("played.length > 0")
	testenv.Expect(t, "the samples in a flap", player.Value[int](p, "played[0]"), length)
}

func TestABrandsGameStartsBeforeItsSoundsArrive(t *testing.T) {
	h, b, arrive := newHost(t), brandtest.Load(t, world), make(chan struct{})
	h.behave(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/sound") {
			select {
			case <-arrive:
			case <-t.Context().Done():
			}
		}
		h.files.ServeHTTP(w, r)
	})
	p := player.New(t, small)
	p.Inject(listen)
	p.Open(h.deploy(testenv.Must(site.Branded(web.Site(), b)).FS(), ""))
	close(arrive)
	expectFlapOf(t, p, b)
	p.ExpectCleanConsole()
}

func branded(t *testing.T, toml string) fs.FS {
	return testenv.Must(site.Branded(web.Site(), brandtest.Load(t, toml))).FS()
}

func TestTwoBrandsOnOneHostPlayOfflineAndUpdateApart(t *testing.T) {
	testenv.OnlyInCI(t)
	h := newHost(t)
	h.send(policyHeader, headers.ContentSecurityPolicy)
	p := player.New(t, small)
	one := h.deploy(branded(t, "title = 'One'\ngame = 'bird'\nflyer = 'mascot.png'"), "one/")
	two := h.deploy(branded(t, "title = 'Two'\ngame = 'arcade'\nlogo = 'logo.png'\n"+world), "two/")
	install(p, one)
	install(p, two)
	p.ExpectCleanConsole()

	h.deploy(branded(t, "title = 'Three'\ngame = 'bird'\nflyer = 'logo.png'"), "one/")
	p.Open(one)
	p.Await(`caches.match("index.html").then((page) => page.text()).then((html) => html.includes("Three"))`)

	h.unplug(p)
	for url, title := range map[string]string{one: "Three", two: "Two"} {
		p.Open(url) // which waits for the brand's pictures
		testenv.Expect(t, "title", player.Value[string](p, "document.title"), title)
	}
}

func TestABrandedSingleFileOffersItsGameAndSharesItsAddress(t *testing.T) {
	b := brandtest.Load(t, "title = 'Dash'\ngame = 'bird'\nlanguage = 'de'\nflyer = 'mascot.png'\nlogo = 'logo.png'\nurl = 'example.com/play?a=1'\n"+world)
	file := filepath.Join(t.TempDir(), "game.html")
	testenv.Check(t, os.WriteFile(file, testenv.Must(testenv.Must(site.Branded(web.Site(), b)).SingleFile(b)), 0o644))

	p := player.New(t, small)
	p.Inject(listen)
	p.Open("file://" + filepath.ToSlash(file) + "?game=ghost")
	testenv.Expect(t, "game", p.State().Game, "bird")
	testenv.Expect(t, "language", player.Value[string](p, "document.documentElement.lang"), "de")
	expectFlapOf(t, p, b)
	p.Crash()
	p.Score(1, p.Space)
	p.Run("navigator.share = async (data) => void (window.shared = data)")
	p.Use("share", "skip-name")
	shared := player.Value[struct{ URL, Text string }](p, "shared")
	if !strings.HasPrefix(shared.URL, "https://example.com/play?a=1#r=") || !strings.Contains(shared.Text, "Dash") {
		t.Errorf("shared %+v", shared)
	}
	p.Use("menu")
	testenv.Expect(t, "says Flappy", strings.Contains(p.Text()+shared.Text, "Flappy"), false)
	p.ExpectCleanConsole()
}
