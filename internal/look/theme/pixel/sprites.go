package pixel

import "example.com/flappy/internal/look/gfx"

// gutter is the clear space around a sprite, in device pixels. A platform that turns a sprite samples
// a little beyond its rectangle.
const gutter = 2

// recipe says how an art becomes a [spriteSet].
type recipe struct {
	art    art
	colors palette
	size   float64 // of a pixel, in field pixels
	style  style
}

type style uint16

const (
	outlined   style = 1 << iota // lettering
	rimmed                       // has a white line around it
	paged                        // size is in units of the overlay's page
	even                         // size is rounded to whole device pixels, since uneven strokes read badly
	hazy                         // scenery, which fades in high contrast
	birdSized                    // grows with the flyer's hitbox
	capSized                     // fills a pipe's cap
	upsideDown                   // mirrored from top to bottom

	lettering = outlined | paged | even
)

// border returns what a style adds around each picture.
func (s style) border() border {
	switch {
	case s&outlined != 0:
		return border{letter: 'K', around: 1, below: 1}
	case s&rimmed != 0:
		return border{letter: 'W', around: 1}
	}
	return border{}
}

// spriteSet is the baked pictures of one art, each with its origin in the middle. If they are
// outlined, they are also the glyphs of a font, in the order of [gfx.Alphabet].
type spriteSet struct {
	sprites []gfx.Sprite
	font    *gfx.Font
}

// bakeSet gives each of an art's pictures an image.
func (t *Theme) bakeSet(sheet *gfx.Sheet, r *recipe) (set spriteSet) {
	var haze float64
	if r.style&hazy != 0 {
		haze = sceneryHaze
	}
	grids, colors := gridsOf(r.art), t.mix(r.colors, haze)
	set.sprites = make([]gfx.Sprite, len(grids))
	for i := range grids {
		set.sprites[i] = t.bakeSprite(sheet, r, &grids[i], &colors)
	}
	if r.style&outlined != 0 {
		unit, _ := t.pixelSize(r, &grids[0])
		set.font = fontOf(set.sprites, grids, unit)
		em := unit * float64(grids[0].height+1) / 0.8 // a little taller than a glyph, since it is thinner
		set.font.SetSystem(sheet, gfx.TextStyle{Size: em, Fill: colors['#'], Outline: colors['K'], Reach: unit})
	}
	return set
}

func (t *Theme) bakeSprite(sheet *gfx.Sheet, r *recipe, g *grid, colors *inks) gfx.Sprite {
	border := r.style.border()
	columns, rows := border.size(g)
	unitX, unitY := t.pixelSize(r, g)
	width, height := max(1, gfx.Round(columns*unitX)), max(1, gfx.Round(rows*unitY))
	image, _ := sheet.Image(width+2*gutter, height+2*gutter)
	sheet.Later(func(pen gfx.Pen) {
		top, down := int32(gutter), height
		if r.style&upsideDown != 0 {
			top, down = gutter+height, -height
		}
		b := brush{aim(pen, gutter, top, float64(width)/columns, float64(down)/rows), colors, -far, far}
		if border.around > 0 {
			b.stamp(g, border.around, border.around, border)
		}
		b.stamp(g, border.around, border.around, noBorder)
	})
	return gfx.Sprite{Image: image.Image, Source: gfx.Rect{X: gutter, Y: gutter, W: width, H: height}, OriginX: width / 2, OriginY: height / 2}
}

func fontOf(sprites []gfx.Sprite, grids []grid, unit float64) *gfx.Font {
	font, overlap := new(gfx.Font), gfx.Round(unit) // neighbours share their outline
	for number, glyph := range sprites {
		glyph.OriginX, glyph.OriginY = overlap/2, sprites[0].OriginY // glyphs of any height line up by their tops
		if number >= gfx.FirstAccent {
			glyph.OriginY += gfx.Round(float64(grids[number].height+1) * unit)
		}
		font.SetGlyph(number, glyph, glyph.Source.W-overlap)
	}
	return font
}

// pixelSize returns the width and height of a picture's pixels, in device pixels.
func (t *Theme) pixelSize(r *recipe, g *grid) (x, y float64) {
	rules, scale := &t.stage.Rules, t.view.Scale
	size := r.size * scale
	if r.style&paged != 0 {
		size = r.size * t.page
	}
	switch {
	case r.style&birdSized != 0:
		return size * float64(rules.FlyerWidth) / hitboxWidth, size * float64(rules.FlyerHeight) / hitboxHeight
	case r.style&capSized != 0:
		return scale * float64(rules.CapWidth()) / float64(g.width), scale * float64(rules.CapHeight) / float64(g.height)
	case r.style&even != 0 && size > 1.65: // below that, rounding would lose too much
		size = float64(int(size + 0.35)) // the page has little room for it to grow
	}
	return size, size
}
