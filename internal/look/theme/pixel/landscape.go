package pixel

import (
	"slices"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/theme/kit"
)

// Lengths of the landscape, in art pixels.
const (
	stripPeriod = 192 // the width of the layers that scroll
	horizonFoot = 39  // the sky ends here, behind the horizon
	skyRise     = 72  // how far the sky's bands rise while the sun goes down
)

// landscape is the baked scenery of a [place].
type landscape struct {
	sky, sun, horizon, depths gfx.Sprite
	clouds, life              []gfx.Sprite
	skyline, hedge, ground    kit.Strip
}

func (t *Theme) bakeLandscape(sheet *gfx.Sheet, p *place) (l landscape) {
	skySprites := func(source art) []gfx.Sprite {
		return t.bakeSet(sheet, &recipe{source, p.sky.colors, artPixel, hazy}).sprites
	}
	sky := p.sky
	sky.bands = skyBands
	if t.brand.Sky != 0 {
		sky.colors = slices.Concat(sky.colors, townSky) // so that the dye gives the same colours in every place
	}
	l.sky = t.bakeStill(sheet, &sky, t.floor, t.rows(skyRise)-t.rows(horizonFoot), true)
	l.sun = skySprites(p.sun.art)[0]
	l.sun.OriginX, l.sun.OriginY = 0, 0
	l.horizon = t.bakeStill(sheet, &p.horizon, t.rows(float64(p.horizon.height())), 0, false)
	l.clouds = skySprites(cloudArt)
	if p.life.count > 0 {
		l.life = skySprites(p.life.art)
	}
	l.skyline, l.hedge, l.ground = t.bakeStrip(sheet, &p.skyline), t.bakeStrip(sheet, &p.hedge), t.bakeStrip(sheet, &p.ground)
	l.depths = t.bakeStill(sheet, &p.depths, 0, t.stage.Height-t.view.Field.Bottom(), true)
	return l
}

// rows converts art pixels of the landscape to device pixels.
func (t *Theme) rows(artPixels float64) int32 { return gfx.Round(artPixels * t.unit) }

// bakeStill bakes a layer as wide as the window, with so many device rows above its origin and below it.
func (t *Theme) bakeStill(sheet *gfx.Sheet, l *layer, above, below int32, opaque bool) gfx.Sprite {
	start := sheet.Image
	if opaque {
		start = sheet.OpaqueImage
	}
	sprite, _ := start(t.stage.Width, above+below)
	sprite.OriginY = above
	left, rows := t.view.X(0), int(float64(max(above, below))/t.unit)+1
	t.paint(sheet, l, placement{left, above, t.unit, t.unit, float64(-left) / t.unit, float64(t.stage.Width-left) / t.unit, rows})
	return sprite
}

// bakeStrip bakes a layer that stands on the floor or, if nothing of it does, fills the field below
// it. Its period is stretched to whole device pixels, so that copies meet without a seam.
func (t *Theme) bakeStrip(sheet *gfx.Sheet, l *layer) (strip kit.Strip) {
	width, above := t.rows(stripPeriod), t.rows(float64(l.height()))
	rows, start := above, sheet.Image
	if above == 0 {
		rows, start = t.view.Field.Bottom()-t.floor, sheet.OpaqueImage
	}
	tile, _ := start(width, rows)
	tile.OriginY = above
	t.paint(sheet, l, placement{0, above, float64(width) / stripPeriod, t.unit, 0, stripPeriod, int(float64(rows)/t.unit) + 1})
	strip.Bake(sheet, &tile, t.view.Field.W, above == 0)
	return strip
}
