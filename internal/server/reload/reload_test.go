package reload_test

import (
	"errors"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/reload"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestMain(m *testing.M) { player.Main(m) }

func TestAnOpenPageFollowsVersionsAndMistakes(t *testing.T) {
	var game reload.Site
	show := func(text string) {
		game.Show(server.NewFile("text/html", []byte("<!doctype html><body>"+text+"</body>")))
	}
	game.ShowMistake(errors.New("broken from the start"))
	served := httptest.NewServer(&game)
	defer served.Close()
	p := player.NewInRealTime(t, player.Laptop)
	p.Visit(served.URL)
	p.AwaitText("broken from the start")

	show("first")
	p.AwaitText("first")
	game.ShowMistake(errors.New("<b>stays text</b>"))
	p.AwaitText("<b>stays text</b>")
	p.AwaitText("first")
	game.ShowMistake(nil)
	p.Await(`!document.querySelector("pre")`)
	show("second")
	p.AwaitText("second")
}

func TestOnlyThisComputerIsToldOfEdits(t *testing.T) {
	game := reload.Site{IsEditor: reload.IsLocal}
	game.Show(server.NewFile("text/html", []byte("<body></body>")))
	game.ShowMistake(errors.New("secret"))
	for _, c := range []struct {
		from, to, header string
		told             bool
	}{
		{"127.0.0.1:5", "localhost:8080", "Accept", true},
		{"[::1]:5", "[::1]:8080", "Accept", true},
		{"192.0.2.7:5", "localhost:8080", "Accept", false},
		{"127.0.0.1:5", "play.example", "Accept", false},
		{"127.0.0.1:5", "127.0.0.1:8080", "X-Forwarded-For", false},
	} {
		for path, news := range map[string]string{"/": "reload.js", "/reload.json": "secret"} {
			request, answer := httptest.NewRequestWithContext(t.Context(), "GET", "http://"+c.to+path, nil), httptest.NewRecorder()
			request.RemoteAddr = c.from
			request.Header.Set(c.header, "192.0.2.7")
			game.ServeHTTP(answer, request)
			if strings.Contains(answer.Body.String(), news) != c.told {
				t.Errorf("%+v got %q at %s", c, answer.Body, path)
			}
		}
	}
}

func TestASaveIsNoticedInAFolderThatIsNew(t *testing.T) {
	top := t.TempDir()
	watcher := testenv.Must(reload.Watch(top, func(string, bool) bool { return true }))
	saved := make(chan struct{}, 100)
	go watcher.Run(t.Context(), func() { saved <- struct{}{} })

	testenv.Check(t, os.Mkdir(filepath.Join(top, "art"), 0o755))
	<-saved
	testenv.Check(t, os.WriteFile(filepath.Join(top, "art", "bee.png"), nil, 0o644))
	<-saved
}

// awaitSave watches a folder, calls before, and then saves a file there until the watcher has met that file.
func awaitSave(t *testing.T, folder string, before func()) {
	t.Helper()
	file := filepath.Join(folder, "bee.png")
	seen := make(chan struct{}, 100)
	watcher := testenv.Must(reload.Watch(folder, func(path string, _ bool) bool {
		if filepath.Base(path) == "bee.png" {
			seen <- struct{}{}
		}
		return true
	}))
	saved := make(chan struct{}, 100)
	go watcher.Run(t.Context(), func() { saved <- struct{}{} })
	before()
	for {
		testenv.Check(t, os.WriteFile(file, nil, 0o644))
		<-saved
		if len(seen) > 0 {
			return
		}
	}
}

func TestASaveIsNoticedInAFolderThatWasReplaced(t *testing.T) {
	for _, takeAway := range []func(string) error{os.Remove, func(top string) error { return os.Rename(top, top+"-old") }} {
		top := filepath.Join(t.TempDir(), "brand")
		testenv.Check(t, os.Mkdir(top, 0o755))
		awaitSave(t, top, func() {
			testenv.Check(t, takeAway(top))
			testenv.Check(t, os.Mkdir(top, 0o755))
		})
	}
}

func TestASaveIsNoticedThroughALink(t *testing.T) {
	link := filepath.Join(t.TempDir(), "brand")
	if err := os.Symlink(t.TempDir(), link); err != nil {
		t.Skip(err) // Windows allows that only to some users
	}
	awaitSave(t, link, func() {})
}
