package hosting

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

// version is the site with a digit written into its page, script, style sheet and module.
type version struct {
	fstest.MapFS
	number int
	assets map[string]string // their names, by extension
}

func newVersion(number int) version {
	v := version{fstest.MapFS{}, number, map[string]string{}}
	marks := map[string]string{
		".js":   ";window.scriptVersion=%d",
		".css":  ":root{--version:%d}",
		".wasm": "\x00\x02\x01%d", // an empty custom section, named by the digit
	}
	page := testenv.Must(fs.ReadFile(web.Site(), "index.html"))
	for _, name := range append(testenv.Must(fs.Glob(web.Site(), "assets/*")), "sw.js", "manifest.webmanifest") {
		if strings.HasPrefix(name, "assets/online-") {
			continue // which no static host has
		}
		content, extension := testenv.Must(fs.ReadFile(web.Site(), name)), path.Ext(name)
		if mark := marks[extension]; mark != "" && name != "sw.js" {
			content = fmt.Appendf(content, mark, number)
			sum := sha256.Sum256(content)
			v.assets[extension] = fmt.Sprintf("assets/game-%x%s", sum[:6], extension)
			page = bytes.ReplaceAll(page, []byte(name), []byte(v.assets[extension]))
			name = v.assets[extension]
		}
		v.MapFS[name] = &fstest.MapFile{Data: content}
	}
	v.MapFS["index.html"] = &fstest.MapFile{Data: bytes.Replace(page, []byte("<body"), fmt.Appendf(nil, `<body data-version="%d"`, number), 1)}
	return v
}

var first, second, third = newVersion(1), newVersion(2), newVersion(3)

// noteModuleVersion reads the digit out of the module that the page compiles.
const noteModuleVersion = `{
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...args) => {
		const result = await instantiate(...args);
		window.moduleVersion = [..."123"].find((digit) => WebAssembly.Module.customSections(result.module, digit).length);
		return result;
	};
}`

// installed returns a player who has visited the first version once.
func installed(t *testing.T, h *host) *player.Player {
	t.Helper()
	p := player.New(t, small)
	p.Inject(noteModuleVersion)
	install(p, h.deploy(first, "game/"))
	return p
}

// running returns the number of the version in the tab, and fails the test if it is a mixture.
func running(t *testing.T, p *player.Player) int {
	t.Helper()
	parts := player.Value[[]int](p, `[document.body.dataset.version, scriptVersion, moduleVersion,
		getComputedStyle(document.documentElement).getPropertyValue("--version")].map(Number)`)
	if slices.Min(parts) != slices.Max(parts) {
		t.Fatalf("page, script, module and style sheet are of versions %v", parts)
	}
	return parts[0]
}

// load opens the game as from a bookmark. A reload would hide faults, by going past the HTTP cache.
func load(t *testing.T, p *player.Player, h *host) (number int) {
	t.Helper()
	p.Visit("about:blank")
	p.Open(h.url + "game/")
	return running(t, p)
}

// expectUpdate fails the test unless a version runs within two loads.
func expectUpdate(t *testing.T, p *player.Player, h *host, v version) {
	t.Helper()
	if load(t, p, h) != v.number {
		awaitStored(p, v) // on a busy machine, it was too slow for the first load
		testenv.Expect(t, "version on the second load", load(t, p, h), v.number)
	}
}

func awaitStored(p *player.Player, v version) {
	p.Await(`caches.match("index.html").then((page) => page.text()).then((html) => html.includes("` + v.assets[".wasm"] + `"))`)
}
