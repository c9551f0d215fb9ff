package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
)

// places is the pages of the sketchbook, in the order in which a flight turns to them.
var places = [scene.Places]*place{&meadow, &seaside, &wood, &peaks, &town, &moon}

// A place is the art of one page. None of its scenery is inked, so that nothing there can be taken
// for an obstacle.
type place struct {
	skyColor, landColor gfx.Color // the main shades, which a brand's take the place of

	// These are painted on the page in this order. In them w is the width of the view and h is the floor.
	sky    doodle  // crayon over the skyColor
	speck  doodle  // is scattered over the sky
	specks float64 // how thickly: 1 is [scene.Decor]'s PencilStrokes
	far    doodle  // dyed like the sky
	near   doodle  // dyed like the land

	sun    doodle // or what shines in its stead, within sunReach of its middle
	glow   doodle // picks the colour, with no alpha, that gathers on the horizon as the sun sinks
	life   doodle // what drifts by, in three cells from far to near, each no larger than a cloud
	ground doodle // passes with the pipes; it is groundPeriod long, and stands on its origin

	onPipes doodle // tells one pipe from the next, in three cells: see [pipeBodyArt]
	onCaps  doodle
}

// bakedPlace is the sprites of a [place].
type bakedPlace struct {
	page, sun, glow gfx.Sprite
	life            []gfx.Sprite
	ground          kit.Strip
	pipes           [pipeKinds]kit.Pipe
}

const (
	sunReach     = 64
	groundHeight = 30
)

// glowArt is a band of a place's glow along the horizon, about a point of the floor.
const glowArt doodle = `jitter 0 rect 0 -312 w -140 shade 8 7 -4 150 rect 0 -280 w -160 shade 6 8 -6 150 rect 0 -250 w -180 shade 6 8 -3 150`

const pageEdge doodle = `at 0 0 0 1 jitter .7 M 0 1 L w 1 ink 2.4`

// night is for high contrast: against a dark sky, white Ghosty and green pipes both stand out.
const night doodle = `
	at 0 0 0 1 jitter 0 rect 0 0 w h #0a0f2aee fill
	M 84 40 C 36 44 40 116 96 104 62 96 60 58 84 40 #4a5078 fill`

func (t *Theme) bakePlaces(sheet *gfx.Sheet, a *artist) {
	for which, art := range places {
		sheet.InPlace(which)
		baked, dyes := &t.places[which], t.mixDyes(art)
		if which > 0 {
			t.bakePage(sheet, a, baked, art, &dyes)
		}
		baked.sun = t.bakeCells(sheet, a, picture{1, 1, -sunReach, -sunReach, sunReach, sunReach, art.sun}, given{})[0]
		baked.glow = t.bakeCells(sheet, a, picture{1, 1, 0, -322, 0, -130, art.glow + "2a " + glowArt}, given{w: t.width, dye: dyes.sky})[0]
		baked.life = t.bakeCells(sheet, a, picture{cloudDepths, 1, -cloudReach, -38, cloudReach, 28, art.life}, given{})
		tile := t.bakeCells(sheet, a, picture{1, 1, 0, -groundHeight, groundPeriod, 0, art.ground}, given{dye: dyes.ground})
		baked.ground.Bake(sheet, &tile[0], t.view.Field.W, false)
		baked.pipes = t.bakePipes(sheet, a, art, dyes.pipes)
		if t.world.HasBackground {
			break
		}
	}
	sheet.InPlace(0)
	t.bakeCurl(sheet, a)
}

// bakePage puts off each coat by itself, so that a platform can paint a page between frames.
func (t *Theme) bakePage(sheet *gfx.Sheet, a *artist, baked *bakedPlace, art *place, dyes *dyes) {
	baked.page, _ = sheet.OpaqueImage(t.view.Field.W, t.view.Length(t.floor))
	for coat := range coats {
		sheet.Later(func(pen gfx.Pen) {
			a.begin(pen.Scaled(t.view.Scale, t.view.Scale), 0)
			t.paintCoat(a, art, dyes, coat)
		})
	}
}

// The coats of a page, from the first to the last.
const (
	skyCoat = iota
	speckCoat
	farCoat
	nearCoat
	coats
)

func (t *Theme) paintCoat(a *artist, art *place, dyes *dyes, coat int) {
	air := given{w: t.width, h: t.floor, dye: dyes.sky}
	a.at(0, 0, 0, 1)
	switch coat {
	case skyCoat:
		a.color = dyes.sky.Apply(art.skyColor)
		a.draw(`jitter 0 rect 0 0 w h+.5 fill`, air)
		a.draw(art.sky, air)
	case speckCoat:
		for range int(t.stage.Decor.PencilStrokes * art.specks) { // they slant one way, as a right hand makes them
			a.at(a.random(0, air.w-24), a.random(20, air.h), a.random(-40, -10), a.random(0.6, 1.5))
			a.draw(art.speck, air)
		}
	case farCoat:
		a.draw(art.far, air)
	case nearCoat:
		air.dye = dyes.ground
		a.draw(art.near, air)
		a.draw(pageEdge, air)
		if t.stage.HighContrast {
			a.draw(night, air)
		}
	}
}
