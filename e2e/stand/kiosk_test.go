package stand

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

type hostView struct {
	KioskKey string
	Rows     []struct {
		Name, Contact string
		Score         int
	}
}

func (s *stand) readAsHost(query string) (view hostView) {
	s.t.Helper()
	request, response := httptest.NewRequest(http.MethodGet, "/api/v1/host"+query, nil), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer "+hostKey)
	s.handler.ServeHTTP(response, request)
	testenv.Check(s.t, json.Unmarshal(response.Body.Bytes(), &view))
	return view
}

// awaitBoard waits until the host sees these rows, with their contacts.
func (s *stand) awaitBoard(query, want string) {
	s.t.Helper()
	var got string
	for deadline := time.Now().Add(time.Minute); got != want && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		var rows []string
		for _, row := range s.readAsHost(query).Rows {
			rows = append(rows, strings.TrimSpace(fmt.Sprint(row.Name, " ", row.Score, " ", row.Contact)))
		}
		got = strings.Join(rows, ", ")
	}
	testenv.Expect(s.t, "the board", got, want)
}

// setClock gives a browser's pages the stand's time.
func (s *stand) setClock(pages ...*player.Player) {
	script := fmt.Sprintf("Date.now = () => %d, 0", s.now().UnixMilli())
	for _, page := range pages {
		page.Inject(script)
		page.Run(script)
	}
}

