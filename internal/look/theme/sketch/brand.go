package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/theme/kit"
)

// dyes recolour the colours that doodles write with "~".
type dyes struct{ sky, pipes, ground, bar, accent kit.Dye }

// letteringColor is the headlines' own.
const letteringColor gfx.Color = 0xff8a70ff

// mixDyes keeps each of a brand's colours light or dark enough for what is drawn on it in a place.
// High contrast takes none of them.
func (t *Theme) mixDyes(art *place) dyes {
	if t.stage.HighContrast {
		return dyes{}
	}
	b := &t.brand
	sky := kit.NewSkyDye(art.skyColor, b.Sky, 1)
	return dyes{
		sky:    sky,
		pipes:  kit.NewPipeDye(0x6cc551ff, b.Pipes, sky.Apply(art.skyColor), 0.25, 0.9),
		ground: kit.NewDye(art.landColor, b.Ground, 0.7, 0.9),
		bar:    kit.NewDye(0x36425aff, b.Ground, 0, 0.33),
		accent: kit.NewDye(letteringColor, b.Accent, 0.5, 1),
	}
}

func (t *Theme) hasMascot() bool { return t.brand.Flyer.Width > 0 }

func (t *Theme) bakeBrand(sheet *gfx.Sheet) {
	t.twoLineTitle = kit.TitleLines(t.brand.Title)[1] != ""
	if t.brand.Logo.Width > 0 {
		t.logo = kit.BakeLogo(sheet, t.brand.Logo, 400, 170, t.view.Scale)
	}
	if t.hasMascot() {
		t.mascot.Bake(sheet, t.brand.Flyer, &t.stage, t.view.Scale, &t.flock)
	}
}
