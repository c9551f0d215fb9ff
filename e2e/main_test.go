// Package e2e tests the built game in a real browser.
package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/internal/server/website"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

func TestMain(m *testing.M) { player.Main(m) }

func site(t *testing.T) http.Handler {
	t.Helper()
	return testenv.Must(website.New(web.Site()))
}

// serve returns the address of a server, with a slash at its end.
func serve(t *testing.T, handler http.Handler) string {
	t.Helper()
	s := httptest.NewServer(handler)
	t.Cleanup(func() {
		s.CloseClientConnections() // a page may be holding a stream open
		s.Close()
	})
	return s.URL + "/"
}

// open returns a player at the title of the served game.
func open(t *testing.T, screen player.Screen, query string) *player.Player {
	t.Helper()
	p := player.New(t, screen)
	p.Open(serve(t, site(t)) + query)
	return p
}

// singleFile returns the address of the game as one file on disk.
func singleFile(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "flappy.html")
	if err := os.WriteFile(file, testenv.Must(browser.SingleFile()), 0o644); err != nil {
		t.Fatal(err)
	}
	return "file://" + filepath.ToSlash(file)
}

// onLAN returns the address by which a friend on the same network would reach a server.
func onLAN(url string) string { return strings.Replace(url, "127.0.0.1", browser.InsecureHost, 1) }

// A headless browser never hides a tab of its own accord.
const (
	hide = `Object.defineProperty(document, "hidden", { value: true, configurable: true }), document.dispatchEvent(new Event("visibilitychange"))`
	show = `delete document.hidden, document.dispatchEvent(new Event("visibilitychange"))`
)

func hasDialog(p *player.Player) bool {
	return player.Value[bool](p, "document.querySelector('dialog') !== null")
}

// focused returns the ID of the element or control that has the focus.
func focused(p *player.Player) string {
	return player.Value[string](p, "document.activeElement.dataset.id ?? document.activeElement.id")
}