// stillPlayer asks for reduced motion, since a day of animations takes long to draw and to wait for.
func stillPlayer(t *testing.T, screen player.Screen) *player.Player {
	p := player.New(t, screen)
	p.Do(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	return p
}

// booth is a kiosk: its page, and the game in its frame.
type booth struct{ page, game *player.Player }

func (s *stand) openKiosk(screen player.Screen) booth {
	page := stillPlayer(s.t, screen)
	s.setClock(page)
	page.Inject("navigator.wakeLock.request = async () => (window.awake = {})")
	page.Visit(s.url + "kiosk#" + s.readAsHost("").KioskKey)
	k := booth{page, page.Framed()}
	k.awaitShow()
	return k
}

func (k booth) awaitShow() {
	k.page.Await("document.querySelector('#stage.open') && " + player.Shown("#play"))
}

// snap takes a picture of the show, some way into a leader's run.
func (k booth) snap(name string) {
	k.page.Run("clock.step(0), clock.step(3000)")
	k.game.Snap(name)
}

// play begins a turn, and flies with the space bar.
func (k booth) play(score int) {
	k.awaitShow()
	k.game.Space()
	k.page.Await("!" + player.Shown("#play"))
	k.game.Score(score, k.game.Space)
}

// sign ends the turn with a name, and a contact or none.
func (k booth) sign(name, contact string) {
	k.game.Use("save")
	k.game.Enter("name", name)
	if contact == "" {
		k.game.Use("skip-contact")
	} else {
		k.game.Enter("contact", contact)
	}
}

func (k booth) visit(name, contact string, score int) {
	k.play(score)
	k.sign(name, contact)
}

// walkAway lets enough time pass for the kiosk to ask whether anybody is there, and for that to be read.
func (k booth) walkAway() {
	k.game.Run("clock.step(8100), clock.step(1600)")
	k.game.AwaitText("Still there?")
}

func (k booth) madeUpName() string {
	k.game.AwaitText("it is saved as")
	return player.Value[string](k.game, `document.body.innerText.match(/saved as (Flyer \d+)/)[1]`)
}

func TestADayAtAStand(t *testing.T) {
	testenv.OnlyInCI(t)
	s := newStand(t, brandtest.Load(t, "title = 'Honey Dash'\nflyer = 'mascot.png'\nlogo = 'logo.png'\ngame = 'bird'\n[colors]\npipes = '#8d6be0'"))
	s.call(hostKey, "PATCH", "host/settings", body{"game": "bird", "board": "today", "ask": "Your email, if you win"})
	laptop, phone := player.Screen{Width: 960, Height: 540, Ratio: 1}, player.Screen{Width: 320, Height: 568, Ratio: 1, Touch: true}
	kiosk := s.openKiosk(laptop)
	game := kiosk.game
	kiosk.page.AwaitText("No scores yet")
	testenv.Expect(t, "the key in the address", player.Value[string](kiosk.page, "location.hash"), "")
	kiosk.snap("kiosk-empty")

	// The first visitor changes the language, and walks away from the question. The second flies at once.
	kiosk.play(2)
	game.Score(1, game.Space)
	game.Snap("kiosk-result")
	game.Use("menu")
	game.Pick("select", "language-de")
	game.AwaitText("Meine 2 speichern")
	game.Snap("kiosk-menu")
	game.Use("close", "save")
	game.Snap("kiosk-name")
	game.Enter("name", "Ana")
	game.Await(player.Control("contact"))
	game.Snap("kiosk-question")
	game.Pass(1600)
	game.Space()
	game.Score(4, game.Space)
	game.AwaitText("Save my 4")
	kiosk.sign("<b>Bo</b>", "bo@example.com")
	kiosk.page.AwaitText("<b>Bo</b> scored 4.\nToday: you are number 1 of 2")
	kiosk.snap("kiosk-outcome")
	s.awaitBoard("", "<b>Bo</b> 4 bo@example.com, Ana 2")

	// One phone has a best from the day before, and the other is new.
	onLAN := strings.Replace(s.url, "127.0.0.1", browser.InsecureHost, 1)
	old, fresh := stillPlayer(t, phone), stillPlayer(t, phone)
	s.skipped.Store(int64(-24 * time.Hour))
	s.setClock(old)
	s.skipped.Store(0)
	old.Open(onLAN)
	old.Score(6, old.Tap)
	s.setClock(old, fresh)
	old.Score(1, old.Tap)
	old.Use("submit")
	old.Snap("stand-phone-join")
	old.Enter("name", "Kite")
	old.Await(player.Control("contact"))
	old.Snap("stand-phone-question")
	old.Enter("contact", "kite@example.com")
	fresh.Open(onLAN)
	fresh.Score(3, fresh.Tap)
	fresh.Use("submit")
	fresh.Enter("name", "Wren")
	fresh.Use("skip-contact")
	fresh.Await("document.activeElement.matches('.row[aria-current=true]')")
	fresh.Snap("stand-phone-board")
	fresh.Use("close")
	fresh.AwaitText("Today: you are number 2 of 4")

	// By 5 pm it is past midnight in UTC, which is nothing to the stand. Ana returns, and one has only a button.
	s.skipped.Store(int64(7 * time.Hour))
	s.setClock(kiosk.page, game, old, fresh)
	kiosk.play(5)
	game.Use("save")
	game.Enter("name", "kite")
	game.AwaitText("That name is taken")
	game.Enter("name", strings.Repeat("k", 40))
	game.Await("document.body.innerText.includes('40') && !document.body.innerText.includes('That name is taken')")
	game.Enter("name", "ana")
	game.AwaitText("Is that you, with 2?")
	game.Snap("kiosk-returning")
	game.Use("that-is-me")
	game.Enter("contact", "ana@example.com")
	kiosk.play(1)
	madeUp := kiosk.madeUpName()
	kiosk.walkAway()
	game.Snap("kiosk-still-there")
	game.Run("clock.step(12000)")
	morning := "Ana 5 ana@example.com, <b>Bo</b> 4 bo@example.com, Wren 3, Kite 1 kite@example.com, " + madeUp + " 1"
	s.awaitBoard("", morning)

	// An outage, with a reload in it.
	kiosk.page.Await(`caches.match("kiosk", { ignoreVary: true }).then(Boolean)`)
	s.down.Store(true)
	kiosk.visit("Cy", "cy@example.com", 1)
	kiosk.visit("Wren", "", 1)
	kiosk.page.Visit(s.url + "kiosk")
	kiosk.visit("さくら", "", 1)
	kiosk.page.AwaitText("3 scores are waiting")
	kiosk.snap("kiosk-outage")
	s.down.Store(false)
	kiosk.visit("Dev Patel", "", 1)
	kiosk.visit("Eve", "", 1)
	firstDay := morning + ", Cy 1 cy@example.com, Wren 2 1, さくら 1, Dev Patel 1, Eve 1"
	s.awaitBoard("", firstDay)
	kiosk.page.AwaitText("さくら")
	kiosk.page.Await("!document.body.innerText.includes('waiting') && document.getElementById('flying').textContent")
	kiosk.snap("kiosk-idle")
	kiosk.page.ExpectAccessible("kiosk-page")
	if stored := player.Value[string](kiosk.page, "JSON.stringify(localStorage)"); strings.Contains(stored, "example.com") || strings.Contains(stored, "Eve") {
		t.Errorf("the kiosk still stores %s", stored)
	}

	// The stand's own midnight.
	s.skipped.Store(int64(15 * time.Hour))
	s.setClock(kiosk.page, game, old, fresh)
	kiosk.page.AwaitText("No scores yet")
	kiosk.visit("Fay", "", 2)
	fresh.Score(1, fresh.Tap)
	fresh.AwaitText("Today: you are number 2 of 2")
	s.awaitBoard("", "Fay 2, Wren 1")
	s.awaitBoard("?board=today&day=yesterday", firstDay)

	s.call(hostKey, "POST", "host/kiosk-key", nil)
	kiosk.page.AwaitText("This kiosk is closed")
}

func TestNewsOfAnOutageCoversNoScore(t *testing.T) {
	testenv.OnlyInCI(t)
	s := newStand(t, brandtest.Load(t, ""))
	s.call(hostKey, "PATCH", "host/settings", body{"game": "bird"})
	for i := range 8 {
		s.fly(fmt.Sprint("Player ", i), 2, "")
	}
	kiosk := s.openKiosk(player.Screen{Width: 960, Height: 540, Ratio: 1})
	kiosk.page.AwaitText("Player 7")
	s.down.Store(true)
	kiosk.play(1)
	kiosk.game.Use("save", "any-name")
	kiosk.page.AwaitText("1 score is waiting")
	for _, screen := range []player.Screen{{Width: 960, Height: 540, Ratio: 1}, {Width: 540, Height: 960, Ratio: 1}} {
		kiosk.page.SetScreen(screen)
		testenv.Expect(t, "the scores end above the QR code", player.Value[bool](kiosk.page,
			"board.getBoundingClientRect().bottom <= join.getBoundingClientRect().top"), true)
	}
}

func TestAKioskIsPlayedWithOneButton(t *testing.T) {
	testenv.OnlyInCI(t)
	for name, plugIn := range map[string]func(*testing.T, *player.Player) (set func(down bool)){"key": keyButton, "gamepad": padButton} {
		t.Run(name, func(t *testing.T) {
			kiosk := newStand(t, brandtest.Load(t, "")).openKiosk(player.Screen{Width: 960, Height: 540, Ratio: 1})
			game := kiosk.game
			set := plugIn(t, game)
			press := func() { set(true); set(false); game.Settle() }
			kiosk.play(1)
			kiosk.walkAway()
			press()
			game.AwaitText("number 1 of 1")
			game.Score(2, game.Space)
			game.Use("save") // and leaves the name box to the next visitor
			game.Pass(1600)
			press()
			game.AwaitText("number 1 of 2")
			testenv.Expect(t, "the new turn's best", player.Value[int](game, "flappy.state().best"), 0)
			kiosk.page.ExpectCleanConsole()
		})
	}
}

var turns = flag.Int("turns", 60, "how many turns begin at random moments of a kiosk's show")

// A press may come in the very frame in which the show changes its leader.
func TestATurnCanBeginAtAnyMomentOfTheShow(t *testing.T) {
	testenv.OnlyInCI(t)
	s := newStand(t, brandtest.Load(t, ""))
	s.call(hostKey, "PATCH", "host/settings", body{"game": "bird"})
	s.fly("Ana", 1, "")
	s.fly("Bo", 2, "")
	kiosk := s.openKiosk(player.Screen{Width: 320, Height: 180, Ratio: 1})
	kiosk.page.AwaitText(", with ")
	kiosk.page.Run(`
		const game = stage.contentWindow, key = (key, code) => game.dispatchEvent(new game.KeyboardEvent("keydown", { key, code }));
		let seed = 1;
		const upTo = (most) => (seed = (seed * 48271) % 2147483647) % most;
		window.takeTurn = () => {
			clock.step(upTo(7000)), game.clock.step(16);
			key(" ", "Space");
			clock.step(upTo(7000)), game.clock.step(16); // the show is drawn before the page hears of the turn
			key(" ", "Space"), game.clock.step(50);
			const flew = game.flappy.state().tick > 0;
			key("p", "KeyP"), game.clock.step(16), game.clock.step(21000);
			return flew && document.body.classList.contains("idle");
		}`)
	for turn := range *turns {
		if !player.Value[bool](kiosk.page, "takeTurn()") {
			t.Fatalf("turn %d did not fly and end", turn)
		}
	}
}

func keyButton(t *testing.T, game *player.Player) func(down bool) {
	return func(down bool) {
		if down {
			testenv.Check(t, game.Keyboard.Press(input.Space))
		} else {
			testenv.Check(t, game.Keyboard.Release(input.Space))
		}
	}
}

// padButton is a stand-in behind navigator.getGamepads, since Chromium cannot emulate a gamepad.
func padButton(_ *testing.T, game *player.Player) func(down bool) {
	game.Run(`window.pad = { index: 0, mapping: "standard", buttons: [{ pressed: false }], axes: [0, 0] };
		navigator.getGamepads = () => (window.polls++, [window.pad]);
		window.dispatchEvent(new Event("gamepadconnected"))`)
	return func(down bool) {
		game.Run(fmt.Sprintf("window.pad.buttons[0].pressed = %v, window.polls = 0", down))
		game.Await("window.polls > 3")
	}
}

func TestAKioskIsPlayedByTouch(t *testing.T) {
	testenv.OnlyInCI(t)
	s := newStand(t, brandtest.Load(t, ""))
	kiosk := s.openKiosk(player.Screen{Width: 600, Height: 860, Ratio: 1, Touch: true})
	game := kiosk.game
	kiosk.page.AwaitText("No scores yet")
	game.Tap()
	kiosk.page.Await("!" + player.Shown("#play"))
	game.Score(2, game.Tap)
	game.Snap("kiosk-tablet-result")
	kiosk.walkAway()
	game.Snap("kiosk-tablet-still-there")
	testenv.Check(t, game.Touch.Tap(10, 10)) // a newcomer, beside the dialog
	game.AwaitText("Today: you are number 1 of 1")
	game.Score(1, game.Tap)
	game.AwaitText("Save my 1")
	for _, view := range []*player.Player{kiosk.page, game} {
		testenv.Expect(t, "a way out", player.Value[bool](view,
			"document.links.length > 0 || document.body.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"), false)
		testenv.Expect(t, "a trackpad's pinch zooms", player.Value[bool](view,
			"document.body.dispatchEvent(new WheelEvent('wheel', {ctrlKey: true, deltaY: -9, bubbles: true, cancelable: true}))"), false)
	}
	kiosk.page.Await("window.awake")
	game.Use("save", "any-name")
	kiosk.page.AwaitText("you are number 2 of 2")
	kiosk.page.AwaitText("Number 1: ")
	kiosk.snap("kiosk-tablet")
	kiosk.page.SetScreen(player.Screen{Width: 860, Height: 600, Ratio: 1, Touch: true})
	kiosk.snap("kiosk-tablet-wide")
	kiosk.page.ExpectCleanConsole()
}
