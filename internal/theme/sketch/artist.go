package sketch

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// artist draws doodles on a sheet.
type artist struct {
	sheet         *gfx.Sheet
	width, height float64 // a doodle's w and h
	cell          int     // of the picture that is being drawn

	paper, pen     gfx.Pen // at the picture's origin, and where "at" has put that
	color          gfx.Color
	jitter, ripple float64
	choices        int // counts random choices, so that each differs from the last

	shape     []point
	painted   bool
	textWidth float64 // of the last lettering, with a gap after it
}

// begin starts a drawing whose origin is a pixel of pen's image, at scale pixels to the unit.
func (a *artist) begin(pen gfx.Pen, x, y int32, scale float64) {
	a.paper = pen.At(float64(x), float64(y)).Scaled(scale, scale)
	a.pen = a.paper
	a.jitter, a.ripple, a.choices, a.painted = 0.6, 0, 0, true
}

func (a *artist) at(x, y, degrees, scale float64) {
	a.pen = a.paper.At(x, y).Turned(degrees*(math.Pi/180)).Scaled(scale, scale)
}

// random returns the next of a fixed sequence, so a picture is the same at every size.
func (a *artist) random(low, high float64) float64 {
	a.choices++
	return low + (high-low)*scene.Noise(a.choices, a.cell)
}
