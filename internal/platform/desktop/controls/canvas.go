package controls

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/platform/raster"
)

// canvas is a piece of the window to paint on.
type canvas struct{ *image.RGBA }

// box is a rectangle with round corners.
type box struct {
	rect   image.Rectangle
	radius int
}

// inset returns the box that lies evenly inside this one, or outside it for a negative distance.
func (b box) inset(distance int) box {
	if b.radius == 0 {
		return box{b.rect.Inset(distance), 0}
	}
	return box{b.rect.Inset(distance), max(0, b.radius-distance)}
}

func (c canvas) clipped(to image.Rectangle) canvas { return canvas{c.SubImage(to).(*image.RGBA)} }

func (c canvas) fill(r image.Rectangle, paint gfx.Color) {
	draw.Draw(c.RGBA, r, image.NewUniform(raster.Color(paint)), image.Point{}, draw.Over)
}

// fillBox uses a mask only for the corners, which keeps a whole dialog as quick as a plain fill.
func (c canvas) fillBox(b box, paint gfx.Color) {
	r := b.rect
	n := min(b.radius, r.Dx()/2, r.Dy()/2)
	c.fill(rectAt(r.Min.X, r.Min.Y+n, r.Dx(), r.Dy()-2*n), paint)
	c.fill(rectAt(r.Min.X+n, r.Min.Y, r.Dx()-2*n, n), paint)
	c.fill(rectAt(r.Min.X+n, r.Max.Y-n, r.Dx()-2*n, n), paint)

	source, mask := image.NewUniform(raster.Color(paint)), disc(n)
	for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		to := rectAt(r.Min.X+corner.X*(r.Dx()-n), r.Min.Y+corner.Y*(r.Dy()-n), n, n)
		draw.DrawMask(c.RGBA, to, source, image.Point{}, mask, corner.Mul(n), draw.Over)
	}
}

func disc(radius int) *image.Alpha {
	mask, r := image.NewAlpha(image.Rect(0, 0, 2*radius, 2*radius)), float64(radius)
	for y := range 2 * radius {
		for x := range 2 * radius {
			covered := r + 0.5 - math.Hypot(float64(x)+0.5-r, float64(y)+0.5-r)
			mask.SetAlpha(x, y, color.Alpha{A: uint8(0xff * max(0, min(covered, 1)))})
		}
	}
	return mask
}

// paste paints a picture in the middle of a rectangle.
func (c canvas) paste(picture *image.RGBA, r image.Rectangle) {
	at := r.Min.Add(r.Size().Sub(picture.Rect.Size()).Div(2))
	draw.Draw(c.RGBA, picture.Rect.Add(at), picture, image.Point{}, draw.Over)
}
