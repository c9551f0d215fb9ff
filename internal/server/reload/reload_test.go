package reload_test

import (
	"errors"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"example.com/flappy/internal/publish/site"
	"example.com/flappy/internal/server/reload"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestMain(m *testing.M) { player.Main(m) }

func TestAnOpenPageFollowsVersionsAndMistakes(t *testing.T) {
	var game reload.Site
	show := func(text string) {
		testenv.Check(t, game.Show(site.Files{"index.html": []byte("<!doctype html><body>" + text + "</body>")}))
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
	show("first")
	p.Await(`!document.querySelector("pre")`)
	show("second")
	p.AwaitText("second")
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
