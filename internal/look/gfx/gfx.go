// Package gfx is the language in which themes tell platforms what to show.
//
// A [Sheet] describes images as paths and boxes. The platform bakes them into bitmaps, once for each
// size of window. A [List] then describes one frame as a few copies from those bitmaps. Both are
// flat arrays of 32-bit integers, so the browser reads them straight out of wasm memory, and both
// are in device pixels, so a platform never scales or lays out anything.
package gfx

import "math"

// Color is 0xRRGGBBAA in sRGB, with alpha not premultiplied.
type Color uint32

// Fade multiplies the colour's alpha by opacity, from 0 to 1.
func (c Color) Fade(opacity float64) Color {
	return c&^0xff | Color(Round(float64(c&0xff)*clampUnit(opacity)))
}

// Mix returns the colour that lies the fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Color(Round(from+(to-from)*clampUnit(t))) << shift
	}
	return mixed
}

// Rect is a rectangle of whole device pixels.
type Rect struct {
	X, Y, W, H int32
}

// Between returns the rectangle with the given edges.
func Between(left, top, right, bottom int32) Rect {
	return Rect{left, top, right - left, bottom - top}
}

// Right is the first column after the rectangle.
func (r Rect) Right() int32 { return r.X + r.W }

// Bottom is the first row after the rectangle.
func (r Rect) Bottom() int32 { return r.Y + r.H }

// Empty reports whether the rectangle covers no pixel.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Intersect returns the part of r that lies in other. It may be [Rect.Empty].
func (r Rect) Intersect(other Rect) Rect {
	return Between(max(r.X, other.X), max(r.Y, other.Y), min(r.Right(), other.Right()), min(r.Bottom(), other.Bottom()))
}

// Round returns the nearest whole pixel. Halves go up whatever the sign, so that a shape keeps its
// size as it crosses zero.
func Round(v float64) int32 { return int32(math.Floor(v + 0.5)) }

// clampUnit avoids min and max, which for floats are calls into the runtime in wasm.
func clampUnit(v float64) float64 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}
