package sketch

import "math"

// point is a corner of a shape. Shapes are kept as short straight steps, which are easy to wobble
// and to shade.
type point struct {
	x, y  float64
	moved bool // the pen was lifted to get here
}

func (a *artist) add(x, y float64, moved bool) { a.shape = append(a.shape, point{x, y, moved}) }

func (a *artist) move(x, y float64) {
	a.start = [2]float64{x, y}
	a.add(x, y, true)
}

// curves continues the shape with Bézier curves of degree 1, 2 or 3, from pairs of coordinates.
func (a *artist) curves(xy []float64, degree int) {
	const stepLength, fewestSteps, mostSteps = 5, 10, 200
	for ; len(xy) > 0; xy = xy[2*degree:] {
		from := a.shape[len(a.shape)-1]
		length := math.Abs(xy[2*degree-2]-from.x) + math.Abs(xy[2*degree-1]-from.y)
		steps := min(int(length/stepLength)+1+fewestSteps*(degree-1), mostSteps)
		for step := 1; step <= steps; step++ {
			// De Casteljau's rule: move each point toward the next until one is left.
			hull := [8]float64{from.x, from.y}
			copy(hull[2:], xy)
			for left := degree; left > 0; left-- {
				for i := range 2 * left {
					hull[i] += (hull[i+2] - hull[i]) * float64(step) / float64(steps)
				}
			}
			a.add(hull[0], hull[1], false)
		}
	}
}

// ring adds corners around a centre, starting at the top. Every second one is drawn in to the
// fraction dent, which makes a star.
func (a *artist) ring(x, y, radiusX, radiusY, dent float64, corners int) {
	for i := range corners + 1 {
		angle, reach := 2*math.Pi*float64(i)/float64(corners), 1+(dent-1)*float64(i%2)
		a.add(x+reach*radiusX*math.Sin(angle), y-reach*radiusY*math.Cos(angle), i == 0)
	}
}

// shift moves the shape's points from the given one on.
func (a *artist) shift(first int, x, y float64) {
	for i := first; i < len(a.shape); i++ {
		a.shape[i].x += x
		a.shape[i].y += y
	}
}
