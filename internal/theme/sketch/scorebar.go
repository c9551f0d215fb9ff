package sketch

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// barHeight is the least room below the floor.
const barHeight = 40

// scoreBar is a strip of slate. Its origin is the floor's left end.
const scoreBar doodle = `
	jitter 0 R 0 0 w h #36425a fill
	R 3 5 w-3 h-3 #ffffff0a shade 5 5 -24 60 #ffffff0e shade 4 .9 -30 14
	jitter .6 M 0 1.2 L w 1.2 ink 3.2`

func (t *Theme) drawScoreBar(list *gfx.List, frame *scene.Frame) {
	const margin, gap = 16, 8
	f, view := &t.fonts, &t.view
	y := view.Y(float64(t.stage.Rules.FloorY) + barHeight/2 + 1)

	x := view.X(margin)
	f.chalk.Write(list, "SCORE", x, y, gfx.Left, 0)
	hop := 6 * t.motion() * math.Sin(math.Pi*scene.Progress(frame.SinceScore, 0, 0.22))
	f.chalkDigits.WriteNumber(list, frame.Score, x+f.chalk.Width("SCORE")+view.Length(gap), y-view.Length(hop), gfx.Left, 0)

	x = view.X(view.Width() - margin)
	f.chalkDigits.WriteNumber(list, frame.Best, x, y, gfx.Right, 0)
	for rest := max(frame.Best, 1); rest > 0; rest /= 10 {
		x -= f.chalkDigits.Width("0")
	}
	f.chalk.Write(list, "BEST", x-view.Length(gap), y, gfx.Right, 0)
}

// drawCaption writes in the first place that has room: in the bar, on the page below it, or at the
// foot of the sky, where no gap is.
func (t *Theme) drawCaption(list *gfx.List, caption string) {
	const roomyBar = 740 // fits the longest caption between two scores of five digits
	floor, foot := float64(t.stage.Rules.FloorY), float64(t.stage.Rules.FieldHeight)
	switch {
	case t.view.Width() >= roomyBar:
		t.fonts.chalk.Write(list, caption, t.column(0), t.view.Y(floor+barHeight/2+1), gfx.Center, 0)
	case t.view.Y(foot+barHeight) <= t.stage.Height:
		t.fonts.pen.Write(list, caption, t.column(0), t.view.Y(foot+barHeight/2+1), gfx.Center, 0)
	default:
		t.drawTaped(list, caption, t.view.Y(floor-barHeight/2), 0)
	}
}
