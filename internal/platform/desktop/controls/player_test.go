package controls

import (
	"image"
	"testing"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/base/words/english"
	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/internal/look/theme"
	"example.com/flappy/sim"
)

var (
	usualWindow    = image.Pt(960, 720)
	smallestWindow = image.Pt(360, 360)
)

// player has the real app under the controls, and stands in for the window. A frame follows each input.
type player struct {
	*Controls
	save.Memory
	t      *testing.T
	millis float64

	say        *words.Catalogue
	clipboard  string
	shared     string
	fetched    []string // languages
	fullScreen bool
}

func newPlayer(t *testing.T, size image.Point, scale float64, params ...tuning.Param) *player {
	p := &player{t: t, say: english.Catalogue(), Memory: save.Memory{}}
	blank := func(game sim.Game) scene.Look {
		look := theme.LookOf(game)
		look.NewTheme = func() scene.Theme { return blankTheme{} }
		return look
	}
	p.Controls = New(app.New(p, app.Config{Params: params, Words: p.say, Languages: p, LookOf: blank, CanFullScreen: true}), p)
	p.game.Resize(size.X, size.Y)
	p.Resize(size, scale)
	p.frame()
	return p
}

// blankTheme saves the time that real pictures take to bake.
type blankTheme struct{}

func (blankTheme) Bake(_ *gfx.Sheet, stage *scene.Stage) scene.Layout {
	return scene.Layout{ActionsTop: stage.Height * 9 / 10}
}
func (blankTheme) Draw(*gfx.List, *scene.Frame) {}

func (p *player) Play(sound.Voice, sound.Effect) {}
func (p *player) Share(s app.Sharing)            { p.shared = s.Code }
func (p *player) Report(app.Report)              {}
func (p *player) ToggleFullScreen()              { p.fullScreen = !p.fullScreen }
func (p *player) RandomSeed() uint32             { return 7 }
func (p *player) Now() (float64, int)            { return 0, 0 }
func (p *player) Words() *words.Catalogue        { return p.say }
func (p *player) Available() []words.Language    { return languages.All() }
func (p *player) Fetch(code string)              { p.fetched = append(p.fetched, code) }
func (p *player) Pictures() []image.Image        { return nil }
func (p *player) CanPaste() bool                 { return true }
func (p *player) Paste()                         { p.Pasted(p.clipboard) }

func (p *player) frame() {
	p.millis += 1000.0 / 60
	p.Update(p.game.Frame(p.millis))
}

func (p *player) speak(code string) {
	p.say = languages.Catalogue(code)
	p.game.SetWords(p.say)
	p.frame()
}

func (p *player) press(device app.Device, commands ...Command) {
	for _, command := range commands {
		p.Do(command, app.Input{Device: device})
		p.frame()
	}
}

func (p *player) keys(commands ...Command) { p.press(app.Keyboard, commands...) }

func (p *player) clickAt(at image.Point) {
	p.lastClick = nil // as after a pause
	p.clickAgain(at)
}

func (p *player) clickAgain(at image.Point) {
	p.Click(at)
	p.Point(at, false)
	p.frame()
}

// rectOf returns where a control is, after turning the wheel until it can be clicked.
func (p *player) rectOf(id string) image.Rectangle {
	p.t.Helper()
	panel, it := p.find(id)
	if it == nil {
		p.t.Fatalf("there is no control %q", id)
	}
	p.Scroll(10000)
	for !panel.place(it).In(panel.rect) {
		if panel.scroll == panel.overflow {
			p.t.Fatalf("no scrolling shows all of %q", id)
		}
		p.Scroll(-scrollStep)
	}
	return panel.place(it)
}

func (p *player) click(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.clickAt(centre(p.rectOf(id)))
	}
}

// crash flies a run with no flaps, until the result's buttons appear.
func (p *player) crash() {
	p.keys(Flap)
	for range 180 {
		p.frame()
	}
	p.expectMode(scene.GameOver)
}

func (p *player) expectMode(want scene.Mode) {
	p.t.Helper()
	if got := p.game.State().Mode; got != want {
		p.t.Fatalf("the mode is %v, want %v", got, want)
	}
}

func (p *player) expectStatus(want string) {
	p.t.Helper()
	if got := p.Status(); got != want {
		p.t.Fatalf("the status is %q, want %q", got, want)
	}
}
