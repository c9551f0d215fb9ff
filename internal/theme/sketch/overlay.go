package sketch

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// The overlay is laid out for a field of this height, and centred on any other.
const overlayHeight = 600

// Rows of the overlay. The host's buttons fit between actionsY and the score bar.
const (
	bannerY  = 130
	titleY   = 178
	pausedY  = 250
	promptY  = 418
	actionsY = 448
)

const (
	tapeReach           = 250
	veilColor gfx.Color = 0xfffaee88
)

type overlaySprites struct {
	title, countdown    []gfx.Sprite
	tape, label, paused gfx.Sprite
}

// A letter of the title is a bubble, coloured in with crayon, on a white rim like a sticker's.
const (
	titleOutline doodle = ` jitter .07 by .1 .25 #ffffff line 5.2 by .1 .15 ink 4.3 by -.2 -.4 ink 4.2 `
	titleInside  doodle = ` line 2.7 by .45 .45 #262a451c line 1.3 by -1 -1 #ffffff50 line .8 by -.1 -.1 #ffffffb0 line .25`
)

const tape doodle = `
	M -248 -17 L 248 -17 244 -11 249 -6 244 0 249 5 244 11 248 17 -248 17 -244 12 -249 6 -244 0 -249 -5 -244 -11 Z
	by 0 2.5 #262a4530 fill by 0 -2.5 #fff0b3f4 fill #e8c56038 shade 5 1.2 -60 40 #c9a548 line 1`

// label points at Ghosty from the right.
const label doodle = `
	M 96 -14 C 84 14 62 -14 72 -14 84 -12 66 12 44 4 M 53 -1 L 43 3.6 50 12 line 2
	jitter .1 at 140 -32 -5 1.25 "THIS_IS_GHOSTY line 1.6`

func (t *Theme) bakeOverlay(a *artist) {
	o := &t.overlay
	o.title = a.centered(52, 62,
		`at 0 0 -7 6.3 "F`+titleOutline+"#f2614f"+titleInside,
		`at 0 0 3 6 "L`+titleOutline+"#ff9f43"+titleInside,
		`at 0 0 -3 6.2 "A`+titleOutline+"#ffd23f"+titleInside,
		`at 0 0 4 6 "P`+titleOutline+"#6cc551"+titleInside,
		`at 0 0 -3 6.1 "P`+titleOutline+"#4fa3e8"+titleInside,
		`at 0 0 7 6.2 "Y`+titleOutline+"#a678de"+titleInside)
	o.countdown = a.centered(52, 66,
		`at 0 0 -4 7 "1`+titleOutline+"#6cc551"+titleInside,
		`at 0 0 4 7 "2`+titleOutline+"#ffd23f"+titleInside,
		`at 0 0 -4 7 "3`+titleOutline+"#f2614f"+titleInside)
	o.paused = a.centered(170, 56, `at 0 0 -3 5 "PAUSED`+titleOutline+"#4fa3e8"+titleInside)[0]
	o.tape = a.centered(tapeReach+1, 22, tape)[0]

	pencil := "#3d4f7d"
	if t.stage.HighContrast {
		pencil = "#ffffff"
	}
	o.label = a.sprites(38, -52, 226, 16, pencil+label)[0]
}

func (t *Theme) drawOverlay(list *gfx.List, frame *scene.Frame) {
	promptFade := 0.0
	switch frame.Mode {
	case scene.Idle:
		t.drawTitle(list, frame)
	case scene.Playing:
		t.drawBanner(list, frame)
	case scene.Paused:
		t.drawPause(list, frame.Countdown)
	case scene.GameOver:
		t.drawResult(list, frame)
		promptFade = 1 - scene.Progress(frame.Flyer.SinceCrash, resultArrives-0.1, 0.1)
	}
	t.drawCaption(list, frame.Caption)
	t.drawTaped(list, frame.Prompt, t.row(promptY), promptFade)
}

func (t *Theme) drawTitle(list *gfx.List, frame *scene.Frame) {
	for i, x := range [...]float64{-168, -105, -40, 34, 100, 166} {
		wave := 5 * math.Sin(2.4*frame.Time*t.motion()-0.9*float64(i))
		list.Draw(&t.overlay.title[i], t.column(x), t.row(titleY+wave))
	}
	box := &frame.Flyer.Box
	t.place(list, &t.overlay.label, box.X+box.W-ghostBox/2, box.Y+box.H/2, 0)
}

func (t *Theme) drawBanner(list *gfx.List, frame *scene.Frame) {
	rise := 24 * t.motion() * (1 - scene.Overshoot(scene.Progress(frame.SinceBanner, 0, 0.3)))
	t.fonts.headline.Write(list, frame.Banner, t.column(0), t.row(bannerY+rise), gfx.Center, scene.Progress(frame.SinceBanner, 1.2, 0.3))
}

// drawPause lays tracing paper over the field, and lifts it for the countdown so that the player can
// get ready.
func (t *Theme) drawPause(list *gfx.List, countdown float64) {
	if countdown > 0 {
		number := min(math.Ceil(countdown), 3)
		hop := 18 * t.motion() * (1 - scene.Overshoot(scene.Progress(number-countdown, 0, 0.3)))
		list.Draw(&t.overlay.countdown[int(number)-1], t.column(0), t.row(pausedY+hop))
		return
	}
	if !t.stage.HighContrast {
		sky := t.view.Field
		sky.H = t.view.Length(float64(t.stage.Rules.FloorY))
		list.Fill(sky, veilColor)
	}
	list.Draw(&t.overlay.paused, t.column(0), t.row(pausedY))
}

// drawTaped writes a line on masking tape. The tape is cut to length by showing only its two ends.
func (t *Theme) drawTaped(list *gfx.List, text string, y int32, fade float64) {
	if text == "" {
		return
	}
	middle := t.column(0)
	excess := t.view.Length(tapeReach-20) - t.fonts.pen.Width(text)/2
	list.Clip(gfx.Rect{W: middle, H: t.stage.Height})
	list.DrawFaded(&t.overlay.tape, middle+excess, y, fade)
	list.Clip(gfx.Rect{X: middle, W: t.stage.Width, H: t.stage.Height})
	list.DrawFaded(&t.overlay.tape, middle-excess, y, fade)
	list.Unclip()
	t.fonts.pen.Write(list, text, middle, y, gfx.Center, fade)
}

func (t *Theme) overlayTop() float64 { return float64(t.stage.Rules.FieldHeight-overlayHeight) / 2 }

// row returns the device row of a y in the overlay.
func (t *Theme) row(y float64) int32 { return t.view.Y(t.overlayTop() + y) }

// column returns the device column of an x that counts from the middle of the view.
func (t *Theme) column(x float64) int32 { return t.view.X(t.view.Width()/2 + x) }
