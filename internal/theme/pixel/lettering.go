package pixel

import "example.com/flappy/internal/gfx"

// lettering is a font at its own size, and smaller for texts that would not fit.
type lettering struct {
	full, tight gfx.Font
	room        int32 // the widest text, in device pixels
}

// addLettering packs a font whose pixels are size wide, for texts up to room wide.
func (o *overlay) addLettering(a *atlas, l *lettering, source art, size, room float64, outline bool) {
	const tight = 0.78 // at which the longest text of the widest letters fits
	a.addFont(&l.full, source, o.evenUnit(size), outline)
	a.addFont(&l.tight, source, size*tight*o.scale, outline)
	l.room = gfx.Round(room * o.scale)
}

// addFont packs glyphs that are in the order of [gfx.Alphabet], with their origins at the top left.
func (a *atlas) addFont(font *gfx.Font, source art, unit float64, outline bool) {
	for i, g := range source.grids() {
		advance := gfx.Round(float64(g.width+1) * unit)
		if outline {
			g = g.outlined()
		}
		sprite := a.add(g, unit, unit)
		// Half of the gap between letters lies before each, so that a centred text is centred.
		sprite.OriginX, sprite.OriginY = (sprite.Source.W-advance)/2, 0
		font.SetGlyph(gfx.Alphabet[i], sprite, advance)
	}
}

// evenUnit returns about size, in whole device pixels. Text is hard to read if its strokes differ.
func (o *overlay) evenUnit(size float64) float64 {
	unit := size * o.scale
	if unit < 1 {
		return unit
	}
	return float64(int(unit + 0.31))
}

// write centres a text across the field, with its top at y.
func (o *overlay) write(list *gfx.List, l *lettering, text string, y float64) {
	font := &l.full
	if font.Width(text) > l.room {
		font = &l.tight
	}
	font.Write(list, text, o.x(0), o.y(y), gfx.Center, 0)
}
