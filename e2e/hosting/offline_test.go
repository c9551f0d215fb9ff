package hosting

import (
	"net/http"
	"testing"

	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

var twoPipes, _ = pilot.Solve(replay.NewRun(sim.Arcade, 7), 2)

func TestPlaysOfflineAfterOneVisit(t *testing.T) {
	h := newHost(t)
	url := h.deploy(web.Site(), "")
	p := player.New(t, small)
	install(p, url)
	h.unplug(p)

	p.Open(url + "?game=bird")
	testenv.Expect(t, "game", p.State().Game, "bird")
	p.Score(1, p.Space)

	p.Open(url + "index.html#r=" + testenv.Must(replay.Encode(twoPipes)))
	p.AwaitText("Can you beat 2?")
}

func TestASubPathPlaysOfflineWithoutItsLastSlash(t *testing.T) {
	h := newHost(t)
	h.send("Service-Worker-Allowed", headers.For("sw.js").Get("Service-Worker-Allowed"))
	url := h.deploy(web.Site(), "fun/flappy/")
	p := player.New(t, small)
	install(p, url)
	p.Await(`navigator.serviceWorker.getRegistration("/fun/flappy").then((found) => found?.active?.state === "activated")`)
	p.Open(h.url + "fun/flappy?game=arcade")
	testenv.Expect(t, "the address online", player.Value[string](p, "location.href"), url+"?game=arcade")
	h.unplug(p)

	p.Open(h.url + "fun/flappy?game=bird#r=" + testenv.Must(replay.Encode(twoPipes)))
	p.AwaitText("Can you beat 2?")
	testenv.Expect(t, "the address offline", player.Value[string](p, "location.pathname + location.search"), "/fun/flappy/?game=bird")
}

func TestPlaysWhenTheNetworkNeverAnswers(t *testing.T) {
	h := newHost(t)
	p := installed(t, h)
	h.behave(func(http.ResponseWriter, *http.Request) { <-t.Context().Done() })
	testenv.Expect(t, "version", load(t, p, h), 1)
}

func TestPlaysWhenTheHostRefusesButNotWhenTheGameIsGone(t *testing.T) {
	h := newHost(t)
	p := installed(t, h)
	answer := func(status int) {
		h.behave(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, http.StatusText(status), status) })
	}
	for _, status := range []int{http.StatusForbidden, http.StatusRequestTimeout, http.StatusTooManyRequests} {
		answer(status)
		testenv.Expect(t, "version when "+http.StatusText(status), load(t, p, h), 1)
	}
	for _, status := range []int{http.StatusNotFound, http.StatusGone} {
		answer(status)
		p.Visit(h.url + "game/")
		p.AwaitText(http.StatusText(status))
	}
}

func TestCopiesOnOneHostLeaveEachOtherAlone(t *testing.T) {
	testenv.OnlyInCI(t)
	h := newHost(t)
	p := installed(t, h)
	beside, around := h.deploy(third, "game-beta/"), h.deploy(third, "")
	install(p, around)
	install(p, beside)
	h.deploy(second, "game/")
	expectUpdate(t, p, h, second)

	h.unplug(p)
	for url, want := range map[string]int{h.url + "game/": 2, beside: 3, around: 3} {
		p.Open(url)
		testenv.Expect(t, "version at "+url, running(t, p), want)
	}
}

func TestClearedStorageFillsAgain(t *testing.T) {
	h := newHost(t)
	p := installed(t, h)
	p.Run("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
	load(t, p, h)
	awaitStored(p, first)
	h.unplug(p)
	testenv.Expect(t, "version offline", load(t, p, h), 1)
}
