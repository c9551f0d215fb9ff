//go:build unix

package hosting

import (
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/internal/publish/export"
	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/tools/testenv/daemon"
	"example.com/flappy/web"
)

// stayOffline stops wrangler's reports, its check for updates and its look-up of the caller's place.
var stayOffline = []string{
	"WRANGLER_SEND_METRICS=false", "WRANGLER_SEND_ERROR_REPORTS=false", "WRANGLER_HIDE_BANNER=true", "CLOUDFLARE_CF_FETCH_ENABLED=false",
}

// wranglerProject copies what a deploy needs, because wrangler writes beside its configuration.
func wranglerProject(t *testing.T) (wrangler, config string) {
	t.Helper()
	testenv.OnlyInCI(t)
	testenv.Program(t, "node")
	wrangler = testenv.Must(filepath.Abs("../../.ci/node_modules/.bin/wrangler"))
	if _, err := os.Stat(wrangler); err != nil {
		testenv.Missing(t, "wrangler is not installed: run npm ci --prefix .ci")
	}
	dir := t.TempDir()
	testenv.Check(t, os.CopyFS(filepath.Join(dir, "cloudflare"), os.DirFS("../../cloudflare")))
	testenv.Check(t, os.CopyFS(filepath.Join(dir, "web", "dist"), web.Site()))
	return wrangler, filepath.Join(dir, "cloudflare", "wrangler.jsonc")
}

func TestCloudflareDryRun(t *testing.T) {
	wrangler, config := wranglerProject(t)
	deploy := exec.CommandContext(t.Context(), wrangler, "deploy", "--dry-run", "--config", config)
	deploy.Dir = t.TempDir()
	deploy.Env = append(daemon.Environment(deploy.Dir), stayOffline...)
	output, err := deploy.CombinedOutput()
	if err != nil || bytes.Contains(output, []byte("WARNING")) || !bytes.Contains(output, []byte("env.ASSETS")) {
		t.Errorf("wrangler (error: %v) said:\n%s", err, output)
	}
}

// wranglerDev returns the address at which it serves.
func wranglerDev(t *testing.T, flags ...string) string {
	wrangler, config := wranglerProject(t)
	args := append([]string{"dev", "--local", "--ip", "127.0.0.1", "--port", "0",
		"--inspector-ip", "127.0.0.1", "--inspector-port", "0", "--config", config}, flags...)
	return daemon.Start(t, stayOffline, wrangler, args...).AwaitOutput(`Ready on (http://\S+)\s`) + "/"
}

func TestCloudflareServesABrandedExport(t *testing.T) {
	dir := t.TempDir()
	testenv.Check(t, export.Site(branded(t, "title = 'Dash'\ngame = 'bird'\nflyer = 'mascot.png'"), dir))
	url := wranglerDev(t, "--assets", dir, "--name", "dash")
	p := player.New(t, small)
	install(p, url)
	testenv.Expect(t, "title", player.Value[string](p, "document.title"), "Dash")
	preview := player.Value[string](p, `document.querySelector('[property="og:image"]').content`)
	testenv.Expect(t, preview+" is absolute", strings.HasPrefix(preview, url), true)
	testenv.Expect(t, "its width", pictureSize(t, p, preview).Width, 1200)
	p.ExpectCleanConsole()
}

func TestCloudflareLocally(t *testing.T) {
	url := wranglerDev(t)
	missing := http.Header{"Cache-Control": {""}, "Content-Type": {"text/plain; charset=utf-8"}, "X-Content-Type-Options": {"nosniff"}}

	t.Run("files have the headers of flappy serve", func(t *testing.T) {
		testenv.Check(t, fs.WalkDir(web.Site(), ".", func(name string, _ fs.DirEntry, err error) error {
			if strings.HasPrefix(name, "assets/online-") {
				expectResponse(t, url+name, http.StatusNotFound, missing)
			} else if want := headers.For(name); want.Get("Content-Type") != "" {
				body := expectResponse(t, url+name, http.StatusOK, want)
				body = bytes.Replace(body, []byte(url+"assets/preview"), []byte("assets/preview"), 1)
				testenv.Expect(t, name+" is unchanged", bytes.Equal(body, testenv.Must(fs.ReadFile(web.Site(), name))), true)
			}
			return err
		}))
	})
	t.Run("a 404 is guarded and not kept", func(t *testing.T) {
		for _, name := range []string{"nothing", "assets/game-000000000000.wasm", "_headers", "api/v1/scores"} {
			expectResponse(t, url+name, http.StatusNotFound, missing)
		}
	})
	t.Run("the game plays", func(t *testing.T) {
		p := player.New(t, small)
		install(p, url)
		p.Open(url + "index.html?game=bird") // which Cloudflare redirects
		testenv.Expect(t, "game", p.State().Game, "bird")
		p.Score(2, p.Space)
		p.ExpectCleanConsole()
	})
}

func expectResponse(t *testing.T, url string, status int, want http.Header) (body []byte) {
	t.Helper()
	response, err := http.Get(url)
	testenv.Check(t, err)
	defer func() { _ = response.Body.Close() }()
	testenv.Expect(t, "status of "+url, response.StatusCode, status)
	for key := range want {
		testenv.Expect(t, key+" of "+url, strings.Join(response.Header.Values(key), ", "), want.Get(key))
	}
	return testenv.Must(io.ReadAll(response.Body))
}
