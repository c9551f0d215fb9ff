package pixel

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// Where the middles of the overlay's parts are, in rows of which the field has pageHeight.
const (
	titleRow   = 180
	bannerRow  = 216
	pausedRow  = 300
	promptRow  = 508
	actionsRow = 548
	captionRow = 756

	panelRow, widePanelRow = 338, 302
)

// scoreY is in field pixels, since the score must clear the platform's buttons on any field.
const scoreY = 122

var (
	twoSmallLines = twoLines{scale: 0.86, first: -17, next: 15}
	twoTitleLines = twoLines{scale: 1, first: -62, next: 16}
)

func (t *Theme) drawOverlay(list *gfx.List, frame *scene.Frame) {
	o, room := frame.Overlay(resultStarts, resultArrived), t.lineRoom()
	if o.Score {
		dip := 9 * t.remaining(frame.SinceScore, 0.2)
		t.sets[digits].font.WriteNumber(list, frame.Score, t.spotAt(0).x, t.view.Y(scoreY+dip), gfx.Center, 0)
	}
	switch o.Feature {
	case scene.TitleFeature:
		t.drawTitle(list, frame)
	case scene.BannerFeature:
		t.writeLine(list, headlineFont, frame.Banner, t.spotAt(bannerRow+30*t.remaining(o.Age, 0.3)), room)
	case scene.PauseFeature:
		t.writeLine(list, headlineFont, t.stage.Labels.Paused, t.spotAt(pausedRow), room)
	case scene.CountdownFeature:
		t.put(list, countdownDigits, o.Count, t.spotAt(pausedRow-30*t.remaining(o.Age, 0.3)))
	case scene.ResultFeature:
		t.drawResult(list, frame, o.Age)
	case scene.CardsFeature:
		t.drawCards(list, frame, o.Age)
	}
	t.writeSentence(list, o.Prompt, t.spotAt(promptRow), room, twoSmallLines)
	t.writeSentence(list, o.Caption, t.spotAt(captionRow), room, twoSmallLines)
}

func (t *Theme) drawTitle(list *gfx.List, frame *scene.Frame) {
	const letterPitch, bestY, tallDrop = 66, 74, 50
	middle, wave := t.spotAt(titleRow), 6.0
	// An upright phone has two lines of buttons at the top, which a logo or a title of two lines would reach.
	if isTall := t.brand.Logo.Width > 0 || t.title[1] != ""; isTall && t.stage.Width < t.stage.Height {
		middle = t.spotAt(titleRow + tallDrop)
	}
	if t.stage.ReducedMotion {
		wave = 0
	}
	at := middle.moved(0, wave*math.Sin(3*frame.Time))
	switch {
	case t.brand.Logo.Width > 0:
		list.Draw(&t.logo, at.x, at.y-at.length(22))
	case t.title[1] != "":
		writeAlike(list, t.sets[titleFont].font, t.title, at, t.lineRoom(), twoTitleLines)
	case t.title[0] != "":
		t.writeLine(list, titleFont, t.title[0], at, t.lineRoom())
	default:
		letters := len(t.sets[logo].sprites)
		for i := range letters {
			t.put(list, logo, i, middle.moved(float64(letterPitch/2*(2*i+1-letters)), wave*math.Sin(3*frame.Time-float64(i))))
		}
	}
	if frame.Best > 0 {
		t.writeBest(list, frame.Best, middle.moved(0, bestY), t.lineRoom())
	}
}

// remaining returns how much of an entrance is still to come, from 1 to 0 by way of a little less.
// Reduced motion skips entrances.
func (t *Theme) remaining(since, seconds float64) float64 {
	if t.stage.ReducedMotion {
		return 0
	}
	return 1 - scene.Overshoot(scene.Progress(since, 0, seconds))
}
