package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

const (
	cloudDepths  = 3
	cloudReach   = 74 // from the middle of the largest cloud to its ends
	groundPeriod = 240
)

// curlArt is the back of a page that is being turned to the left, about the top of its fold. Its h is
// the fold's length.
const curlArt doodle = `jitter 0
	rect 0 0 34 h #262a4510 fill rect 0 0 20 h fill rect 0 0 9 h fill
	M 3 -2 L -34 -2 C -44 .35h -84 .7h -128 h-26 Q -70 h-22 -30 h+2 L 3 h+2 3 -2
	by -7 4 #262a4520 fill by 7 -4 #fffaee fill #c9b99a38 shade 5 1.2 -70 40 #8a86a4 line 1.6
	rect -22 0 2 h #b9a88424 fill rect -12 0 2 h fill rect -5 0 2 h fill`

// From the fold to the tip of the curl, and to the end of its shadow.
const curlReach, curlShadow = 138, 36

// drawScenery draws all that lies behind the pipes. On arriving in a place, the last page is turned over it.
func (p *page) drawScenery() {
	journey := &p.frame.Journey
	air := p.view.Above(p.floor)
	switch {
	case journey.Leaving == 0:
		p.drawPlace(journey.Place, air, journey.Progress, 0)
	case p.stage.ReducedMotion || p.stage.HighContrast: // in which a white page would hide the flyer
		p.drawPlace(journey.Place-1, air, 1, 0)
		p.drawPlace(journey.Place, air, journey.Progress, journey.Leaving)
	default:
		p.drawTurn(air)
	}
}

// drawTurn turns a page toward the book's rings.
func (p *page) drawTurn(air gfx.Rect) {
	journey := &p.frame.Journey
	left := journey.Leaving * journey.Leaving * (3 - 2*journey.Leaving) // it starts and ends gently
	before, after, x, y := air, air, air.X, air.Y
	if p.boundAtTop() {
		y = p.view.Y(left*(p.floor+curlReach+curlShadow) - curlShadow)
		before.H, after.Y = y-air.Y, y
	} else {
		x = p.view.X(left*(p.width+curlReach+curlShadow) - curlShadow)
		before.W, after.X = x-air.X, x
	}
	p.drawPlace(journey.Place-1, before.Intersect(air), 1, 0)
	p.drawPlace(journey.Place, after.Intersect(air), journey.Progress, 0)
	p.list.Clip(air)
	p.list.Draw(&p.curl, x, y)
}

func (t *Theme) bakeCurl(sheet *gfx.Sheet, a *artist) {
	scale, fold, turn := t.view.Scale, t.floor, 0.0
	if t.boundAtTop() {
		t.curl, _ = sheet.Sprite(scale, 0, -curlReach, t.width, curlShadow)
		fold, turn = t.width, 90
	} else {
		t.curl, _ = sheet.Sprite(scale, -curlReach, 0, curlShadow, t.floor)
	}
	sheet.Later(func(pen gfx.Pen) {
		a.begin(pen.At(float64(t.curl.OriginX), float64(t.curl.OriginY)).Scaled(scale, scale), 0)
		if turn != 0 {
			a.at(fold, 0, turn, 1)
		}
		a.draw(curlArt, given{h: fold})
	})
}

// drawPlace draws the part of a place that lies in an area. As the flight makes progress through it,
// its sun crosses the sky and its horizon glows.
func (p *page) drawPlace(which scene.Place, area gfx.Rect, progress, fade float64) {
	const sunX, sunY, sunDrop = 70, 68, 150
	here, left, floor := &p.places[which], p.view.Field.X, p.view.Y(p.floor)
	p.list.Clip(area)
	if which > 0 { // the first page is part of the backdrop
		p.list.DrawFaded(&here.page, left, p.view.Field.Y, fade)
	}
	if p.stage.HighContrast {
		fade = 0.9 + 0.1*fade
	} else {
		p.list.DrawFaded(&here.glow, left, floor, 1-progress*(1-fade))
		way := progress * p.motion
		p.list.DrawFaded(&here.sun, p.view.X(sunX+way*(p.width-2*sunX)), p.view.Y(sunY+sunDrop*way*(2-way)), fade)
	}
	for i := range int(p.stage.Decor.CloudCount) {
		x, y, depth := p.cloudAt(i)
		p.list.DrawFaded(&here.life[depth], p.view.X(x), p.view.Y(y), fade)
	}
	here.ground.Draw(p.list, left, floor, p.frame.Scroll*p.motion*p.view.Scale, fade)
}

// cloudAt returns the middle of a cloud, or of what drifts in its stead, and its depth from 0, the farthest. A cloud wraps only when it
// is wholly off the field.
func (p *page) cloudAt(index int) (x, y float64, depth int) {
	// Steps of these irrational sizes spread any number of clouds evenly, with no pattern to see.
	const stepX, stepY = 0.7549, 0.5698
	depth = int(float64(index*cloudDepths) / p.stage.Decor.CloudCount)
	lap := float64(p.stage.Rules.FieldWidth + 2*cloudReach)
	drift := p.time * p.stage.Decor.CloudSpeed * float64(depth+1) / cloudDepths
	x = scene.Wrap(stepX*lap*float64(index+1)-drift, lap) - cloudReach
	y = 46 + scene.Wrap(stepY*float64(index), 1)*0.55*p.floor
	return x, y, depth
}
