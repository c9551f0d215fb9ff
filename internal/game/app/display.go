package app

import (
	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/ruler"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// maxWindow is the longest side, in device pixels, that browsers allow a canvas.
const maxWindow = 16384

// display turns an activity into a draw list.
type display struct {
	lookOf        func(sim.Game) scene.Look
	width, height int32

	baked  baking
	look   scene.Look
	theme  scene.Theme
	layout scene.Layout
	sheet  gfx.Sheet

	lastMillis float64
	frame      scene.Frame
	list       gfx.List
}

// baking is all that the images depend on.
type baking struct {
	game  sim.Game
	say   *words.Catalogue
	stage scene.Stage // without its labels, which follow from say
}

// open initialises a display in place, since its draw list is too large to return by value.
func (d *display) open(lookOf func(sim.Game) scene.Look) {
	d.lookOf = lookOf
	d.frame.Pipes, d.frame.PipeRoom = make([]scene.Pipe, 0, flight.MostPipes), make([]sim.Pipe, 0, flight.MostPipes)
}

// Resize reports the window's size in device pixels. It never affects the run.
func (a *App) Resize(width, height int) {
	a.display.width, a.display.height = int32(max(1, min(width, maxWindow))), int32(max(1, min(height, maxWindow)))
}

// Repaint makes the next frame describe its images again, for a platform that has lost them.
func (a *App) Repaint() { a.display.baked = baking{} }

// Poster describes a picture of a game in one of its places, for an option or a postcard that names one.
func (a *App) Poster(game sim.Game, place scene.Place, width, height int32) (*gfx.Sheet, *gfx.List) {
	return scene.DrawPostcard(a.display.lookOf(game).NewTheme(), game.Rules(), place, width, height)
}

// Rehearse draws the nth [scene.Rehearsal] with the last frame's images, in place of that frame's list.
// It returns nil after the last.
func (a *App) Rehearse(place scene.Place, nth int) *gfx.List {
	d := &a.display
	if d.baked == (baking{}) {
		return nil
	}
	frame, ok := scene.Rehearsal(&d.baked.stage.Rules, d.layout.View.Margin, place, nth)
	if !ok {
		return nil
	}
	d.list.Reset(d.baked.stage.Width, d.baked.stage.Height)
	d.theme.Draw(&d.list, &frame)
	return &d.list
}

// bake returns a new sheet if anything that the images depend on has changed.
func (d *display) bake(s *activity.Session, status *activity.Status) *gfx.Sheet {
	course := &status.Course
	wanted := baking{course.Game, s.Say, scene.Stage{
		Width: d.width, Height: d.height, Rules: course.Rules, Decor: course.Decor,
		HighContrast: s.HighContrast(), ReducedMotion: s.ReducedMotion(), Together: status.Together,
	}}
	if wanted == d.baked {
		return nil
	}
	d.baked, d.look = wanted, d.lookOf(course.Game)
	d.theme, s.Voice = d.look.NewTheme(), d.look.Voice
	stage := wanted.stage
	stage.Labels = scene.LabelsIn(s.Say)
	d.sheet.Reset()
	d.layout = d.theme.Bake(&d.sheet, &stage)
	return &d.sheet
}

func (d *display) draw(millis float64, s *activity.Session, status *activity.Status) *gfx.List {
	f := &d.frame
	if elapsed := millis - d.lastMillis; elapsed > 0 && f.Mode != scene.Paused {
		f.Time += min(elapsed, flight.LongestFrameMillis) / 1000
	}
	d.lastMillis = millis

	// The texts were described with the screen. The rest starts afresh.
	*f = scene.Frame{
		Mode: status.Phase.Mode(), Time: f.Time, Margin: d.layout.View.Margin, Best: bestOf(status), SinceBanner: scene.LongAgo, Hitboxes: s.Store.Settings.Is(save.Hitboxes),
		Caption: f.Caption, Prompt: f.Prompt, Result: f.Result, PipeRoom: f.PipeRoom, Pipes: f.Pipes[:0], Rivals: f.Rivals[:0],
	}
	s.Current().Show(f)
	d.list.Reset(d.width, d.height)
	d.theme.Draw(&d.list, f)
	d.list.Near = f.Journey.Near()
	if sight := s.Sight(); sight != nil {
		over := ruler.Ruler{List: &d.list, Sheet: &d.sheet, View: &d.layout.View}
		over.Draw(sight, f.Flyer.Box, &d.baked.stage.Rules)
	}
	return &d.list
}
