package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestEveryWayToFlap(t *testing.T) {
	p := open(t, player.Laptop, "?game=bird")
	for i, press := range []func(){p.Space, p.Tap, func() { p.Key(input.ArrowUp) }, func() { p.Key(input.KeyW) }, func() { p.Key(input.Enter) }} {
		press()
		p.Pass(50)
		testenv.Expect(t, "flaps", p.State().Flaps, i+1)
	}
}

func TestHoldingSpaceIsOneFlapEvenThroughACrash(t *testing.T) {
	p := open(t, player.Laptop, "")
	for i := range 25 {
		p.Do(proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeKeyDown, Key: " ", Code: "Space", AutoRepeat: i > 0})
		p.Pass(150)
	}
	state := p.State()
	testenv.Expect(t, "mode and flaps", fmt.Sprint(state.Mode, state.Flaps), "gameover1")
	p.Space()
	testenv.Expect(t, "mode after a fresh press", p.State().Mode, "playing")
}

func TestTenQuickTapsAreTenFlapsOnPress(t *testing.T) {
	p := open(t, player.Phone, "?game=bird")
	for i := range 10 {
		p.Do(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchStart, TouchPoints: []*proto.InputTouchPoint{{X: 200, Y: 780}}})
		p.Pass(30)
		testenv.Expect(t, "flaps before the finger lifts", p.State().Flaps, i+1)
		p.Do(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}})
	}
	p.Pass(100)
	testenv.Expect(t, "flaps", p.State().Flaps, 10)
	testenv.Expect(t, "zoom, selection and context menu", player.Value[string](p,
		`[visualViewport.scale, getSelection().toString(), game.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }))].join()`), "1,,false")
}

func TestKeysDoNotScrollThePageAroundAnIframe(t *testing.T) {
	routes := http.NewServeMux()
	routes.Handle("/", site(t))
	routes.HandleFunc("/tall", func(w http.ResponseWriter, _ *http.Request) {
		testenv.Must(fmt.Fprint(w, `<!doctype html><body style="margin:0;height:9000px;padding-top:300px">
			<iframe src="/?game=bird" width=600 height=600></iframe><button id=after>After</button>`))
	})
	p := player.New(t, player.Laptop)
	p.Visit(serve(t, routes) + "tall")
	p.Await("frames[0]?.flappy")
	testenv.Expect(t, "the game took the focus unasked", player.Value[bool](p, "document.activeElement !== document.body"), false)
	p.Run(`scrollTo(0, 200), window.handled = [], frames[0].addEventListener("keydown", (e) => handled.push(e.defaultPrevented))`)

	p.Tap()
	p.Key(input.Space, input.ArrowUp)
	p.Run("frames[0].clock.run(100)")
	testenv.Expect(t, "flaps", player.Value[int](p, "frames[0].flappy.state().flaps"), 3)
	testenv.Expect(t, "keys kept from scrolling", player.Value[string](p, "[handled, scrollY].join()"), "true,true,200")

	p.Key(input.Tab, input.Tab, input.Tab, input.Tab)
	p.Await("document.activeElement.id === 'after' && frames[0].flappy.state().mode === 'paused'")
}

func TestUsingAControlNeverFlaps(t *testing.T) {
	for _, screen := range []player.Screen{player.Laptop, player.Phone} {
		p := open(t, screen, "?game=bird")
		p.Tap()
		p.Pass(50)
		p.Use("mute")
		p.Pass(50)
		testenv.Expect(t, "flaps after a button", p.State().Flaps, 1)
		p.Space()
		p.Pass(50)
		testenv.Expect(t, "Space after a click flaps", p.State().Flaps, 2)

		p.Use("menu", "open-paste")
		p.Run("document.querySelector('input').focus()")
		p.Key(input.KeyW, input.KeyP, input.KeyM)
		testenv.Expect(t, "typed", player.Value[string](p, "document.activeElement.value"), "wpm")
		p.Use("close")
		p.Pass(3000)
		testenv.Expect(t, "mode and flaps after the menu", fmt.Sprint(p.State().Mode, p.State().Flaps), "paused2")
		p.Reopen()
		testenv.Expect(t, "the mute button after a reload", player.Value[string](p, player.Control("mute")+".title"), "Unmute")
	}
}

// tour goes through the menu with one device, given its ways to move the focus and to press.
func tour(t *testing.T, p *player.Player, next, press func()) {
	t.Helper()
	use := func(ids ...string) {
		t.Helper()
		for _, id := range ids {
			for moves := 0; !player.Value[bool](p, "document.activeElement === "+player.Control(id)); moves++ {
				if moves == 30 {
					t.Fatalf("the focus never reaches %s", id)
				}
				next()
			}
			press()
		}
	}
	use("menu", "tab-settings", "speed-50", "tab-records", "tab-play", "game-arcade")
	press()
	p.Pass(500)
	state := p.State()
	testenv.Expect(t, "game and mode", state.Game+" "+state.Mode, "arcade playing")
	testenv.Expect(t, "half speed", state.Tick == 29 || state.Tick == 30, true)
	p.Crash()
	use("share", "skip-name")
	p.AwaitText("Replay code")
}

func TestKeyboardAloneReachesTheMenus(t *testing.T) {
	p := open(t, player.Laptop, "")
	tour(t, p, func() { p.Key(input.Tab) }, p.Space)
}

func TestAfterAButtonIsUsedByKeyboardSpaceFlaps(t *testing.T) {
	p := open(t, player.Laptop, "?game=bird")
	flaps := 0
	expectFlap := func(after string) {
		t.Helper()
		p.Space()
		p.Pass(50)
		flaps++
		testenv.Expect(t, "after "+after, fmt.Sprint(p.State().Mode, p.State().Flaps), fmt.Sprint("playing", flaps))
	}
	p.Key(input.Tab)
	testenv.Expect(t, "where Tab leads", focused(p), "menu")
	p.Key(input.Tab, input.Enter)
	expectFlap("Mute on the title")
	p.Key(input.KeyP, input.Tab, input.Tab, input.Tab, input.Enter)
	p.Pass(1600)
	expectFlap("Resume")
	p.Key(input.Tab, input.Tab, input.Enter)
	expectFlap("Mute in flight")
	p.Key(input.Tab)
	expectFlap("a stray Tab")
	testenv.Expect(t, "the sound button", player.Value[string](p, player.Control("mute")+".title"), "Mute")
}

func TestFullScreen(t *testing.T) {
	p := open(t, player.Laptop, "")
	p.Use("menu", "tab-settings", "full-screen")
	p.Await("document.fullscreenElement")
	p.Use("close")
	p.Key(input.KeyF)
	p.Await("!document.fullscreenElement")
}
