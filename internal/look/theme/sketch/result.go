package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// The result sets out a moment after a crash, which leaves the impact to be seen first.
const (
	resultSetsOut  = 0.32
	arrivalSeconds = 0.26
	resultArrives  = resultSetsOut + arrivalSeconds
)

// cardArt is a leaf of tracing paper, torn from a pad and taped on.
const cardArt doodle = `
	M -222 -142 L 222 -145 224 140 160 144 118 140 30 146 -14 141 -60 145 -110 141 -150 146 -222 142 -222 -142` +
	shadow + `#fffaeef0 fill ink 2.2
	M -200 -68 L 200 -68 M -44 10 L 200 10 #7fa6d480 line 1.2
	at -200 -139 -28 1` + cardTape + `at 200 -141 26 1` + cardTape

const cardTape doodle = ` rect -30 -10 30 10 #f9a3b1d8 fill #ffffff80 shade 6 2.4 -50 90 `

const (
	meterReach           = 194
	emptyMeterArt doodle = `M -186 86 L 186 86 ink 24 #ffffff line 17`
	meterArt      doodle = `M -186 86 L 186 86 #a5e274 line 13 rect -190 81 190 91 #24753c68 shade 4 1.4 -55 30`
)

// The first cell is the empty place for a medal. The others are ribbons, a metal and a rosette.
const medalArt doodle = `
	( oval 0 0 43 43 #fffaee fill #7fa6d448 shade 3 1.2 -50 20 #7fa6d4 line 1.5
	| ` + ribbons + `#dc9256` + rosette + `| ` + ribbons + `#c9d2dd` + rosette + `
	| ` + ribbons + `#ffc933` + rosette + `| ` + ribbons + `#9ceee6` + rosette + `)`

const (
	ribbons doodle = `M -24 14 L -36 58 -21 52 -11 64 0 22 M 24 14 L 36 58 21 52 11 64 0 22 #f2614f fill ink 2 `
	rosette doodle = ` star 0 0 45 39 18 fill #262a451c shade 3 1.2 -50 20 ink 2
	oval 0 0 31 31 #ffffff50 fill ink 1.6 `
	emblemArt doodle = `(` + ghostOutline + `#fffaee fill #7fa6d4 line 2 jitter .1 at 0 -2 0 1.7 "? line 1.7
	| jitter .3 at 1 0 -6 .8` + ghostOutline + `#ffffff fill ink 2.6` + cheeks + happyEyes + smile + `)`
	raysArt doodle = `star 0 0 64 46 14 #ffe27a fill #ff9f43 line 1.6`
)

func (p *page) drawResult(age float64) {
	const medalX, textRoom = -128, 410

	frame := p.frame
	x, y := p.middleX, p.arrive(cardY, age)
	if frame.Result.Celebrate {
		p.drawConfetti(age)
	}
	fade := 1 - scene.Progress(age, 0, arrivalSeconds/2)
	p.place(card, 0, x, y, fade)
	if frame.Result.Celebrate {
		p.place(rays, 0, x+medalX, y-2, fade)
	}
	p.write(headlineFont, frame.Result.Headline, y-102, textRoom, fade)
	p.writeRow(p.stage.Labels.Score, bigDigits, frame.Score, y-29, fade)
	p.writeRow(p.stage.Labels.Best, headlineFont, frame.Best, y+40, fade)
	if frame.Result.NoMedals { // the flyer takes the medal's place, and the note the meter's
		p.drawEmblem(x+medalX, y-2, true, fade)
		p.write(penFont, frame.Result.Note, y+102, textRoom, fade)
		return
	}
	p.write(penFont, frame.Result.Note, y+118, textRoom, fade)

	medal := scene.MedalFor(frame.Score)
	p.place(medals, int(medal), x+medalX, y-2, fade)
	p.drawEmblem(x+medalX, y-2, medal != scene.NoMedal, fade)
	p.place(emptyMeter, 0, x, y, fade)
	p.clipColumns(0, x+meterReach*(2*scene.MedalProgress(frame.Score)-1))
	p.place(meter, 0, x, y, fade)
	p.list.Unclip()
}

// drawEmblem draws the flyer on the card: in full, or faintly where a medal is yet to be won.
func (p *page) drawEmblem(x, y float64, full bool, fade float64) {
	cell, mascotFade := 0, max(fade, 0.65)
	if full {
		cell, mascotFade = 1, fade
	}
	if p.hasMascot() {
		p.list.DrawFaded(&p.mascot.Own, p.view.X(x), p.view.Y(y), mascotFade)
	} else {
		p.place(emblems, cell, x, y, fade)
	}
}

// writeRow writes a number on the card, with its label in the room that is left.
func (p *page) writeRow(label string, font pictureID, number int, y, fade float64) {
	const left, right, gap = -44, 200, 10
	room := p.view.Length(right-left-gap) - p.fonts[font].NumberWidth(number)
	p.fonts[penFont].WriteWithin(p.list, label, p.view.X(p.middleX+left), p.view.Y(y), max(room, p.view.Length(40)), gfx.Left, fade)
	p.writeNumber(font, number, p.middleX+right, y, gfx.Right, fade)
}
