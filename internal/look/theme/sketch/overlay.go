package sketch

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// Rows of the overlay, from the middle of the field. The platform's buttons fit between actionsY and
// the score bar.
const (
	scoreY   = -246
	bannerY  = -184
	titleY   = -116
	cardY    = -62
	pausedY  = -50
	promptY  = 118
	actionsY = 148
)

// lineRoom is the widest that a line of text may be. With its tape, it fits the narrowest view.
const lineRoom = 436

// Large lettering is a bubble with a shaded side, on a white rim like a sticker's. The colour comes
// between the two halves.
const (
	stickerOutline doodle = ` jitter .07 by .1 .25 #ffffff line 5.2 by .1 .15 ink 4.3 by -.2 -.4 ink 4.2 `
	stickerInside  doodle = ` line 2.7 by .45 .45 #262a451c line 1.3 by -1 -1 #ffffff50 line .8 by -.1 -.1 #ffffffb0 line .25`
)

const (
	titleLetters, titlePitch = 6, 67

	titleArt doodle = `( at 0 0 -7 1.05 "F | at -.7 0 3 1 "L | at -.6 0 -3 1.03 "A | at .4 0 4 1 "P | at 0 0 -3 1 "P | at 0 0 7 1.03 "Y )` +
		stickerOutline + `( #f2614f | #ff9f43 | #ffd23f | #6cc551 | #4fa3e8 | #a678de )` + stickerInside
	countdownArt  doodle = `( "1 | "2 | "3 )` + stickerOutline + `( #6cc551 | #ffd23f | #f2614f )` + stickerInside
	pausedArt     doodle = `at 0 0 -3 1 words` + stickerOutline + `#4fa3e8` + stickerInside
	brandTitleArt doodle = `( at 0 0 -2 1 | at 0 0 1.5 1 ) words` + stickerOutline + `~ff8a70` + stickerInside

	// labelArt points at Ghosty from the right.
	labelArt doodle = `
	M 84 -14 C 70 16 46 -14 56 -14 68 -12 50 12 26 4 M 35 -1 L 25 3.6 32 12 ink 2
	jitter .1 at 134 -36 -5 1.25 words ink 1.8`

	tapeReach        = 250
	tapeArt   doodle = `
	M -248 -18 L 248 -18 244 -9 249 -1 244 7 248 15 -248 15 -244 7 -249 -1 -244 -9 -248 -18` +
		shadow + `#fff0b3 fill #ffd23f50 shade 4 1.4 -50 20 #c9a548 line 1`

	veilColor gfx.Color = 0xfffaee70
)

func (p *page) drawOverlay() {
	o := p.frame.Overlay(resultSetsOut, resultArrives)
	y, room := p.captionPlace()
	p.drawTaped(o.Caption, y, room)
	if o.Score {
		hop := scene.Progress(p.frame.SinceScore, 0, 0.25)
		p.writeNumber(bigDigits, p.frame.Score, p.middleX, max(p.middleY+scoreY, 40)-44*p.motion*hop*(1-hop), gfx.Center, 0)
	}
	switch o.Feature {
	case scene.TitleFeature:
		p.drawTitle()
	case scene.BannerFeature:
		p.write(headlineFont, p.frame.Banner, p.arrive(bannerY, o.Age), lineRoom, scene.Progress(o.Age, scene.BannerSeconds-0.3, 0.3))
	case scene.PauseFeature:
		p.drawPause()
	case scene.CountdownFeature:
		p.place(countdown, o.Count-1, p.middleX, p.arrive(pausedY, o.Age), 0)
	case scene.ResultFeature:
		p.drawResult(o.Age)
	case scene.CardsFeature:
		p.drawCards(o.Age)
	}
	p.drawTaped(o.Prompt, p.middleY+promptY, lineRoom)
}

// arrive returns the y of something that set out for a row of the overlay age seconds ago. It drops
// in from above and bounces.
func (p *page) arrive(row, age float64) float64 {
	return p.middleY + row - 40*p.motion*(1-scene.Overshoot(scene.Progress(age, 0, arrivalSeconds)))
}

func (p *page) drawTitle() {
	const linePitch = 84
	y := p.middleY + titleY
	switch {
	case p.brand.Logo.Width > 0:
		p.list.Draw(&p.logo, p.view.X(p.middleX), p.view.Y(y-20+p.sway(0)))
	case p.brand.Title != "":
		if p.twoLineTitle {
			p.place(brandTitle, 1, p.middleX, y+20+p.sway(1), 0)
			y += 20 - linePitch
		}
		p.place(brandTitle, 0, p.middleX, y+p.sway(0), 0)
	default:
		for i := range titleLetters {
			nth := float64(i) - (titleLetters-1)/2.0
			p.place(title, i, p.middleX+titlePitch*nth, y+p.sway(nth), 0)
		}
	}
	// The label is about Ghosty, and in ink that a dark sky would swallow.
	if box := &p.frame.Flyer.Box; p.brand == (scene.Brand{}) && !p.stage.HighContrast && !p.frame.Followed.Named {
		p.place(label, 0, box.X+box.W, box.Y+box.H/2, 0)
	}
}

// sway returns how far the nth thing of the title has bobbed.
func (p *page) sway(nth float64) float64 { return 5 * math.Sin(2.4*p.time-0.9*nth) }

// drawPause lays tracing paper over the field.
func (p *page) drawPause() {
	if !p.stage.HighContrast {
		p.list.Fill(p.view.Above(p.floor), veilColor)
	}
	p.place(paused, 0, p.middleX, p.middleY+pausedY, 0)
}

// drawTaped writes a line on masking tape. The tape is cut to length by showing only its two ends.
func (p *page) drawTaped(text string, y, room float64) {
	const margin = 18
	if text == "" {
		return
	}
	excess := tapeReach - margin - min(float64(p.fonts[penFont].Width(text))/p.view.Scale, room)/2
	p.clipColumns(0, p.middleX)
	p.place(tape, 0, p.middleX+excess, y, 0)
	p.clipColumns(p.middleX, p.width)
	p.place(tape, 0, p.middleX-excess, y, 0)
	p.list.Unclip()
	p.write(penFont, text, y, room, 0)
}
