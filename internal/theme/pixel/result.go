package pixel

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// The crash has the field to itself for a moment; then the panel drops in.
const resultStarts, resultArrived = 0.25, 0.55

// The panel, in art pixels and on the overlay's page.
const (
	panelWidth, panelHeight = 140, 84
	panelMiddle             = 336
	medalX, medalY          = -120, -40 // from the panel's middle
)

type resultSprites struct {
	panel, badge gfx.Sprite
	medals       [scene.Platinum + 1]gfx.Sprite
	pips         [scene.Platinum + 1]gfx.Sprite // a step of the meter toward each medal
	sparkle      []gfx.Sprite
}

func (o *overlay) addResultSprites(a *atlas) {
	r, unit := &o.result, artPixel*o.scale
	frame := panelArt.grid()
	r.panel = a.add(frame.stretched(panelWidth, panelHeight), unit, unit)
	r.badge = a.add(frame.stretched(32, 36), unit, unit)
	r.sparkle = a.addAll(sparkleArt, unit, unit)

	disc, medalUnit := medalArt.grid(), o.evenUnit(4)
	for medal, emblem := range emblemArt.grids() {
		a.use(medalPalettes[medal])
		r.pips[medal] = a.add(pipArt.grid(), unit, unit)
		r.medals[medal] = a.add(redrawn(disc.width, disc.height, func(x, y int) byte {
			if letter := emblem.at(x-emblemLeft, y-emblemTop); letter != blank {
				return letter
			}
			return disc.at(x, y)
		}), medalUnit, medalUnit)
	}
}

func (o *overlay) drawResult(list *gfx.List, frame *scene.Frame) {
	since := frame.Flyer.SinceCrash
	if since < resultStarts {
		o.drawScore(list, frame)
		return
	}
	if frame.Result.Celebrate {
		o.drawConfetti(list, since-resultStarts)
	}
	middle := panelMiddle - 480*(1-scene.Overshoot(o.progress(since, resultStarts, resultArrived-resultStarts)))
	o.write(list, &o.headline, frame.Result.Headline, middle-192)
	list.Draw(&o.result.panel, o.x(0), o.y(middle))

	medal := scene.MedalFor(frame.Score)
	list.Draw(&o.result.medals[medal], o.x(medalX), o.y(middle+medalY))
	if medal != scene.NoMedal && !o.still {
		glint := int(since)
		x, y := medalX-36+72*scene.Noise(glint, 9), middle+medalY-20+60*scene.Noise(glint, 10)
		list.Draw(pulse(o.result.sparkle, since), o.x(x), o.y(y))
	}

	const labelX, numberX = -54, 180
	o.note.full.Write(list, "SCORE", o.x(labelX), o.y(middle-78), gfx.Left, 0)
	o.note.full.Write(list, "BEST", o.x(labelX), o.y(middle-12), gfx.Left, 0)
	o.drawFigure(list, frame.Score, numberX, middle-99)
	o.drawFigure(list, frame.Best, numberX, middle-33)

	o.drawMeter(list, frame, middle+54)
	o.write(list, &o.note, frame.Result.Note, middle+81)
}

// drawFigure writes a number that ends at x, in the big digits if they leave room for its label.
func (o *overlay) drawFigure(list *gfx.List, number int, x, y float64) {
	font := &o.digits
	if number > 999 {
		font, y = &o.headline.tight, y+10
	}
	font.WriteNumber(list, number, o.x(x), o.y(y), gfx.Right, 0)
}

// drawMeter fills one pip for each point toward the next medal, in that medal's colour.
func (o *overlay) drawMeter(list *gfx.List, frame *scene.Frame, y float64) {
	const pips, spacing = scene.PointsPerMedal, 36
	filling := o.progress(frame.Flyer.SinceCrash, resultStarts, resultArrived-resultStarts)
	filled := int(gfx.Round(scene.MedalProgress(frame.Score) * pips * filling))
	for i := range pips {
		medal := scene.NoMedal
		if i < filled {
			medal = min(scene.MedalFor(frame.Score)+1, scene.Platinum)
		}
		list.Draw(&o.result.pips[medal], o.x(spacing*(float64(i)-(pips-1)/2.0)), o.y(y))
	}
}

// drawConfetti throws paper up from behind the panel. With reduced motion it hangs in the air.
func (o *overlay) drawConfetti(list *gfx.List, time float64) {
	if o.still {
		time = 0.8
	}
	burst := scene.EaseOut(scene.Progress(time, 0, 0.7))
	side := gfx.Round(artPixel * o.scale)
	for i := range 90 {
		flutter := 7*time + float64(i)
		x := 480*(scene.Noise(i, 11)-0.5)*burst + 9*math.Sin(flutter/2)
		y := panelMiddle - (480*scene.Noise(i, 12)-80)*burst + time*time*(30+40*scene.Noise(i, 13))
		turn := int32(flutter) & 1
		list.Fill(gfx.Rect{X: o.x(x), Y: o.y(min(y, 2*pageHeight)), W: side * (3 - turn), H: side * (1 + 2*turn)}, confettiColors[i%len(confettiColors)])
	}
}
