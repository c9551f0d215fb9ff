package controls

import (
	"image"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

func TestEachFlapCommandFlapsOnce(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.keys(Flap, Use, Up, Back, Confirm)
	p.clickAt(image.Pt(300, 300))
	p.clickAgain(image.Pt(300, 300))
	if flaps := p.game.State().Flaps; flaps != 7 {
		t.Errorf("seven presses made %d flaps", flaps)
	}
}

func TestUsingAControlNeverFlaps(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.keys(Next)
	p.expectStatus("Menu")
	p.keys(Next, Use)
	p.expectStatus("Unmute")
	p.keys(Confirm, Back)
	p.click("mute", "menu", "tab-settings", ui.CloseID, "menu")
	p.clickAt(p.dialog().rect.Min.Add(image.Pt(5, 100)))
	p.keys(Flap, Up, Use, Menu)
	p.expectMode(scene.Idle)
}

func TestAClickOutsideADialogOnlyClosesIt(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.keys(Menu)
	p.clickAt(image.Pt(5, 5))
	if p.dialog() != nil {
		t.Error("the menu is still open")
	}
	p.expectMode(scene.Idle)
}

func TestADoubleClickDoesNotReachWhatItUncovers(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	twice := func(at image.Point) {
		p.clickAt(at)
		p.clickAgain(at.Add(image.Pt(1, 1)))
	}
	twice(centre(p.rectOf("menu")))
	twice(centre(p.rectOf("game-bird"))) // which is there only if the menu has stayed open
	p.keys(Menu)
	twice(image.Pt(5, 5))
	invite(p)
	race := centre(p.rectOf("race"))
	twice(race)
	p.expectMode(scene.Idle)

	p.millis += doubleClickMillis
	p.frame()
	p.clickAgain(race)
	p.expectMode(scene.Playing)
}

func TestAClickOutsideKeepsWhatWasTyped(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.click("menu", "open-paste", "paste")
	p.Type([]rune("fp1"))
	p.clickAt(image.Pt(5, 5))
	if p.dialog() == nil || p.typed != "fp1" {
		t.Error("the text is lost")
	}
}

func TestNoticesLetClicksThrough(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	screens["notice"](p)
	p.clickAt(centre(p.panels[len(p.panels)-1].rect))
	p.expectMode(scene.Playing)
}

func TestSpaceFliesAfterAControlHasBeenUsed(t *testing.T) {
	for name, use := range map[string]func(*player){
		"a click":        func(p *player) { p.click("mute") },
		"a dialog":       func(p *player) { p.keys(Next, Use, Down, Use) },
		"Escape":         func(p *player) { p.keys(Next, Escape) },
		"a round of Tab": func(p *player) { p.keys(Next, Next, Next, Next, Next, Next, Next) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, usualWindow, 1)
			use(p)
			p.expectMode(scene.Idle)
			p.keys(Use)
			p.expectMode(scene.Playing)
		})
	}
}

func TestStrayKeysInFlightDoNotTakeTheNextFlap(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.keys(Flap, Left, Use, Down, Up, Next, Use)
	if state := p.game.State(); state.Mode != scene.Playing || state.Flaps != 4 {
		t.Errorf("got %+v, want four flaps and no pause", state)
	}
}

func TestResumeButtonHandsTheKeysBack(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.keys(Flap, Escape, Previous)
	p.expectStatus("Resume")
	p.keys(Use)
	p.expectStatus("Get ready.")
}

func TestGamepadSharesAResult(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.crash()
	p.press(app.Gamepad, Down, Use)
	p.press(app.Gamepad, Use) // with no name
	if p.shared == "" {
		t.Error("nothing was shared")
	}
	p.expectMode(scene.GameOver)
}

func TestFieldTakesTypingAndPasting(t *testing.T) {
	p := newPlayer(t, smallestWindow, 1)
	p.click("menu", "open-paste", "paste")
	p.Type([]rune("fp é"))
	p.keys(Use, Erase)
	if !p.Typing() || p.typed != "fp " || p.dialog().Children[len(p.dialog().Children)-1].Role == ui.Problem {
		t.Fatalf("the field holds %q, or the space bar sent it", p.typed)
	}

	p.keys(Confirm)
	dialog := p.dialog()
	problem := dialog.items[len(dialog.items)-1]
	if !strings.Contains(problem.Label, "cannot be opened") || !dialog.place(problem).In(dialog.rect) {
		t.Errorf("%q is at %v, want an error in view", problem.Label, dialog.place(problem))
	}

	p.clipboard = "Beat this:\n" + pilottest.Code(t, sim.Ghost, 7, 3)
	p.keys(Paste, Confirm)
	p.expectStatus("Can you beat 3? - Race")
}

func TestMouseAlonePastesACode(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.clipboard = pilottest.Code(t, sim.Ghost, 7, 3)
	p.click("menu", "open-paste", "paste-clipboard", "paste-send")
	p.expectStatus("Can you beat 3? - Race")
}

func TestSliderSeeksByDragAndByArrow(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	screens["watching"](p)
	slider := p.rectOf("seek")
	p.Click(slider.Min)
	p.Point(image.Pt(centre(slider).X, 0), true) // a drag may leave the slider
	p.Point(image.Point{}, false)
	p.frame()
	expectNear(t, p.position, ui.SliderMax/2)

	p.keys(Down, Right, Right)
	expectNear(t, p.position, ui.SliderMax/2+sliderStep)
	p.expectMode(scene.Paused)
}

func expectNear(t *testing.T, position, want int) {
	t.Helper()
	if position < want-5 || position > want+5 {
		t.Errorf("the slider is at %d, want about %d", position, want)
	}
}

func TestAPageWithNoControlsScrollsWithoutAWheel(t *testing.T) {
	p := newPlayer(t, image.Pt(360, 240), 1)
	screens["records"](p)
	p.press(app.Gamepad, Down, Down, Down, Down)
	dialog := p.dialog()
	if dialog.overflow == 0 || dialog.scroll != dialog.overflow {
		t.Fatalf("the d-pad scrolled %d of %d", dialog.scroll, dialog.overflow)
	}
	p.clickAt(p.scrollBar(dialog).Min)
	if dialog.scroll != 0 {
		t.Errorf("a click at the top of the scroll bar left it at %d", dialog.scroll)
	}
}

func TestALanguageIsChosenWithoutPassingThroughTheOthers(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.click("menu", "tab-settings", "language")
	p.expectStatus("Menu - English")
	p.click("language-pt")
	p.expectStatus("Menu - Português  ›")
	p.keys(Confirm, Previous, Confirm)
	if got := strings.Join(p.fetched, " "); got != "pt ja" {
		t.Errorf("the languages fetched were %q", got)
	}
}
