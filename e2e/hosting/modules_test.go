package hosting

import (
	"bytes"
	"io/fs"
	"net/http"
	"testing"

	"example.com/flappy/internal/server/website"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

// onlineGame is the game as a leaderboard serves it, with no board behind it.
func onlineGame() http.HandlerFunc {
	return testenv.Must(testenv.Must(website.New(web.Site())).WithPages("leaderboard")).ServeHTTP
}

func expectBoardOffline(t *testing.T, p *player.Player, h *host) {
	t.Helper()
	p.Await(`caches.match(document.getElementById("module").href).then(Boolean)`)
	h.unplug(p)
	p.Open(h.url + "?game=bird")
	p.Use("menu")
	p.Await(player.Control("tab-board"))
}

func TestAServersGamePlaysOfflineAfterOneVisit(t *testing.T) {
	h, p := newHost(t), player.New(t, small)
	h.behave(onlineGame())
	install(p, h.url)
	expectBoardOffline(t, p, h)
}

// The worker of release 5235a17 stores a new page without its module, whose name it does not know.
func TestANewWorkerFetchesTheModuleThatAnOldOneLeftOut(t *testing.T) {
	testenv.OnlyInCI(t)
	h, p, game := newHost(t), player.New(t, small), onlineGame()
	oldWorker := bytes.Replace(testenv.Must(fs.ReadFile(web.Site(), "sw.js")), []byte("|online"), nil, 1)
	h.behave(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/sw.js" {
			game(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(oldWorker) // the test fails if this does
	})
	install(p, h.url)
	h.behave(game)
	p.Run("navigator.serviceWorker.ready.then((worker) => worker.update())") // as the browser does by itself, a little later
	expectBoardOffline(t, p, h)
}
