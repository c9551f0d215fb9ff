package module_test

import (
	"testing"

	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// expectNoAllocations has a stretch of play go by, in which a pipe must be passed.
func (w *twins) expectNoAllocations(play func()) {
	w.t.Helper()
	score, before := w.state().Score, w.module.call("allocations")
	play()
	testenv.Expect(w.t, "allocations", w.module.call("allocations")-before, 0)
	testenv.Expect(w.t, "still flying and scoring", w.state().Mode == scene.Playing && w.state().Score > score, true)
}

// TinyGo puts more on the heap than Go does, so the native tests of this are not enough. To find
// what allocates, give it -print-allocs.
func TestSteadyPlayAllocatesNothing(t *testing.T) {
	// A stretch begins when the screen has settled. It is long enough to pass a best, rivals and a medal.
	const settle, stretch = 500, 25_000
	flyAlone := func(w *twins) {
		w.press(space, w.millis)
		w.frame(0)
		p := w.pilot(40)
		p.fly(settle, space)
		w.expectNoAllocations(func() { p.fly(stretch, space) })
	}
	ways := map[string]func(*twins, sim.Game){
		"solo": func(w *twins, _ sim.Game) {
			w.score(2)
			flyAlone(w)
		},
		"in Japanese": func(w *twins, _ sim.Game) {
			w.language = "ja"
			w.send("language", true)
			w.score(1)
			w.score(2) // a text in the system's font allocates when it first shows, as the banner of a best does here
			flyAlone(w)
		},
		"guided": func(w *twins, _ sim.Game) {
			w.use("menu", "tab-settings", "guide-on", "close")
			flyAlone(w)
		},
		"racing": func(w *twins, game sim.Game) {
			w.open(flockLink(w.t, game, replay.MaxLinkRuns))
			w.use("race")
			flyAlone(w)
		},
		"watching": func(w *twins, game sim.Game) {
			w.open(flockLink(w.t, game, replay.MaxTextRuns))
			w.use("watch")
			w.pass(2500)                                   // until the introduction has gone
			w.expectNoAllocations(func() { w.pass(4000) }) // a crash would change the standings
		},
		"together": func(w *twins, _ sim.Game) {
			w.use("menu", "together")
			for _, input := range fourPlayers {
				w.press(input, w.millis)
			}
			w.await("the take-off", func() bool { return w.state().Mode == scene.Playing })
			p := w.pilot(40)
			p.fly(settle, fourPlayers...)
			w.expectNoAllocations(func() { p.fly(stretch, fourPlayers...) })
		},
	}
	t.Run("with a leaderboard", func(t *testing.T) {
		w := withLeaderboard(t)
		w.onlyPlays = true
		w.start("leaderboard").pass(settle)
		w.due = nil // an answer or a timer is an event, which may allocate
		flyAlone(w)
	})
	for _, name := range []string{plainModule, onlineModule} {
		for _, game := range sim.Games() {
			for way, play := range ways {
				t.Run(name+"/"+game.String()+"/"+way, func(t *testing.T) {
					if name == onlineModule {
						testenv.OnlyInCI(t)
					}
					w := newTwins(t, name, 1)
					w.onlyPlays = true
					play(w.start("", "game", game), game)
				})
			}
		}
	}
}
