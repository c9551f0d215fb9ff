package raster

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"example.com/flappy/internal/look/gfx"
)

// matrix takes x, y to m0*x + m2*y + m4, m1*x + m3*y + m5.
type matrix [6]float64

func matrixAt(words []int32) (m matrix) {
	for i := range m {
		m[i] = float64(words[i]) / gfx.MatrixOne
	}
	return m
}

func (m matrix) apply(x, y float64) point {
	return point{m[0]*x + m[2]*y + m[4], m[1]*x + m[3]*y + m[5]}
}

// within returns the matrix that first takes the unit square to a rectangle, and then does as m does.
func (m matrix) within(x, y, width, height float64) matrix {
	corner := m.apply(x, y)
	return matrix{m[0] * width, m[1] * width, m[2] * height, m[3] * height, corner.x, corner.y}
}

func (m matrix) affine() f64.Aff3 { return f64.Aff3{m[0], m[2], m[4], m[1], m[3], m[5]} }

// size returns how many pixels long the sides of the unit square become.
func (m matrix) size() image.Point {
	return image.Pt(max(1, int(math.Round(math.Hypot(m[0], m[1])))), max(1, int(math.Round(math.Hypot(m[2], m[3])))))
}

// album resizes pictures, and remembers them: a theme draws one many times over to outline it.
type album map[resizing]*image.RGBA

type resizing struct {
	of   image.Image
	size image.Point
}

// paint stretches a picture over where place puts the unit square.
func (a album) paint(target *image.RGBA, picture image.Image, place matrix, tint gfx.Color) {
	size := place.size()
	resized := a[resizing{picture, size}]
	if resized == nil {
		resized = image.NewRGBA(image.Rectangle{Max: size})
		draw.CatmullRom.Scale(resized, resized.Rect, picture, picture.Bounds(), draw.Src, nil)
		a[resizing{picture, size}] = resized
	}
	place = place.within(0, 0, 1/float64(size.X), 1/float64(size.Y))
	draw.ApproxBiLinear.Transform(target, place.affine(), tinted(resized, tint), resized.Rect, draw.Over, nil)
}

func tinted(picture *image.RGBA, tint gfx.Color) *image.RGBA {
	over := Color(tint)
	result := &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
	for pixel := range slices.Chunk(result.Pix, 4) {
		for c, value := range [...]uint8{over.R, over.G, over.B} {
			pixel[c] = uint8((int(pixel[c])*int(0xff-over.A) + int(value)*int(pixel[3])/0xff*int(over.A)) / 0xff)
		}
	}
	return result
}
