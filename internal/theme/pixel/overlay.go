package pixel

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// The overlay is laid out on a page 800 high, with x from the middle of the field. On the standard
// field its unit is a field pixel; a lower field shrinks it.
const (
	pageHeight = 800

	logoMiddle  = 180
	bannerTop   = 190
	idleBestTop = 250
	pausedTop   = 290
	promptTop   = 500
	actionsTop  = 548
	captionTop  = 756
)

// scoreTop is in field pixels, since it must clear the host's buttons on any field.
const scoreTop = 92

// overlay is all that is written over the flight.
type overlay struct {
	view  *scene.View
	scale float64 // device pixels per unit of the page
	still bool    // motion is reduced

	digits               gfx.Font
	headline, line, note lettering
	logo                 []gfx.Sprite
	result               resultSprites
}

func (o *overlay) place(view *scene.View, stage *scene.Stage) {
	o.view, o.still = view, stage.ReducedMotion
	o.scale = view.Scale * min(1, float64(stage.Rules.FieldHeight)/pageHeight)
}

func (o *overlay) x(x float64) int32 { return o.view.Field.X + o.view.Field.W/2 + gfx.Round(x*o.scale) }

func (o *overlay) y(y float64) int32 { return o.view.Field.Y + gfx.Round(y*o.scale) }

func (o *overlay) addSprites(a *atlas) {
	const fieldRoom, panelRoom = 464, 396
	a.useBold(textPalette, boldTextPalette)
	a.addFont(&o.digits, digitArt, o.evenUnit(4), true)
	o.addLettering(a, &o.line, smallFontArt, 3, fieldRoom, true)

	a.use(headlinePalette)
	o.addLettering(a, &o.headline, headlineFontArt, 5, fieldRoom, true)
	o.logo = nil
	for _, g := range logoArt.grids() {
		o.logo = append(o.logo, a.add(g.outlined(), o.evenUnit(5), o.evenUnit(5)))
	}

	a.useBold(panelPalette, boldPanelPalette)
	o.addLettering(a, &o.note, smallFontArt, 3, panelRoom, false)
	o.addResultSprites(a)
}

func (o *overlay) draw(list *gfx.List, frame *scene.Frame) {
	if frame.Plain {
		if frame.Score > 0 {
			o.drawScore(list, frame)
		}
		return
	}
	switch frame.Mode {
	case scene.Idle:
		o.drawTitle(list, frame)
	case scene.Playing:
		o.drawScore(list, frame)
		o.drawBanner(list, frame)
	case scene.Paused:
		o.drawPause(list, frame)
		o.drawScore(list, frame)
	case scene.GameOver:
		o.drawResult(list, frame)
	}
	if frame.Mode != scene.GameOver || frame.Flyer.SinceCrash >= resultArrived {
		o.write(list, &o.line, frame.Prompt, promptTop)
	}
	o.write(list, &o.line, frame.Caption, captionTop)
}

// progress is [scene.Progress] for an entrance, which reduced motion skips.
func (o *overlay) progress(time, start, duration float64) float64 {
	if o.still {
		return 1
	}
	return scene.Progress(time, start, duration)
}

func (o *overlay) drawScore(list *gfx.List, frame *scene.Frame) {
	dip := 9 * (1 - o.progress(frame.SinceScore, 0, 0.15))
	o.digits.WriteNumber(list, frame.Score, o.x(0), o.view.Y(scoreTop+dip), gfx.Center, 0)
}

func (o *overlay) drawTitle(list *gfx.List, frame *scene.Frame) {
	advance := o.logo[0].Source.W - int32(o.evenUnit(5)) // neighbours share their outline
	x := o.x(0) - advance*int32(len(o.logo)-1)/2
	for i := range o.logo {
		y := float64(logoMiddle)
		if !o.still {
			y += 6 * math.Sin(3*frame.Time-0.8*float64(i))
		}
		list.Draw(&o.logo[i], x, o.y(y))
		x += advance
	}
	if frame.Best > 0 {
		const label = "BEST "
		font := &o.line.full
		x := o.x(0) + font.Width(label)/2
		for rest := frame.Best; rest > 0; rest /= 10 {
			x -= font.Width("0") / 2
		}
		font.Write(list, label, x, o.y(idleBestTop), gfx.Right, 0)
		font.WriteNumber(list, frame.Best, x, o.y(idleBestTop), gfx.Left, 0)
	}
}

func (o *overlay) drawBanner(list *gfx.List, frame *scene.Frame) {
	const seconds = 1.5
	if frame.SinceBanner < seconds {
		rise := 24 * (1 - scene.Overshoot(o.progress(frame.SinceBanner, 0, 0.25)))
		o.write(list, &o.headline, frame.Banner, bannerTop+rise)
	}
}

// drawPause leaves the field undimmed during the countdown, so that the player can take aim.
func (o *overlay) drawPause(list *gfx.List, frame *scene.Frame) {
	if frame.Countdown <= 0 {
		list.Fill(o.view.Field, 0x1a123060)
		o.write(list, &o.headline, "PAUSED", pausedTop)
		return
	}
	count := math.Ceil(frame.Countdown)
	drop := 24 * (1 - scene.Overshoot(o.progress(count-frame.Countdown, 0, 0.3)))
	list.Draw(&o.result.badge, o.x(0), o.y(pausedTop-drop))
	o.digits.WriteNumber(list, int(count), o.x(0), o.y(pausedTop-drop-30), gfx.Center, 0)
}
