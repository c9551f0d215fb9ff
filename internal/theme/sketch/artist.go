package sketch

import (
	"math"

	"example.com/flappy/internal/gfx"
)

// artist draws doodles on a sheet.
type artist struct {
	sheet         *gfx.Sheet
	scale         float64 // device pixels per unit, for the images that follow
	width, height float64 // a doodle's w and h

	paper          gfx.Pen // at the picture's origin
	pen, shadowPen gfx.Pen // where "at" has put them
	cell           int     // which picture of its image this is
	color          gfx.Color
	jitter, ripple float64
	strokes        int // counts random choices, so that each differs from the last

	shape   []point
	start   [2]float64 // of the last move
	painted bool
}

// sprites bakes doodles side by side in one image. Each must stay within the given extent.
func (a *artist) sprites(left, top, right, bottom float64, doodles ...doodle) []gfx.Sprite {
	const maxColumns = 8
	const gutter = 2 // device pixels, so that smooth sampling never picks up a neighbour

	originX, originY := a.pixels(-left), a.pixels(-top)
	width, height := originX+a.pixels(right), originY+a.pixels(bottom)
	count := int32(len(doodles))
	image, pen := a.sheet.Image(min(count, maxColumns)*(width+gutter), (count+maxColumns-1)/maxColumns*(height+gutter))

	sprites := make([]gfx.Sprite, count)
	for i := range count {
		x, y := i%maxColumns*(width+gutter), i/maxColumns*(height+gutter)
		sprites[i] = gfx.Sprite{Image: image.Image, Source: gfx.Rect{X: x, Y: y, W: width, H: height}, OriginX: originX, OriginY: originY}
		a.cell = int(i)
		a.begin(pen, x+originX, y+originY)
		a.draw(doodles[i])
	}
	return sprites
}

// centered is [artist.sprites] for an extent that reaches equally far to both sides of the origin.
func (a *artist) centered(reachX, reachY float64, doodles ...doodle) []gfx.Sprite {
	return a.sprites(-reachX, -reachY, reachX, reachY, doodles...)
}

// begin starts a picture whose origin is a device pixel of pen's image.
func (a *artist) begin(pen gfx.Pen, x, y int32) {
	a.paper = pen.At(float64(x), float64(y)).Scaled(a.scale, a.scale)
	a.at(0, 0, 0, 1)
	a.jitter, a.ripple, a.strokes, a.painted = 0.6, 0, 0, true
}

func (a *artist) at(x, y, turn, scale float64) {
	a.pen = a.paper.At(x, y).Turned(turn).Scaled(scale, scale)
	// The lamp is at the top left however a thing is turned.
	a.shadowPen = a.paper.At(x+3, y+5).Turned(turn).Scaled(scale, scale)
}

func (a *artist) pixels(length float64) int32 { return int32(math.Ceil(length * a.scale)) }
