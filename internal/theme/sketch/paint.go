package sketch

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

const (
	inkColor    gfx.Color = 0x262a45ff
	shadowColor gfx.Color = 0x40201038
)

// rippleCells is how many cells an undulating doodle takes to come back to its first.
const rippleCells = 8

// trace hands the shape to a pen, as a shaky hand would. The shake depends on the place and the
// pass alone, so a fill fits its outline and a closed shape closes.
func (a *artist) trace(pen gfx.Pen, pass float64) {
	a.painted = true
	for _, p := range a.shape {
		x := p.x + a.jitter*math.Sin(0.11*p.y+0.05*p.x+pass+math.Sin(0.047*p.y+pass))
		y := p.y + a.jitter*math.Sin(0.13*p.x-0.04*p.y+pass+math.Sin(0.053*p.x+pass))
		if a.ripple != 0 {
			phase := 2*math.Pi*float64(a.cell)/rippleCells + 0.16*p.x
			swing := a.ripple * scene.Progress(p.y, 6, 18)
			x, y = x+0.7*swing*math.Cos(phase), y+swing*math.Sin(phase)
		}
		if p.moved {
			pen.Move(x, y)
		} else {
			pen.Line(x, y)
		}
	}
}

// ink goes over the shape twice. The passes part and meet, so the line swells and thins.
func (a *artist) ink(width float64) {
	for pass := range 2 {
		a.trace(a.pen, 1.6*float64(pass))
		a.pen.Stroke(inkColor, 0.85*width)
	}
}

// shade scribbles over the shape in rows of loose strokes. Each row runs from its first crossing of
// the outline to its last, so a hollow between them is shaded too.
func (a *artist) shade(gap, width, angle, length float64) {
	a.painted = true
	sin, cos := math.Sin(angle), math.Cos(angle)
	top, bottom := math.MaxFloat64, -math.MaxFloat64
	for _, p := range a.shape {
		top, bottom = min(top, p.y*cos-p.x*sin), max(bottom, p.y*cos-p.x*sin)
	}
	pen := a.pen.Turned(angle)
	// Two coats, each with half of the rows, are darker where they cross, as wax is.
	for coat := range 2 {
		pen.Move(0, 0)
		for y := top + gap*(0.5+float64(coat)); y < bottom; y += gap * a.random(1.4, 2.6) {
			x, end := a.span(y, sin, cos)
			for x < end {
				next := min(x+length*a.random(0.4, 1.6), end)
				slack := min(gap, 0.04*(next-x))
				pen.Move(x, y+a.random(-slack, slack))
				pen.Curve((x+next)/2, y+a.random(-slack, slack), next, y+a.random(-slack, slack))
				x = next + width + length*a.random(0, 0.25)
			}
		}
		pen.Stroke(a.color, width)
	}
}

// span returns where a row of turned axes enters and leaves the shape.
func (a *artist) span(y, sin, cos float64) (enter, leave float64) {
	enter, leave = math.MaxFloat64, -math.MaxFloat64
	var fromX, fromY float64
	for _, p := range a.shape {
		toX, toY := p.x*cos+p.y*sin, p.y*cos-p.x*sin
		if !p.moved && (fromY < y) != (toY < y) {
			x := fromX + (toX-fromX)*(y-fromY)/(toY-fromY)
			enter, leave = min(enter, x), max(leave, x)
		}
		fromX, fromY = toX, toY
	}
	return enter, leave
}

// random returns the next of a fixed sequence, so a picture is the same at every size.
func (a *artist) random(low, high float64) float64 {
	a.strokes++
	return low + (high-low)*scene.Noise(a.strokes, a.cell)
}
