package sketch

import (
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

const (
	cloudDepths = 3
	cloudReach  = 74 // from the middle of the largest cloud to its ends
	grassPeriod = 240
)

const cloud doodle = `
	M -52 22 C -76 22 -76 -8 -50 -6 -54 -26 -28 -32 -20 -19 -14 -42 26 -40 26 -14 38 -24 56 -14 51 0 74 -2 76 24 50 22 Q 0 27 -52 22
	#ffffffb8 fill #7fa6d490 line 1.5
	M -60 10 Q 0 16 62 10 L 52 20 -52 20 Z #8fb4e058 shade 3.4 1.2 -50 20
	M -20 -19 Q -16 -14 -17 -9 M 26 -14 Q 25 -9 21 -6 #7fa6d470 line 1.3`

const (
	tuft  doodle = ` M -7 0 Q -7 -6 -11 -10 M -2 0 Q -2 -9 -4 -15 M 2 0 Q 3 -8 7 -12 M 6 0 Q 8 -4 12 -6 #5fa851 line 1.8 `
	daisy doodle = ` M 0 0 Q -2 -6 0 -12 #5fa851 line 1.5 S 0 -14 4.6 2 6 #f58fa3 line 2.4 fill O 0 -14 2 2 #fff0a0 fill `
	grass doodle = `at 18 0 0 1` + tuft + `at 52 0 8 1` + daisy + `at 92 0 0 .7` + tuft + `at 146 0 0 1.1` + tuft +
		`at 170 0 -8 .8` + daisy + `at 208 0 0 .6` + tuft
)

func (t *Theme) bakeScenery(a *artist) {
	t.clouds = a.sprites(-cloudReach, -38, cloudReach, 28, "at 0 0 0 .5"+cloud, "at 0 0 0 .72"+cloud, cloud)
	t.grass = a.sprites(0, -22, grassPeriod, 0, grass)[0]
}

func (t *Theme) drawScenery(list *gfx.List, frame *scene.Frame) {
	dim := 0.0
	if t.stage.HighContrast {
		dim = 0.88
	}
	for i := range int(t.stage.Look.CloudCount) {
		x, y, depth := t.cloudAt(i, frame.Time)
		t.place(list, &t.clouds[depth], x, y, max(dim, 0.2*float64(cloudDepths-1-depth)))
	}
	floor := float64(t.stage.Rules.FloorY)
	for x := -scene.Wrap(frame.Scroll*t.motion(), grassPeriod); x < t.view.Width(); x += grassPeriod {
		t.place(list, &t.grass, x, floor, dim)
	}
}

// cloudAt returns a cloud's middle, and its depth from 0, the farthest. A cloud wraps only when it
// is wholly off the field.
func (t *Theme) cloudAt(index int, time float64) (x, y float64, depth int) {
	// Steps of these irrational sizes spread any number of clouds evenly, with no pattern to see.
	const stepX, stepY = 0.618, 0.414
	depth = index * cloudDepths / int(t.stage.Look.CloudCount)
	lap := float64(t.stage.Rules.FieldWidth + 2*cloudReach)
	drift := time * t.motion() * t.stage.Look.CloudSpeed * float64(depth+1) / cloudDepths
	x = scene.Wrap(stepX*lap*float64(index+1)-drift, lap) - cloudReach
	y = 46 + scene.Wrap(stepY*float64(index), 1)*0.55*float64(t.stage.Rules.FloorY)
	return x, y, depth
}
