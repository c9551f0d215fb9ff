package sketch

import (
	"slices"

	"example.com/flappy/internal/base/words/english"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// fieldStage is a window of the field's own size, so that device pixels are field pixels.
func fieldStage() *scene.Stage {
	return &scene.Stage{Width: 800, Height: 600, Rules: sim.Ghost.Rules(), Decor: scene.DefaultDecor(), Labels: scene.LabelsIn(english.Catalogue())}
}

func baked(stage *scene.Stage) *Theme {
	theme := New(scene.Brand{})
	theme.Bake(new(gfx.Sheet), stage)
	return theme
}

func commands(theme *Theme, frame *scene.Frame) []gfx.Command {
	list := new(gfx.List)
	list.Reset(theme.stage.Width, theme.stage.Height)
	theme.Draw(list, frame)
	return list.Commands()
}

// shown returns the commands of a frame that draw from one picture.
func shown(theme *Theme, frame *scene.Frame, id pictureID) []gfx.Command {
	return slices.DeleteFunc(commands(theme, frame), func(c gfx.Command) bool {
		return c.Op == gfx.DrawFill || !slices.ContainsFunc(theme.sprites[id], func(cell gfx.Sprite) bool { return cell.Image == c.Image })
	})
}

func flight(rules *sim.Rules) *scene.Frame {
	frame := scene.Poster(rules)
	frame.Plain, frame.Flyer.SinceFlap = false, scene.LongAgo
	return &frame
}

func gameOver(rules *sim.Rules, crash sim.Crash, since float64) *scene.Frame {
	frame := flight(rules)
	frame.Mode, frame.Flyer.Crash, frame.Flyer.SinceCrash = scene.GameOver, crash, since
	frame.Score, frame.Best, frame.Prompt = 24, 24, "TAP TO RETRY"
	frame.Result = scene.Result{Headline: "NEW RECORD!", Note: "6 MORE FOR GOLD", Celebrate: true}
	return frame
}
