// Package apptest plays the whole game natively, as a platform would, with a clock that the test holds.
// It sees only what a platform sees.
package apptest

import (
	"strings"
	"testing"

	"example.com/flappy/internal/base/words/english"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online/leaderboard"
	"example.com/flappy/internal/game/online/onlinetest"
	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/internal/look/theme"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// Day is a day in seconds.
const Day = 24 * 60 * 60

// Rig is an app and its platform.
type Rig struct {
	*app.App
	*savetest.Memory
	Server onlinetest.Server
	T      testing.TB

	Millis      float64 // the time of frames and presses
	UnixSeconds float64 // the time of day, which moves only when a test moves it
	ZoneMinutes int
	LastSeed    uint32
	RealThemes  bool // they take time to bake

	Sounds  [sound.EffectCount]int
	Sharing app.Sharing
	Reports []app.Report

	Screen  *ui.Screen   // the latest
	Picture *scene.Frame // what the theme last drew
	Stage   scene.Stage  // what it was baked for
}

// Option changes a rig or its app before it opens.
type Option func(*Rig, *app.Config)

// WithStorage opens the game on what another left.
func WithStorage(storage *savetest.Memory) Option {
	return func(r *Rig, _ *app.Config) { r.Memory = storage }
}

// WithBoard makes the rig's Server a leaderboard.
func WithBoard(r *Rig, config *app.Config) { config.Connect = leaderboard.Connect(&r.Server, "") }

// WithThemes has the real themes draw.
func WithThemes(r *Rig, _ *app.Config) { r.RealThemes = true }

// New opens the game with a query such as "game=bird&daily", at noon UTC on day 20,000.
func New(t testing.TB, query string, options ...Option) *Rig {
	r := &Rig{Memory: &savetest.Memory{}, T: t, UnixSeconds: 20_000.5 * Day, LastSeed: 100, Reports: make([]app.Report, 0, 256)}
	config := app.Config{Words: english.Catalogue(), LookOf: r.lookOf}
	for pair := range strings.SplitSeq(query, "&") {
		key, value, _ := strings.Cut(pair, "=")
		config.Params = append(config.Params, tuning.Param{Key: key, Value: value})
	}
	for _, option := range options {
		option(r, &config)
	}
	r.App = app.New(r, config)
	r.Resize(320, 400)
	r.Step(0)
	return r
}

// Reopen is a later visit on the same device.
func (r *Rig) Reopen(query string, options ...Option) *Rig {
	sameDevice := func(next *Rig, _ *app.Config) {
		next.Memory, next.UnixSeconds, next.ZoneMinutes = r.Memory, r.UnixSeconds, r.ZoneMinutes
	}
	return New(r.T, query, append(options, sameDevice)...)
}

func (r *Rig) lookOf(game sim.Game) scene.Look {
	look := theme.LookOf(game)
	watched := spy{rig: r}
	if r.RealThemes {
		watched.theme = look.NewTheme()
	}
	look.NewTheme = func() scene.Theme { return watched }
	return look
}

// spy is a theme that shows the rig what it is given.
type spy struct {
	rig   *Rig
	theme scene.Theme // or nil to draw nothing
}

func (s spy) Bake(sheet *gfx.Sheet, stage *scene.Stage) (layout scene.Layout) {
	if s.rig.Stage = *stage; s.theme != nil {
		layout = s.theme.Bake(sheet, stage)
	}
	return layout
}

func (s spy) Draw(list *gfx.List, frame *scene.Frame) {
	if s.rig.Picture = frame; s.theme != nil {
		s.theme.Draw(list, frame)
	}
}

// Play implements [app.Platform].
func (r *Rig) Play(_ sound.Voice, effect sound.Effect) { r.Sounds[effect]++ }

// Share implements [app.Platform].
func (r *Rig) Share(sharing app.Sharing) { r.Sharing = sharing }

// Report implements [app.Platform].
func (r *Rig) Report(report app.Report) { r.Reports = append(r.Reports, report) }

// ToggleFullScreen implements [app.Platform].
func (r *Rig) ToggleFullScreen() {}

// RandomSeed implements [app.Platform].
func (r *Rig) RandomSeed() uint32 { r.LastSeed++; return r.LastSeed }

// Now implements [app.Platform].
func (r *Rig) Now() (float64, int) { return r.UnixSeconds, r.ZoneMinutes }

// Step runs one frame that comes so long after the last.
func (r *Rig) Step(millis float64) *app.Output {
	r.Millis += millis
	out := r.Frame(r.Millis)
	if out.Screen != nil {
		r.Screen = out.Screen
	}
	return out
}

// Pass lets time pass, in frames of 10 ms.
func (r *Rig) Pass(millis float64) {
	for ; millis > 0; millis -= 10 {
		r.Step(min(millis, 10))
	}
}

// Tap presses the game's button now.
func (r *Rig) Tap() { r.Press(app.Input{Device: app.Keyboard, Sign: ' '}, r.Millis) }

// RunToTick plays until a tick, or the end of the run.
func (r *Rig) RunToTick(tick int) {
	for r.State().Mode == scene.Playing && r.State().Tick < tick {
		r.Step(4)
	}
}

// Fly starts a run and presses where the pilot would, up to its last flap for so many pipes.
func (r *Rig) Fly(pipes int) {
	r.T.Helper()
	r.Tap()
	r.Step(0)
	for _, tick := range Solve(r.T, replay.Run{Game: r.State().Game, Rules: r.Stage.Rules, Seed: r.State().Seed}, pipes).Flaps[1:] {
		r.RunToTick(tick)
		r.Tap()
	}
}

// Crash lets the flyer fall, and waits out the lockout.
func (r *Rig) Crash() {
	r.RunToTick(replay.MaxTicks)
	r.Pass(700)
}

// Score plays a whole run.
func (r *Rig) Score(pipes int) {
	r.T.Helper()
	r.Fly(pipes)
	r.Crash()
	testenv.Expect(r.T, "score", r.State().Score, pipes)
}

// Has reports whether the next frame has a control.
func (r *Rig) Has(id string) bool {
	r.Step(0)
	return r.Screen.Root.Find(id) != nil
}

// Use activates controls in turn.
func (r *Rig) Use(ids ...string) {
	r.T.Helper()
	for _, id := range ids {
		r.Enter(id, "")
	}
}

// ShareBy uses a button that shares, gives no name if one is asked for, and returns what the platform got.
func (r *Rig) ShareBy(id string) app.Sharing {
	r.T.Helper()
	if r.Use(id); r.Has("skip-name") {
		r.Use("skip-name")
	}
	return r.Sharing
}

// Enter gives a value to a field or a slider.
func (r *Rig) Enter(id, value string) {
	r.T.Helper()
	if !r.Has(id) {
		r.T.Fatalf("there is no %q on the screen:\n%s", id, r.Words())
	}
	r.Activate(id, value)
	r.Step(0)
}

// Words returns all the text of the next frame's controls.
func (r *Rig) Words() string {
	r.Step(0)
	var words []string
	Walk(&r.Screen.Root, func(c *ui.Control) { words = append(words, c.Label, c.Value) })
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// ExpectWords checks that the controls say something.
func (r *Rig) ExpectWords(want string) {
	r.T.Helper()
	if !strings.Contains(r.Words(), want) {
		r.T.Errorf("the screen should say %q:\n%s", want, r.Words())
	}
}

// Walk visits a control and all that are in it.
func Walk(c *ui.Control, visit func(*ui.Control)) {
	visit(c)
	for _, child := range c.Children {
		Walk(child, visit)
	}
}

// Solve returns the pilot's run of so many pipes.
func Solve(t testing.TB, run replay.Run, pipes int) replay.Run {
	t.Helper()
	solved, ok := pilot.Solve(run, pipes)
	if !ok {
		t.Fatal("the pilot found no way")
	}
	return solved
}

// CodeOf returns the code of the pilot's run.
func CodeOf(t testing.TB, run replay.Run, pipes int) string {
	t.Helper()
	return testenv.Must(replay.Encode(Solve(t, run, pipes)))
}
