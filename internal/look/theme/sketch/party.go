package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
	"example.com/flappy/sim"
)

// Tokens are stickers, drawn this many units across.
const tokenUnits = 24

var (
	// The shapes follow kit.Tokens.
	tokenShapes = picture{kit.FreeSeat + 1, 1, -17, -17, 17, 17, `jitter .15
	( oval 0 0 11.6 11.6 | rect -10 -10 10 10 | M 0 -14 L 14 0 0 14 -14 0 0 -14
	| M -10 -11 Q -4 -8 0 -12 4 -8 10 -11 C 12 4 8 9 0 14 -8 9 -12 4 -10 -11 | oval 0 0 11.6 11.6 )
	#ffffff line 3.6 ~ffffff fill ink 1.6`}

	// The icons follow scene.Icons: the space bar, Enter, Shift, four arrows, a mouse and a gamepad.
	tokenIcons = picture{len(scene.Icons), 1, -11, -11, 11, 11, `jitter .1
	( M -6 -1 L -6 3.6 6 3.6 6 -1 ink 2.2
	| M 5.6 -5 L 5.6 2 -5.6 2 M -2 -2 L -6 2 -2 6 ink 2.2
	| M 0 -7 L 6.4 .6 2.8 .6 2.8 6 -2.8 6 -2.8 .6 -6.4 .6 0 -7 #ffffff fill ink 1.7
	| at 0 0 -90 1` + arrow + `|` + arrow + `| at 0 0 90 1` + arrow + `| at 0 0 180 1` + arrow + `
	| oval 0 0 4.6 6.6 #ffffff fill ink 1.6 M 0 -6.6 L 0 -1 M -4.6 -1 L 4.6 -1 ink 1.3
	| M -4 -4.6 L 4 -4.6 C 9 -4.6 10 8 4.6 4.6 L 3 2.6 -3 2.6 -4.6 4.6 C -10 8 -9 -4.6 -4 -4.6 #262a45 fill
	  M -5.6 -1 L -2 -1 M -3.8 -2.8 L -3.8 .8 #ffffff line 1.1 oval 2.8 0 1 1 oval 4.8 -2 1 1 fill )`}

	tokenLetters = picture{gfx.Glyphs, 0.95, -6, -8, 6, 9, `jitter .1 words ink 2.4`}

	playerCard = picture{1, 1, -60, -104, 62, 99, `M -52 -88 L 52 -90 53 88 20 90 -6 87 -53 89 -52 -88` +
		shadow + `#fffaee fill ink 2.2 M -42 44 L 42 44 #7fa6d480 line 1.2 at 0 -89 -4 .8` + cardTape}

	// The portraits follow kit.Calm, Glad and Hurt.
	portrait = picture{kit.Hurt + 1, 1.2, -36, -29, 36, 29, rivalBodyArt + ` ( ` + armsOut + cheeks + openEyes + smile +
		`| ` + armsUp + cheeks + happyEyes + laugh + `| ` + armsDown + cheeks + spiralEyes + `)`}

	stars = picture{2, 1, -17, -17, 17, 17, `jitter .2 ( star 0 0 12 6 5 #7fa6d4 line 1.4 | star 0 0 14 7 5 #ffd23f fill ink 1.8 )`}

	crown = picture{1, 1, -30, -16, 30, 30, `jitter .3 at 2 8 8 1 M -19 13 L -23 -11 -10 1 0 -16 10 1 23 -11 19 13 -19 13
	#ffd23f fill #ff9f4370 shade 3 1.2 -50 20 ink 2.2 oval 0 5 3 3 #f2614f fill ink 1.2`}
)

const arrow doodle = ` M 0 6 L 0 -6 M -4.6 -1.4 L 0 -6 4.6 -1.4 ink 2.2 `

func seatDye(seat int) kit.Dye {
	if seat == kit.FreeSeat {
		return kit.Dye{}
	}
	return kit.NewDye(gfx.White, kit.Colors[kit.SeatColors[seat]], 0, 1)
}

func (t *Theme) bakeParty(sheet *gfx.Sheet, a *artist) {
	p, scale := &t.party, t.view.Scale
	p.Towed = bakeTokens(sheet, a, p.Fit(&t.stage, t.view))
	p.Large = bakeTokens(sheet, a, kit.LargeToken*scale)
	p.Card = playerCard.bake(sheet, a, scale, nothingGiven)[0]
	p.Crown = crown.bake(sheet, a, scale, nothingGiven)[0]
	copy(p.Stars[:], stars.bake(sheet, a, scale, nothingGiven))
	if t.hasMascot() {
		p.Wear(&t.mascot)
		return
	}
	for seat := range p.Portraits {
		copy(p.Portraits[seat][:], portrait.bake(sheet, a, scale, func(int) given { return given{dye: seatDye(seat)} }))
	}
}

func nothingGiven(int) given { return given{} }

func bakeTokens(sheet *gfx.Sheet, a *artist, side float64) (tokens kit.Tokens) {
	scale := side / tokenUnits
	copy(tokens.Shapes[:], tokenShapes.bake(sheet, a, scale, func(seat int) given { return given{dye: seatDye(seat)} }))
	copy(tokens.Icons[:], tokenIcons.bake(sheet, a, scale, nothingGiven))
	letters := tokenLetters.bake(sheet, a, scale, func(cell int) given { return given{words: string(gfx.Char(cell))} })
	font := fontOf(sheet, letters, scale*tokenLetters.zoom, inkColor, 0)
	tokens.Font = &font
	return tokens
}

func (t *Theme) drawSeat(list *gfx.List, frame *scene.Frame, player *scene.Player) {
	p, flyer := t.pageOf(list, frame), &player.Flyer
	var g posture
	p.strike(&g, flyer)
	if flyer.Crash != sim.NoCrash {
		p.drawCrashEffects(&g, flyer)
	}
	p.drawInColor(&g, &scene.Badge{Color: kit.SeatColors[player.Seat]}, 0)
}

// cardsY is the row of the overlay that has the players' cards.
const cardsY = -22

func (t *Theme) seats() [scene.MaxPlayers]gfx.Rect {
	return kit.SeatsAt(t.view.X(t.middleX), t.view.Y(t.middleY+cardsY), t.view.Scale)
}

func (p *page) drawCards(age float64) {
	const headlineY, confettiSeconds = -184, 4

	if p.frame.Result.Celebrate {
		p.drawConfetti(scene.Wrap(age, confettiSeconds))
	}
	p.party.DrawCards(p.list, p.frame, p.view.X(p.middleX), p.view.Y(p.arrive(cardsY, age)), p.view.Scale, age)
	p.write(headlineFont, p.frame.Result.Headline, p.arrive(headlineY, age), lineRoom, 0)
}
