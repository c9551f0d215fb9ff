package sketch

import (
	"example.com/flappy/internal/look/gfx"
)

// barHeight is the least room below the floor.
const barHeight = 40

// scoreBar is a strip of slate. Its origin is the floor's left end.
const scoreBar doodle = `
	jitter 0 rect 0 0 w h ~36425a fill
	rect 3 5 w-3 h-3 #ffffff0a shade 5 5 -24 60 #ffffff0e shade 4 .9 -30 14
	jitter .6 M 0 1.2 L w 1.2 ink 3.2`

const chalkLabel doodle = `jitter .3 words #ffffff line 1.7`

// A label stands this far from its end of the bar, and shrinks to this width.
const labelMargin, labelRoom = 15, 110

func labelWidth(label string) float64 { return min(widthOf(label), labelRoom) }

func (t *Theme) fitScoreBar() {
	const gap = 8
	t.scoreX = labelMargin + labelWidth(t.stage.Labels.Score) + gap
	t.bestX = t.width - labelMargin - labelWidth(t.stage.Labels.Best) - gap
}

func (t *Theme) paintScoreBar(a *artist) {
	a.at(0, t.floor, 0, 1)
	a.draw(scoreBar, given{w: t.width, h: t.height - t.floor, dye: t.dyes.bar})
	t.paintLabels(a, t.floor)
}

func (t *Theme) paintLabels(a *artist, top float64) {
	labels, y := &t.stage.Labels, top+barHeight/2+2
	a.at(labelMargin+labelWidth(labels.Score)/2, y, 0, 1)
	a.draw(chalkLabel, given{words: labels.Score, room: labelRoom})
	if t.stage.Together { // a match has no best
		return
	}
	a.at(t.width-labelMargin-labelWidth(labels.Best)/2, y, 0, 1)
	a.draw(chalkLabel, given{words: labels.Best, room: labelRoom})
}

func (p *page) drawScores() {
	if p.stage.Labels.Score == "" {
		return // a poster
	}
	y := p.floor + barHeight/2 + 1
	p.writeNumber(chalkDigits, p.frame.Score, p.scoreX, y, gfx.Left, 0)
	if !p.stage.Together {
		p.writeNumber(chalkDigits, p.frame.Best, p.bestX, y, gfx.Right, 0)
	}
}

// captionPlace picks the first place that has room for a caption: in the bar, on the page below it, or
// at the foot of the sky, where no gap is.
func (p *page) captionPlace() (y, room float64) {
	const number = 90 // room for four digits and the tape's margin
	between := 2 * (min(p.middleX-p.scoreX, p.bestX-p.middleX) - number)
	switch {
	case between >= 0.8*lineRoom:
		return p.floor + barHeight/2, min(between, lineRoom)
	case p.view.Y(p.height+barHeight) <= p.stage.Height:
		return p.height + barHeight/2, lineRoom
	}
	return p.floor - barHeight/2, lineRoom
}
