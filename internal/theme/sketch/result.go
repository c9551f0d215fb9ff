package sketch

import (
	"math"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// The result comes in between these times after a crash, which leaves the impact to be seen first.
const resultSetsOut, resultArrives = 0.32, 0.58

const (
	cardY      = 238 // the card's middle, in the overlay
	meterReach = 170
)

type resultSprites struct {
	card, meter, rays gfx.Sprite
	medals            []gfx.Sprite // by scene.Medal
}

// cardOutline is a leaf torn from a note pad.
const cardOutline doodle = ` M -222 -142 L 222 -145 Q 225 0 223 140 L 190 144 160 140 118 145 80 141 30 146 -14 141 -60 145 -110 141 -150 146 -190 142 -222 145 Q -225 0 -222 -142 `

const card doodle = cardOutline + `by 3 6 #262a4538 fill by -3 -6 #fffaeef0 fill ink 2.2
	M -206 -66 L 206 -67 M -26 18 L 196 17 #7fa6d480 line 1.2
	M -172 74 L 172 74 C 183 74 183 92 172 92 L -172 92 C -183 92 -183 74 -172 74 #ffffff fill ink 2
	at -200 -139 -28 1` + cardTape + `at 200 -141 26 1` + cardTape + `
	jitter .1 at 8 -22 0 1.25 "SCORE ink 1.8 at 2 44 0 1.25 "BEST ink 1.8`

const cardTape doodle = ` M -30 -10 L 30 -10 27 -5 31 0 27 5 30 10 -30 10 -27 5 -31 0 -27 -5 Z #f9a3b1d8 fill #ffffff90 shade 7 2.4 -55 90 `

const meter doodle = `M -170 83 L 170 83 #8fd46a line 12 R -174 78 174 88 #2f834080 shade 4 1.5 -55 30`

// A medal is ribbons, then a colour, then a rosette.
const (
	ribbons doodle = `M -24 14 L -36 58 -21 52 -11 64 0 22 M 24 14 L 36 58 21 52 11 64 0 22 #f2614f fill #b8362e60 shade 3 1.2 -50 30 ink 2 `
	rosette doodle = ` S 0 0 45 39 18 fill #262a4528 shade 3 1.2 -50 30 ink 2
	O 0 0 31 31 #ffffff48 fill ink 1.5
	M -24 -9 Q -20 -20 -9 -24 #ffffffd0 line 2.6
	jitter .3 at 1 0 -6 .72` + ghostOutline + `#ffffff fill ink 2.6` + cheeks + happyEyes + smile
	noMedal doodle = `O 0 0 41 41 #7fa6d448 shade 4 1.2 -50 40 #7f93b8 line 1.5
	jitter .3 at 2 0 -6 1` + ghostOutline + `#fffaee fill #7f93b8 line 2 jitter .1 at 2 -2 0 1.7 "? line 1.7`
)

const rays doodle = `S 0 0 74 50 14 #ffe27a fill #ff9f4370 shade 3.4 1.4 -50 30`

func (t *Theme) bakeResult(a *artist) {
	r := &t.result
	underlay := ""
	if t.stage.HighContrast {
		underlay = cardOutline + "#ffffff fill"
	}
	r.card = a.sprites(-236, -166, 236, 155, underlay+card)[0]
	r.meter = a.sprites(-meterReach-8, 74, meterReach+8, 92, meter)[0]
	r.rays = a.centered(76, 76, rays)[0]
	r.medals = a.sprites(-48, -48, 48, 68, noMedal,
		ribbons+"#dc9256"+rosette, ribbons+"#c5ceda"+rosette, ribbons+"#ffcb2e"+rosette, ribbons+"#9ceee6"+rosette)
}

func (t *Theme) drawResult(list *gfx.List, frame *scene.Frame) {
	r, f, since := &t.result, &t.fonts, frame.Flyer.SinceCrash
	arrival := scene.Progress(since, resultSetsOut, resultArrives-resultSetsOut)
	fade := 1 - scene.EaseOut(arrival)
	y := cardY - 60*t.motion()*(1-scene.Overshoot(arrival))
	middle := t.column(0)

	list.DrawFaded(&r.card, middle, t.row(y), fade)
	if frame.Result.Celebrate {
		list.DrawFaded(&r.rays, t.column(-122), t.row(y-4), fade)
	}
	list.DrawFaded(&r.medals[scene.MedalFor(frame.Score)], t.column(-122), t.row(y-4), fade)
	f.bigDigits.WriteNumber(list, frame.Score, t.column(196), t.row(y-22), gfx.Right, fade)
	f.headline.WriteNumber(list, frame.Best, t.column(194), t.row(y+44), gfx.Right, fade)
	f.pen.Write(list, frame.Result.Note, middle, t.row(y+116), gfx.Center, fade)

	filled := (meterReach + 8) * (2*scene.MedalProgress(frame.Score) - 1)
	list.Clip(gfx.Rect{W: t.column(filled), H: t.stage.Height})
	list.DrawFaded(&r.meter, middle, t.row(y), fade)
	list.Unclip()

	// In a celebration, a wave runs through the headline.
	headline := frame.Result.Headline
	x := middle - f.headline.Width(headline)/2
	for i := range len(headline) {
		wave := 0.0
		if frame.Result.Celebrate {
			wave = 4 * t.motion() * math.Sin(6*since-0.7*float64(i))
		}
		f.headline.Write(list, headline[i:i+1], x, t.row(y-102+wave), gfx.Left, fade)
		x += f.headline.Width(headline[i : i+1])
	}
	if frame.Result.Celebrate {
		t.drawConfetti(list, since-resultSetsOut)
	}
}
