package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

// These tests use stand-ins that behave as the documentation of phones and other browsers says.

func TestABestSurvivesAHiddenTabBeingDiscarded(t *testing.T) {
	url := serve(t, site(t)) + "?game=bird"
	p := player.New(t, player.Phone)
	p.Open(url)
	p.Fly(2, p.Tap)
	p.Run("(() => { while (flappy.state().score < 2) clock.step(20); })()")
	p.Run(hide)
	later := p.NewTab() // the first has had no pagehide
	later.Open(url)
	testenv.Expect(t, "best on return", later.State().Best, 2)

	p.Run(show)
	p.Tap()
	p.Pass(1600)
	p.Crash()
	p.Use("menu", "tab-records")
	testenv.Expect(t, "runs after going on", player.Value[string](p, "document.querySelectorAll('.figure b')[1].textContent"), "1")
}

func TestPersistenceIsAskedForOnceAndOnlyWhereThatRaisesNoPrompt(t *testing.T) {
	for agent, want := range map[string]int{"Version/17.0 Safari/605.1.15": 1, "Gecko/20100101 Firefox/128.0": 0} {
		p := player.New(t, player.Laptop)
		p.Do(proto.EmulationSetUserAgentOverride{UserAgent: agent})
		p.Inject("window.asked = 0; navigator.storage.persist = async () => ++asked > 0")
		p.Open(serve(t, site(t)))
		testenv.Expect(t, "requests with nothing stored", player.Value[int](p, "asked"), 0)
		p.Key(input.KeyM, input.KeyM)
		testenv.Expect(t, "requests in "+agent, player.Value[int](p, "asked"), want)
	}
}

func TestAudioIsOpenedAfreshAfterSwitchingApps(t *testing.T) {
	p := player.New(t, player.Phone)
	p.Inject(listen)
	p.Open(serve(t, site(t)))
	expectSound(p)
	p.Run("window.frozen = audio")
	p.Run(hide)
	p.Await("frozen.state === 'closed'")
	p.Run(show)
	p.Space()
	p.Pass(1600)
	expectSound(p)

	p.Run("window.frozen = Object.defineProperty(audio, 'state', { value: 'interrupted' })")
	expectSound(p)
	testenv.Expect(t, "an interrupted context is kept", player.Value[bool](p, "audio === frozen"), false)
}

func TestOnlyTheAudioGuideOverridesTheSilentSwitch(t *testing.T) {
	p := player.New(t, player.Phone)
	p.Inject("navigator.audioSession = { type: 'auto' }")
	p.Open(serve(t, site(t)))
	session := func() string { return player.Value[string](p, "navigator.audioSession.type") }
	testenv.Expect(t, "at first", session(), "auto")
	p.Use("menu", "tab-settings", "guide-on")
	testenv.Expect(t, "with the guide", session(), "playback")
	p.Reopen()
	testenv.Expect(t, "after a reload", session(), "playback")
	p.Use("menu", "tab-settings", "guide-off")
	testenv.Expect(t, "without it", session(), "auto")
}

func TestAnIPadIsNotOfferedFullScreen(t *testing.T) {
	p := player.New(t, player.Screen{Width: 820, Height: 1180, Ratio: 1, Touch: true})
	p.Do(proto.EmulationSetUserAgentOverride{UserAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15"})
	p.Do(proto.EmulationSetTouchEmulationEnabled{Enabled: true, MaxTouchPoints: new(5)})
	p.Inject("Element.prototype.requestFullscreen = async () => (window.asked = true)")
	p.Open(serve(t, site(t)))
	p.Key(input.KeyF)
	p.Use("menu", "tab-settings")
	testenv.Expect(t, "offered or entered", player.Value[bool](p, "Boolean(window.asked || "+player.Control("full-screen")+")"), false)
}

func TestTurningThePhoneInMidRunPausesWithACountdown(t *testing.T) {
	p := open(t, player.Phone, "?game=bird")
	p.Tap()
	p.RunToTick(20)
	p.SetScreen(player.Screen{Width: 844, Height: 390, Ratio: 2, Touch: true})
	p.Await("flappy.state().mode === 'paused'")
	p.Tap()
	p.Pass(1000)
	testenv.Expect(t, "tick in the countdown", p.State().Tick, 20)
	p.Pass(600)
	testenv.Expect(t, "mode after it", p.State().Mode, "playing")
}

func TestButtonsKeepOutOfTheThumbsWayAndOffEachOther(t *testing.T) {
	const misplaced = `[...document.querySelectorAll("#controls button")].filter((button) => {
		const { left, top, right, bottom } = button.getBoundingClientRect();
		const covered = [left + 8, right - 8].some((x) => !button.contains(document.elementFromPoint(x, (top + bottom) / 2)));
		return covered || bottom > innerHeight / 3;
	}).map((button) => button.dataset.id).join()`
	for _, size := range [][2]int{{320, 568}, {390, 844}, {844, 390}, {667, 331}, {820, 1100}, {1180, 740}, {900, 540}, {840, 700}} {
		p := open(t, player.Screen{Width: size[0], Height: size[1], Ratio: 1, Touch: true}, "?game=bird&lang=de")
		testenv.Expect(t, fmt.Sprint("on the title at ", size), player.Value[string](p, misplaced), "")
		p.Tap()
		p.Crash()
		testenv.Expect(t, fmt.Sprint("on the result at ", size), player.Value[string](p, misplaced), "")
		p.Use("menu")
		testenv.Expect(t, "a game's name shows in the menu", player.Value[bool](p, player.Control("game-arcade")+".getBoundingClientRect().bottom < innerHeight"), true)
	}
}

func TestAReloadDoesNotUndoLeaving(t *testing.T) {
	p := open(t, player.Phone, "?Daily&together=1&GAME=bird&from=a%20b")
	p.Use("leave", "switch-course", "switch-to-arcade")
	p.Reopen()
	testenv.Expect(t, "the address", player.Value[string](p, "location.search"), "?from=a%20b")
	testenv.Expect(t, "the game", p.State().Game, "arcade")
	p.AwaitText("Today's course")
}
