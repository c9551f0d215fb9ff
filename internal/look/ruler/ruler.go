// Package ruler draws what a bot saw over a theme's picture, as labelled lengths. It looks the same in every theme.
package ruler

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// Each length has a colour of its own, on which white can be read.
const (
	heightColor, speedColor, aheadColor gfx.Color = 0x474d66ff, 0x0b6b7aff, 0x1c4fd4ff
	aboveColor, belowColor, thenColor   gfx.Color = 0x8a2bb8ff, 0xb8340fff, 0x7a5200ff
	flapColor, waitColor                gfx.Color = 0x0f7a2eff, 0x15181fff
)

// Lengths in field pixels.
const (
	textSize  = 15
	labelRoom = 1.1 * textSize // from the end of a line to the middle of its label
	thickness = 3
	endMark   = 6 // to each side of a line
	dash      = 6
)

// speedSeconds turns the speed into a length: the line shows how far the flyer would go in this time.
const speedSeconds = 0.15

// Ruler draws on one list, for one sheet.
type Ruler struct {
	List  *gfx.List
	Sheet *gfx.Sheet
	View  *scene.View
}

// Draw draws a sight around the flyer's hitbox. Each label has a row or a side of the flyer to itself, so none covers another.
func (r *Ruler) Draw(sight *scene.Sight, box scene.Box, rules *sim.Rules) {
	left, top, right, bottom := box.X, box.Y, box.X+box.W, box.Y+box.H
	middle, pipeX := top+box.H/2, right+sight.Ahead.Value
	gapTop, gapBottom := top-sight.Above.Value, bottom+sight.Below.Value
	nextX := min(pipeX+float64(rules.PipeSpacing), r.View.Width()-endMark)

	r.List.Unclip()
	r.List.Join()
	r.upright(left, 0, top, heightColor)
	r.upright(left-2*endMark, middle, middle+sight.Speed.Value*speedSeconds, speedColor)
	r.level(middle, right, pipeX, aheadColor)
	// A hitbox outside the gap has both lengths on the same side, so they stand a little apart.
	r.dashes(gapTop, right, pipeX, aboveColor)
	r.upright(right-endMark, top, gapTop, aboveColor)
	r.dashes(gapBottom, right, pipeX, belowColor)
	r.upright(right, bottom, gapBottom, belowColor)
	r.dashes(gapTop, pipeX+float64(rules.CapWidth()), nextX, thenColor)
	r.upright(nextX, gapTop, gapTop+sight.Then.Value, thenColor)
	r.List.EndJoin()

	r.label(sight.Y.Label, left-endMark, min(top/2, middle-2*labelRoom), gfx.Right, heightColor)
	r.label(sight.Speed.Label, left-4*endMark, middle, gfx.Right, speedColor)
	r.label(sight.Ahead.Label, right+2*endMark, middle-labelRoom, gfx.Left, aheadColor)
	r.label(sight.Above.Label, right, min(gapTop, middle-1.5*labelRoom)-labelRoom, gfx.Left, aboveColor)
	r.label(sight.Below.Label, right, max(gapBottom, bottom)+labelRoom, gfx.Left, belowColor)
	r.label(sight.Then.Label, nextX+2*endMark, gapTop+sight.Then.Value/2, gfx.Left, thenColor)
	answerColor := waitColor
	if sight.Flap {
		answerColor = flapColor
	}
	r.label(sight.Answer, left-4*endMark, middle+1.6*labelRoom, gfx.Right, answerColor)
}

// upright draws a vertical length, with a mark across each end.
func (r *Ruler) upright(x, from, to float64, color gfx.Color) {
	r.bar(x, from, x, to, color)
	r.bar(x-endMark, from, x+endMark, from, color)
	r.bar(x-endMark, to, x+endMark, to, color)
}

// level draws a horizontal length, with a mark across each end.
func (r *Ruler) level(y, from, to float64, color gfx.Color) {
	r.bar(from, y, to, y, color)
	r.bar(from, y-endMark, from, y+endMark, color)
	r.bar(to, y-endMark, to, y+endMark, color)
}

// dashes leads the eye from the end of a length to the edge that it is measured to.
func (r *Ruler) dashes(y, from, to float64, color gfx.Color) {
	for x := from + dash; x+dash <= min(to, r.View.Width()); x += 2.5 * dash {
		r.bar(x, y, x+dash, y, color)
	}
}

// bar draws a horizontal or vertical line, with a white edge that shows on a night sky.
func (r *Ruler) bar(x0, y0, x1, y1 float64, color gfx.Color) {
	around := func(reach float64) gfx.Rect {
		return gfx.Between(r.View.X(min(x0, x1)-reach), r.View.Y(min(y0, y1)-reach), r.View.X(max(x0, x1)+reach), r.View.Y(max(y0, y1)+reach))
	}
	r.List.Fill(around(thickness/2.0+1), gfx.White)
	r.List.Fill(around(thickness/2.0), color)
}

// label draws a text on a plate, moved if need be so that all of it is in the window.
func (r *Ruler) label(text string, x, y float64, align gfx.Align, color gfx.Color) {
	style := gfx.TextStyle{Size: textSize * r.View.Scale, Fill: gfx.White, Plate: color}
	sprite := r.Sheet.Lettering(text, &style, gfx.Unlimited, align)
	furthest := r.View.Field.X + r.View.Field.W - sprite.Source.W + sprite.OriginX
	r.List.Draw(&sprite, max(min(r.View.X(x), furthest), sprite.OriginX), max(r.View.Y(y), sprite.OriginY))
}
