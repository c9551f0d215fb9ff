package pixel

import (
	"image"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/platform/raster"
	"example.com/flappy/sim"
)

// windows give art pixels of whole and of awkward sizes, beside the field and below it.
var windows = [][2]int32{{240, 400}, {320, 568}, {375, 667}, {480, 800}, {533, 901}, {844, 390}, {1280, 720}, {1366, 657}, {1001, 1081}}

func stageOf(window [2]int32) *scene.Stage {
	return &scene.Stage{Width: window[0], Height: window[1], Rules: sim.Bird.Rules(), Decor: scene.DefaultDecor()}
}

// baked is a theme with its images.
type baked struct {
	*Theme
	sheet  gfx.Sheet
	images []*image.RGBA
}

func bake(theme *Theme, stage *scene.Stage) *baked {
	b := &baked{Theme: theme}
	theme.Bake(&b.sheet, stage)
	b.images = raster.Bake(&b.sheet)
	return b
}

func (t *Theme) commands(frame *scene.Frame) []gfx.Command {
	list := new(gfx.List)
	list.Reset(t.stage.Width, t.stage.Height)
	t.Draw(list, frame)
	return list.Commands()
}

// copiesOf returns the commands of a frame that copy from a sprite.
func (t *Theme) copiesOf(sprite *gfx.Sprite, frame *scene.Frame) []gfx.Command {
	var copies []gfx.Command
	for _, c := range t.commands(frame) {
		if c.Op != gfx.DrawFill && c.Image == sprite.Image && !c.Source.Intersect(sprite.Source).Empty() {
			copies = append(copies, c)
		}
	}
	return copies
}

func (b *baked) draw(frame *scene.Frame) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(b.stage.Width), int(b.stage.Height)))
	raster.Play(picture, b.commands(frame), b.images)
	return picture
}

// frameAt returns the poster's pipes and flyer, so many pipes into the journey.
func (t *Theme) frameAt(pipes float64) *scene.Frame {
	rules := &t.stage.Rules
	frame := scene.Poster(rules)
	frame.Scroll = float64(rules.FirstPipeX+rules.CapWidth()-rules.FlyerX) + (pipes-1)*float64(rules.PipeSpacing)
	frame.Journey = scene.JourneyAt(rules, frame.Scroll, int(pipes), 0)
	for i := range frame.Pipes {
		frame.Pipes[i].Index += int(pipes)
	}
	return &frame
}
