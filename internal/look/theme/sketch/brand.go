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
		bar:    kit.NewDye(slateColor, b.Ground, 0, 0.33),
		accent: kit.NewDye(letteringColor, b.Accent, 0.5, 1),
	}
}

func (t *Theme) hasMascot() bool { return t.brand.Flyer.Width > 0 }

const slateColor gfx.Color = 0x36425aff

// plateArt lies behind a label and its number, which are w long.
const plateArt doodle = `jitter 0 M 0 0 L w 0 #20182eb8 line 29`

// rimmedDigits stand in for bigDigits. The white rim parts the score from a brand's pictures, which may
// be as yellow as it is. They are a little smaller and as far apart, so that no rim covers a neighbour.
var rimmedDigits = picture{digits, 3.45, -8, -10, 8, 11, `jitter .1 words #ffffff line 5.5` + bubbleOutline + `#ffd23f` + bubbleInside}

// bakeWorld comes first, because a brand's background takes the place of the book and the desk. The
// view then reaches both sides of the window, and all text stays where it was.
func (t *Theme) bakeWorld(sheet *gfx.Sheet, a *artist) {
	const digits, inset = 44, 20 // the room for a score, and from an end of the bar to a plate's round end
	t.world.Bake(sheet, &t.brand, &t.stage, &t.view, false)
	if t.world.HasBackground {
		t.view.Widen(&t.stage)
	} else if !t.world.HasGround {
		return
	}
	t.plates, _ = sheet.Image(t.view.Length(t.width), t.view.Length(barHeight))
	sheet.Later(func(pen gfx.Pen) {
		a.begin(pen.Scaled(t.view.Scale, t.view.Scale), 0)
		a.at(inset, barHeight/2+1, 0, 1)
		a.draw(plateArt, given{w: t.scoreX + digits - inset})
		if !t.stage.Together {
			a.at(t.bestX-digits, barHeight/2+1, 0, 1)
			a.draw(plateArt, given{w: t.width - inset - t.bestX + digits})
		}
		t.paintLabels(a, 0)
	})
}

// drawBackground also shows the ceiling, which the flyer can hit: in a tall window, what lies above the
// field is behind frosted glass.
func (p *page) drawBackground() {
	const frost gfx.Color = 0xffffff80
	p.world.DrawBackground(p.list, p.frame)
	if ceiling := p.view.Field.Y; ceiling > 0 {
		p.list.Fill(gfx.Rect{W: p.stage.Width, H: ceiling}, frost)
		p.list.Fill(gfx.Between(0, max(0, ceiling-p.view.Length(3)), p.stage.Width, ceiling), inkColor)
	}
	if !p.world.HasGround {
		p.list.Fill(gfx.Between(0, p.view.Y(p.floor), p.stage.Width, p.stage.Height), p.dyes.bar.Apply(slateColor))
	}
}

// drawGround draws what a brand has in place of the score bar.
func (p *page) drawGround() {
	if p.world.HasGround {
		if !p.world.HasBackground {
			p.list.Clip(p.view.Field) // it is part of the book's page
		}
		p.world.DrawGround(p.list, p.frame.Scroll*p.motion*p.view.Scale)
	}
	if (p.world.HasGround || p.world.HasBackground) && p.stage.Labels.Score != "" { // a poster has no labels
		p.list.Draw(&p.plates, p.view.X(0), p.view.Y(p.floor))
	}
}

func (t *Theme) bakeBrand(sheet *gfx.Sheet) {
	t.twoLineTitle = kit.TitleLines(t.brand.Title)[1] != ""
	if t.brand.Logo.Width > 0 {
		t.logo = kit.BakeLogo(sheet, t.brand.Logo, 400, 170, t.view.Scale)
	}
	if t.hasMascot() {
		t.mascot.Bake(sheet, &t.brand, &t.stage, t.view.Scale, &t.flock)
	}
}
