package sketch

import "math"

// point is a corner of a shape. Shapes are kept as short straight steps, which are easy to wobble
// and to shade.
type point struct {
	x, y  float64
	moved bool // the pen was lifted to get here
}

func (a *artist) add(x, y float64, moved bool) {
	if a.painted {
		a.shape, a.painted, a.unspelled = a.shape[:0], false, ""
	}
	a.shape = append(a.shape, point{x, y, moved})
}

func (a *artist) rect(left, top, right, bottom float64) {
	a.add(left, top, true)
	a.curves([]float64{right, top, right, bottom, left, bottom, left, top}, 1)
}

func (a *artist) oval(x, y, radiusX, radiusY float64) {
	a.ring(x, y, radiusX, radiusY, 0, 14+int(radiusX))
}

func (a *artist) star(x, y, outer, inner, tips float64) {
	a.ring(x, y, outer, outer, outer-inner, 2*int(tips))
}

// curves continues the shape with Bézier curves of degree 1, 2 or 3.
func (a *artist) curves(xy []float64, degree int) {
	const stepLength, stepsPerBend = 7, 6
	for first := 0; first < len(xy); first += 2 * degree {
		var controls [8]float64
		from := &a.shape[len(a.shape)-1]
		controls[0], controls[1] = from.x, from.y
		copy(controls[2:], xy[first:])
		length := math.Abs(controls[2]-from.x) + math.Abs(controls[3]-from.y)
		steps := float64(int(length/stepLength)*degree + stepsPerBend*(degree-1) + 1)
		for step := 1.0; step <= steps; step++ {
			// De Casteljau's rule: move each point toward the next until one is left.
			hull := controls
			for range degree {
				for i := range len(hull) - 2 {
					hull[i] += (hull[i+2] - hull[i]) * step / steps
				}
			}
			a.add(hull[0], hull[1], false)
		}
	}
}

// ring adds corners around a centre, starting at the top. Every second one is drawn in by
// dent, which makes a star.
func (a *artist) ring(x, y, radiusX, radiusY, dent float64, corners int) {
	for i := range corners + 1 {
		angle, inward := 2*math.Pi*float64(i)/float64(corners), dent*float64(i%2)
		a.add(x+(radiusX-inward)*math.Sin(angle), y-(radiusY-inward)*math.Cos(angle), i == 0)
	}
}

// shift moves the shape's points from the given one on.
func (a *artist) shift(first int, x, y float64) {
	moved := a.shape[first:]
	for i := range moved {
		moved[i].x += x
		moved[i].y += y
	}
}
