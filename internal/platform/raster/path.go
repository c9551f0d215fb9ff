package raster

import (
	"image"
	"math"

	"golang.org/x/image/vector"

	"example.com/flappy/internal/look/gfx"
)

type point struct{ x, y float64 }

func pointAt(words []int32) point {
	return point{float64(words[0]) / gfx.Subpixels, float64(words[1]) / gfx.Subpixels}
}

func (p point) toward(q point, t float64) point { return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t} }

// path is a set of polylines; curves are flattened as they are added.
type path [][]point

func (p path) line(to point) { p[len(p)-1] = append(p[len(p)-1], to) }

func (p path) curve(control, to point) {
	const tolerance = 0.1 // device pixels between the curve and its chords
	last := p[len(p)-1]
	from := last[len(last)-1]
	bend := math.Hypot(from.x-2*control.x+to.x, from.y-2*control.y+to.y)
	steps := math.Ceil(math.Sqrt(bend/(4*tolerance))) + 1
	for i := 1.0; i <= steps; i++ {
		t := i / steps
		p.line(from.toward(control, t).toward(control.toward(to, t), t))
	}
}

// cubic adds a curve with two control points as two curves with one, which is close enough for glyphs.
func (p path) cubic(control1, control2, to point) {
	last := p[len(p)-1]
	first, second := last[len(last)-1].toward(control1, 0.75), to.toward(control2, 0.75)
	p.curve(first, first.toward(second, 0.5))
	p.curve(second, to)
}

// bounds returns the pixels within reach of the path.
func (p path) bounds(reach float64) image.Rectangle {
	var bounds image.Rectangle
	for _, points := range p {
		for _, at := range points {
			bounds = bounds.Union(image.Rect(
				int(math.Floor(at.x-reach)), int(math.Floor(at.y-reach)),
				int(math.Floor(at.x+reach))+1, int(math.Floor(at.y+reach))+1))
		}
	}
	return bounds
}

// inside returns the coverage of the path's interior, within limit.
func (p path) inside(limit image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(p.bounds(0).Intersect(limit))
	if mask.Rect.Empty() {
		return mask
	}
	left, top := float64(mask.Rect.Min.X), float64(mask.Rect.Min.Y)
	rasterizer := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	for _, points := range p {
		rasterizer.MoveTo(float32(points[0].x-left), float32(points[0].y-top))
		for _, at := range points[1:] {
			rasterizer.LineTo(float32(at.x-left), float32(at.y-top))
		}
		rasterizer.ClosePath()
	}
	rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// outline returns the coverage of a line along the path, within limit. Covering whatever is near
// enough to a segment gives round ends and joints with no special case.
func (p path) outline(limit image.Rectangle, width float64) *image.Alpha {
	mask := image.NewAlpha(p.bounds(width/2 + 0.5).Intersect(limit))
	for _, points := range p {
		for i, to := range points[1:] {
			coverSegment(mask, points[i], to, width)
		}
	}
	return mask
}

func coverSegment(mask *image.Alpha, from, to point, width float64) {
	reach := width/2 + 0.5
	dx, dy := to.x-from.x, to.y-from.y
	perLength := 1 / max(dx*dx+dy*dy, 1e-9)
	near := path{{from, to}}.bounds(reach).Intersect(mask.Rect)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		v := float64(y) + 0.5 - from.y
		left, right := near.Min.X, near.Max.X
		if math.Abs(dy) > 1 {
			// A slanting segment fills little of its bounds, so look only where it crosses this row.
			crossing, spread := from.x+dx*v/dy, reach/math.Sqrt(dy*dy*perLength)
			left, right = max(left, int(crossing-spread)-1), min(right, int(crossing+spread)+1)
		}
		for x := left; x < right; x++ {
			u := float64(x) + 0.5 - from.x
			along := (u*dx + v*dy) * perLength
			if along < 0 {
				along = 0
			} else if along > 1 {
				along = 1
			}
			offX, offY := u-along*dx, v-along*dy
			if cover := reach - math.Sqrt(offX*offX+offY*offY); cover > 0 {
				pixel := &mask.Pix[mask.PixOffset(x, y)]
				*pixel = max(*pixel, uint8(min(cover, width, 1)*255))
			}
		}
	}
}
