package module_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const tickMillis = 1000.0 / sim.TicksPerSecond

var (
	space = app.Input{Device: app.Keyboard, Number: 1, Sign: ' '}
	// fourPlayers has a control of each kind.
	fourPlayers = []app.Input{space, {Device: app.Keyboard, Number: 2, Sign: 'ж'}, {Device: app.Gamepad}, {Device: app.Touch, X: 0.5, Y: 0.9}}
)

// step runs a frame of an uneven length. So no time falls on the very edge of a tick, where its last
// bit would matter.
func (w *twins) step() { w.frame(12 + 10*w.random.Float64()) }

func (w *twins) pass(millis float64) {
	for until := w.millis + millis; w.millis < until; {
		w.step()
	}
}

// await lets time pass until something holds.
func (w *twins) await(what string, holds func() bool) {
	w.t.Helper()
	for until := w.millis + 60_000; !holds(); w.step() {
		if w.millis > until {
			w.t.Fatalf("%s never came. The screen offers %v", what, w.offered())
		}
	}
}

// enter gives a value to a control, once it is on the screen.
func (w *twins) enter(id string, value any) {
	w.t.Helper()
	w.await(id, func() bool { return w.screen.Root.Find(id) != nil })
	w.send("activate", id, value)
	w.step()
}

func (w *twins) use(ids ...string) {
	w.t.Helper()
	for _, id := range ids {
		w.enter(id, "")
	}
}

func (w *twins) open(link string) {
	w.send("open", link)
	w.step()
}

// offered returns the controls that a player can reach.
func (w *twins) offered() (ids []string) {
	top := &w.screen.Root
	if dialog := w.screen.Part(ui.Dialog); dialog != nil {
		top = dialog
	}
	apptest.Walk(top, func(c *ui.Control) {
		if c.ID != "" {
			ids = append(ids, c.ID)
		}
	})
	return ids
}

// pilot presses at the right times for a run that began at the latest frame.
type pilot struct {
	*twins
	began float64
	flaps []int
}

func (w *twins) pilot(pipes int) *pilot {
	return &pilot{w, w.millis, apptest.Solve(w.t, replay.NewRun(w.state().Game, w.state().Seed), pipes).Flaps[1:]}
}

// fly goes on for a time or to the last flap, with every one of some controls.
func (p *pilot) fly(millis float64, inputs ...app.Input) {
	for until := p.millis + millis; p.millis < until && len(p.flaps) > 0; p.step() {
		if due := p.began + (float64(p.flaps[0])+0.5)*tickMillis; due <= p.millis {
			p.flaps = p.flaps[1:]
			for _, input := range inputs {
				p.press(input, due)
			}
		}
	}
}

// score presses, flies as the pilot would, and waits for the result.
func (w *twins) score(pipes int) {
	w.press(space, w.millis)
	w.frame(0)
	w.pilot(pipes).fly(60_000, space)
	w.pass(3000)
}

// wander presses whatever the screens offer, among all else that can happen to a page.
func (w *twins) wander(turns int) (used map[string]bool) {
	used = map[string]bool{}
	link := flockLink(w.t, sim.Arcade, 3)
	for range turns {
		switch roll := w.random.IntN(100); {
		case roll < 70 && len(w.offered()) > 0:
			id := pick(w.random, w.offered()...)
			used[id] = true
			w.enter(id, pick(w.random, "Ann", " ZOË  ß ", "👩‍👩‍👧 كريم 名前", "", "400", "99999999999", "a@example.com", link, w.shared, w.lastCode))
		case roll < 74 && w.screen.Part(ui.Dialog) == nil:
			w.score(1 + w.random.IntN(2))
		case roll < 85:
			w.press(pick(w.random, fourPlayers...), w.millis-30*w.random.Float64())
			w.pass(300)
		case roll < 87:
			w.frame(pick(w.random, 400.0, 5000, 1000*apptest.Day) * (1 + w.random.Float64()))
		case roll < 88:
			w.full = w.random.IntN(3) == 0
			w.storage[pick(w.random, "settings", "records-ghost-100", "outbox")] = "best=4294967297\nbest-run=fp1\n0=x"
			w.send("storage")
			w.step()
		default:
			w.send(pick(w.random, [][]any{
				{"togglePause"}, {"toggleMute"}, {"toggleMenu"}, {"pause"}, {"hide"}, {"unplugged", 0}, {"focus", roll%2 == 0}, {"hold", "seek", roll%2 == 0},
				{"preferences", roll%2 == 0, roll%3 == 0}, {"resize", w.random.IntN(4000), w.random.IntN(3000)}, {"open", link}, {"open", w.shared},
			}...)...)
			w.step()
		}
	}
	w.send("close")
	return used
}

// flockLink has so many players, who score 5 to 7 on a course whose seed needs all 32 bits.
func flockLink(t *testing.T, game sim.Game, players int) string {
	var runs []replay.Verified
	for score := 5; score <= 7; score++ {
		runs = append(runs, testenv.Must(replay.Verify(pilottest.Code(t, game, 4_000_000_000, score))))
	}
	var flock replay.Flock
	for i := range players {
		flock = append(flock, replay.Member{Verified: runs[i%len(runs)], Name: fmt.Sprint([]string{"Ann", "Zoë", "名前", "🐦"}[i%4], " ", i)})
	}
	return flock.Link("https://flappy.example/")
}

func TestSeededPlayersSeeTheSameGame(t *testing.T) {
	for seed, query := range []string{"game ghost", "game bird daily 1", "game arcade together 1", "seed 4294967295 GRAVITY 0.31 gap_height 1e12 PIPE_SPEED x"} {
		t.Run(query, func(t *testing.T) {
			if seed > 0 {
				testenv.Slow(t)
			}
			var params []any
			for word := range strings.FieldsSeq(query) {
				params = append(params, word)
			}
			w := newTwins(t, []string{plainModule, onlineModule}[seed%2], uint64(seed))
			if seed == 1 {
				w.send("brand", "", "Café 飛", uint32(0xffeeddff), uint32(0x8040c0ff), 0x204060ff, uint32(0xff0000ff), 64, 48, 300, 100,
					3, 320, 240, 840, true, 1800, 1200, true, 720, 300, 30)
			}
			if used := w.start("", params...).wander(150); len(used) < 20 {
				t.Errorf("the player no longer gets far enough, and used only %v", used)
			}
		})
	}
}

func TestARunIsStoredSharedAndRacedAlike(t *testing.T) {
	w := newTwins(t, plainModule, 1).start("")
	w.score(3)
	w.use("share")
	w.enter("own-name", "Zoë")
	testenv.Expect(t, "the shared run's score", testenv.Must(replay.Verify(w.shared)).End.Score, 3)

	friend := newTwins(t, plainModule, 2).start("")
	friend.open(w.shared)
	friend.use("race")
	friend.score(4)
	testenv.Expect(t, "the race", [...]any{friend.state().Mode, friend.state().Score}, [...]any{scene.GameOver, 4})
}
