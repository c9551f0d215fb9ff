package pixel

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/theme/kit"
)

// dye gives a swatch's colour the brand's colour for its family. Each is kept light or dark enough
// for what is drawn on it, and the night stays night.
func (t *Theme) dye(family letter, color gfx.Color) gfx.Color {
	const daySky = 0x72c2f2ff
	b := &t.brand
	var dye kit.Dye
	switch {
	case family == ofSky && t.night:
		// Darkened, a pale colour is mud, so the paler it is the less of it is taken.
		return kit.NewSkyDye(0x1c194eff, b.Sky, 0.16).Apply(color).Mix(color, b.Sky.Lightness())
	case family == ofPipes && t.night:
		dye = kit.NewDye(0x2e9caeff, b.Pipes, 0.42, 0.75)
	case family == ofSky:
		dye = kit.NewSkyDye(daySky, b.Sky, 0.82)
	case family == ofPipes:
		dye = kit.NewPipeDye(0x35b58cff, b.Pipes, t.dye(ofSky, daySky), 0.3, 0.75)
	case family == ofGround && t.night:
		dye = kit.NewDye(0x46304eff, b.Ground, 0.15, 0.3)
	case family == ofGround:
		dye = kit.NewDye(0xb87850ff, b.Ground, 0.25, 0.75)
	case family == ofAccent:
		dye = kit.NewDye(0xffae3cff, b.Accent, 0.5, 0.8)
	}
	return dye.Apply(color)
}

func (t *Theme) hasMascot() bool { return t.brand.Flyer.Width > 0 }

func (t *Theme) bakeBrand(sheet *gfx.Sheet) {
	t.title = kit.TitleLines(t.brand.Title)
	if t.brand.Logo.Width > 0 {
		t.logo = kit.BakeLogo(sheet, t.brand.Logo, 390, 130, t.page)
	}
	if t.hasMascot() {
		t.mascot.Bake(sheet, &t.brand, &t.stage, t.view.Scale, &t.flock)
	}
}
