package controls

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// screens brings up everything that the app can describe when it has no leaderboard.
var screens = map[string]func(*player){
	"title":    func(*player) {},
	"paused":   func(p *player) { p.keys(Flap, Pause) },
	"result":   (*player).crash,
	"play":     func(p *player) { p.keys(Menu) },
	"settings": func(p *player) { p.click("menu", "tab-settings", "guide-on") },
	"records":  func(p *player) { p.crash(); p.click("menu", "tab-records") },
	"problem":  func(p *player) { p.click("menu", "open-paste", "paste-send") },
	"notice":   func(p *player) { p.game.Open("nonsense"); p.frame() },
	"share": func(p *player) {
		p.crash()
		p.click("share", "skip-name")
		p.SetCopyNote("Copied.")
		p.game.Shared(app.NotShared, strings.Repeat("fp1", 5000), "")
		p.frame()
	},
	"languages":        func(p *player) { p.click("menu", "tab-settings", "language") },
	"name":             func(p *player) { p.crash(); p.click("share") },
	"standings":        inviteFlock,
	"watching a flock": func(p *player) { inviteFlock(p); p.click("watch") },
	"moving":           func(p *player) { p.click("menu", "tab-records", "move") },
	"invitation":       invite,
	"watching":         func(p *player) { invite(p); p.click("watch", "pause") },
	"race result":      func(p *player) { invite(p); p.click("race"); p.crash() },
}

func invite(p *player) {
	p.game.Open(pilottest.Code(p.t, sim.Ghost, 7, 3))
	p.frame()
}

func inviteFlock(p *player) {
	link := ""
	for score, name := range []string{"Ana", "Maximiliane+von+Berg", "%E9%B3%A5"} {
		link += "#r=" + pilottest.Code(p.t, sim.Ghost, 7, score+1) + "&n=" + name
	}
	p.game.Open(link)
	p.frame()
}

// forEachScreen tries both typefaces, in a usual window, in the smallest one with the longest words,
// and on a dense monitor.
func forEachScreen(t *testing.T, check func(t *testing.T, open func() *player)) {
	windows := map[image.Point]struct {
		scale    float64
		language string
	}{usualWindow: {1, "en"}, smallestWindow: {1, "de"}, {800, 600}: {1.25, "ja"}}
	for name, show := range screens {
		for size, window := range windows {
			for _, game := range []string{"ghost", "bird"} {
				t.Run(fmt.Sprint(name, " ", game, size), func(t *testing.T) {
					check(t, func() *player {
						p := newPlayer(t, size, window.scale, tuning.Param{Key: "game", Value: game})
						p.speak(window.language)
						show(p)
						return p
					})
				})
			}
		}
	}
}

func TestEverythingIsLaidOutInsideTheWindowWithoutOverlap(t *testing.T) {
	forEachScreen(t, func(t *testing.T, open func() *player) {
		p := open()
		for _, panel := range p.panels {
			if !panel.rect.In(p.window) {
				t.Errorf("the %s, at %v, leaves the window", panel.Kind, panel.rect)
			}
			content := rectAt(0, 0, panel.rect.Dx(), panel.rect.Dy()+panel.overflow)
			for i, it := range panel.items {
				if it.rect.Empty() || !it.rect.In(content) {
					t.Errorf("%q, at %v, is not inside %v", it.Label, it.rect, content)
				}
				if (it.Kind == ui.Button || it.Kind == ui.Option) && it.rect.Dx() < p.fonts.bold.width(it.Label)*3/4 {
					t.Errorf("%q would shrink too far to fit its button", it.Label)
				}
				for _, other := range panel.items[:i] {
					if it.rect.Overlaps(other.rect) {
						t.Errorf("%q overlaps %q", it.Label, other.Label)
					}
				}
			}
			expectItemsFor(t, panel, panel.Control)
		}
		if layers, _ := p.Paint(); len(layers) != len(p.panels) {
			t.Errorf("%d panels were painted as %d layers", len(p.panels), len(layers))
		}
	})
}

func expectItemsFor(t *testing.T, p *panel, control *ui.Control) {
	laidOut := slices.ContainsFunc(p.items, func(it *item) bool { return it.ID == control.ID })
	switch {
	case control.Kind == ui.Select && laidOut:
		return // it has a button or its options, never both
	case control.Kind != ui.Select && control.ID != "" && !laidOut:
		t.Errorf("%q is not laid out", control.ID)
	}
	for _, child := range control.Children {
		expectItemsFor(t, p, child)
	}
}

func TestEachDeviceAloneReachesEveryControl(t *testing.T) {
	moves := map[string][]Command{"Tab": {Next}, "Shift+Tab": {Previous}, "the d-pad": {PadUp, Down, Left, Right}}
	forEachScreen(t, func(t *testing.T, open func() *player) {
		p := open()
		start := p.focus
		for device, commands := range moves {
			reached := p.explore(start, commands)
			for _, it := range p.targets {
				if !reached[it.ID] {
					t.Errorf("%s reaches only %q, not %q", device, slices.Sorted(maps.Keys(reached)), it.ID)
				}
			}
		}
		for _, it := range p.targets {
			if _, under := p.under(centre(p.rectOf(it.ID))); under != it {
				t.Errorf("the mouse cannot reach %q", it.ID)
			}
		}
	})
}

// explore returns the controls to which some commands can take the focus, and checks that each is in
// view when it gets there.
func (p *player) explore(start string, commands []Command) map[string]bool {
	reached := map[string]bool{start: true}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, command := range commands {
			p.setFocus(queue[0])
			p.Do(command, app.Input{Device: app.Gamepad})
			if reached[p.focus] {
				continue
			}
			reached[p.focus], queue = true, append(queue, p.focus)
			if panel, it := p.find(p.focus); it != nil && !panel.place(it).In(panel.rect) {
				p.t.Errorf("%q has the focus out of view", it.ID)
			}
		}
	}
	return reached
}

// A tiling window manager pays no heed to the smallest size.
func TestAnyWindowCanBePainted(t *testing.T) {
	for _, show := range screens {
		p := newPlayer(t, usualWindow, 1)
		show(p)
		for _, size := range []image.Point{{1, 1}, {40, 700}, {700, 40}, {120, 120}} {
			p.Resize(size, 1)
			layers, _ := p.Paint()
			if slices.ContainsFunc(layers, func(l Layer) bool { return l.Picture.Rect.Empty() }) {
				t.Errorf("a window of %v has an empty layer", size)
			}
		}
	}
}

func TestNothingIsPaintedAgainInFlight(t *testing.T) {
	p := newPlayer(t, usualWindow, 1)
	p.keys(Flap)
	p.Paint()
	p.keys(Use, Up, Flap)
	p.Scroll(0)
	p.Point(image.Pt(300, 300), false)
	if _, changed := p.Paint(); changed {
		t.Error("the controls were painted again")
	}
}

func TestHighContrastReplacesEachGamesColors(t *testing.T) {
	for _, game := range []string{"ghost", "bird", "arcade"} {
		p := newPlayer(t, usualWindow, 1)
		p.click("menu", "game-"+game, "menu", "tab-settings", "contrast-high")
		layers, _ := p.Paint()
		at := p.dialog().rect.Min.Add(image.Pt(gap, 100))
		if paper := layers[len(layers)-1].Picture.RGBAAt(at.X, at.Y); paper.R|paper.G|paper.B != 0 || paper.A != 0xff {
			t.Errorf("%s: the paper is %v, want black", game, paper)
		}
	}
}
