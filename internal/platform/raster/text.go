package raster

import (
	"image"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/gobold"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/platform/raster/typeset"
)

// lettering is the font of [gfx.OpText].
var lettering = typeset.New(gobold.TTF, true)

// paintText follows the operands of a [gfx.OpText], after their count.
func paintText(target *image.RGBA, args []int32) {
	length := func(i int) float64 { return float64(args[i]) / gfx.Subpixels }
	size, reach, room := length(6), length(7), length(8)
	align, fill, outline := float64(args[9]), gfx.Color(args[10]), gfx.Color(args[11])

	line := lettering.Set(string(args[12:]))
	if line.Width*size > room {
		size = room / line.Width
	}
	place := matrixAt(args).within(-line.Width*size*align/2, typeset.CapHeight*size/2, size, size)
	if reach > 0 {
		paint(target, pathOf(&line, place).outline(target.Rect, 2*reach), outline)
	}
	paintLine(target, &line, place, fill)
}

// Write paints a line with an em of size pixels, from the left end of its baseline.
func Write(target *image.RGBA, line *typeset.Line, size, x, y float64, color gfx.Color) {
	paintLine(target, line, matrix{size, 0, 0, size, x, y}, color)
}

func paintLine(target *image.RGBA, line *typeset.Line, place matrix, color gfx.Color) {
	paint(target, pathOf(line, place).inside(target.Rect), color)
	for _, emoji := range line.Emoji {
		album{}.paint(target, emoji.Picture, place.within(emoji.X, emoji.Y, emoji.Width, emoji.Height), 0)
	}
}

func pathOf(line *typeset.Line, place matrix) path {
	var shape path
	for _, segment := range line.Outlines {
		at := func(i int) point { return place.apply(float64(segment.Args[i].X), float64(segment.Args[i].Y)) }
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			shape = append(shape, []point{at(0)})
		case opentype.SegmentOpLineTo:
			shape.line(at(0))
		case opentype.SegmentOpQuadTo:
			shape.curve(at(0), at(1))
		case opentype.SegmentOpCubeTo:
			shape.cubic(at(0), at(1), at(2))
		}
	}
	return shape
}
