package sketch

import "example.com/flappy/internal/gfx"

// fonts are written with y at the middle of the letters.
type fonts struct {
	pen, chalk, headline   gfx.Font
	chalkDigits, bigDigits gfx.Font
}

// Bubble lettering is a fat outline, a colour, and a gleam.
const (
	bubbleOutline doodle = " by .25 .45 ink 4.1 by -.25 -.45 ink 4 "
	bubbleInside  doodle = " line 2.1 by -.35 -.35 #ffffff80 line .55 "
)

func (t *Theme) bakeFonts(a *artist) {
	const digits = "0123456789"
	f := &t.fonts
	// The sizes let the longest texts fit the narrowest view even if they are all W.
	a.font(&f.pen, gfx.Alphabet, 1.34, " ink 1.9")
	a.font(&f.chalk, gfx.Alphabet, 1.12, " #e9f0f4 line 1.7")
	a.font(&f.headline, gfx.Alphabet, 2.55, bubbleOutline+"#ff8a70"+bubbleInside)
	a.font(&f.chalkDigits, digits, 1.75, " #ffe27a line 1.9")
	a.font(&f.bigDigits, digits, 3.9, bubbleOutline+"#ffd23f"+bubbleInside)
}

// font bakes characters at size field pixels to the unit, each painted by style.
func (a *artist) font(font *gfx.Font, chars string, size float64, style doodle) {
	doodles := make([]doodle, len(chars))
	for i := range doodles {
		doodles[i] = `jitter .1 "` + chars[i:i+1] + style
	}
	fieldScale := a.scale
	a.scale *= size
	for i, sprite := range a.centered(7.2, 10, doodles...) {
		_, advance := glyph(chars[i])
		sprite.OriginX -= gfx.Round(advance * a.scale / 2)
		font.SetGlyph(chars[i], sprite, gfx.Round(advance*a.scale))
	}
	a.scale = fieldScale
}
