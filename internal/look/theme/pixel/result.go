package pixel

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// The crash has the field to itself for a moment; then the panel drops in.
const resultStarts, resultArrived = 0.25, 0.55

// The result's parts, from the middle of the panel.
const (
	headlineY           = -168
	medalX, medalY      = -120, -39
	scoreX, bigScoreY   = 66, -39
	scoreLabelY         = -86
	bestY               = 14
	loneScoreDrop       = 15 // of the score and its label, on a panel with no medal
	meterY, pipSpacing  = 52, 36
	noteY               = 91
	scoreRoom, noteRoom = 236, 372
)

var twoNoteLines = twoLines{scale: 0.6, first: -9, next: 10}

// The pictures of a medal's set.
const (
	medalDisc = iota
	medalPip
	medalEmblem
)

func (t *Theme) drawResult(list *gfx.List, frame *scene.Frame, since float64) {
	at := t.spotAt(t.panelRow - 480*t.remaining(since, resultArrived-resultStarts))
	if frame.Result.Celebrate {
		t.drawBurst(list, confetti, (t.view.Width()-t.view.Margin)/2, t.panelRow+headlineY, since, 18, 300)
	}
	t.writeLine(list, headlineFont, frame.Result.Headline, at.moved(0, headlineY), t.lineRoom())

	t.put(list, panel, 0, at)
	score, best := at.moved(scoreX, 0), at.moved(scoreX, bestY)
	if frame.Result.NoMedals { // the score has the middle, and the best score the meter's groove
		score, best = at.moved(0, loneScoreDrop), at.moved(0, meterY)
	} else {
		t.drawMedalAndMeter(list, frame.Score, at)
	}
	number := score.moved(0, bigScoreY)
	if frame.Result.Celebrate {
		t.put(list, laurel, 0, number)
	}
	t.writeLine(list, smallFont, t.stage.Labels.Score, score.moved(0, scoreLabelY), at.length(scoreRoom))
	t.sets[digits].font.WriteNumber(list, frame.Score, number.x, number.y, gfx.Center, 0)
	t.writeBest(list, frame.Best, best, at.length(scoreRoom))
	t.writeSentence(list, frame.Result.Note, at.moved(0, noteY), at.length(noteRoom), twoNoteLines)
}

func (t *Theme) drawMedalAndMeter(list *gfx.List, score int, at spot) {
	medal := noMedal + setID(scene.MedalFor(score))
	t.put(list, medal, medalDisc, at.moved(medalX, medalY))
	t.put(list, medal, medalEmblem, at.moved(medalX, medalY))

	// The meter has a pip for each point toward the next medal, in that medal's colour.
	const pips = scene.PointsPerMedal
	filled := scene.MedalProgress(score) * pips
	list.Join()
	for pip := 0.5; pip < pips; pip++ {
		metal := noMedal
		if pip < filled {
			metal = min(medal+1, platinumMedal)
		}
		t.put(list, metal, medalPip, at.moved(pipSpacing*(pip-pips/2), meterY))
	}
	list.EndJoin()
}
