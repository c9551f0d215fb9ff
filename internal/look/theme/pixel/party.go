package pixel

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
	"example.com/flappy/sim"
)

// tokenPixels is the side of a token, in art pixels.
const tokenPixels = 15

func (t *Theme) bakeParty(sheet *gfx.Sheet) {
	p := &t.party
	p.Towed = t.bakeTokens(sheet, p.Fit(&t.stage, t.view))
	p.Large = t.bakeTokens(sheet, kit.LargeToken*t.page)
	p.Card = t.bakeCard(sheet)
	prizes := t.bakeSet(sheet, &recipe{prizeArt, prizePalette, 2.5, paged}).sprites
	p.Stars[0], p.Stars[1], p.Crown = prizes[0], prizes[1], prizes[2]
	for seat, color := range kit.SeatColors {
		colors := flockPalette(kit.Colors[color])
		t.players[seat] = t.bakeSet(sheet, &recipe{birdArt, colors, artPixel, birdSized | rimmed}).sprites
		large := t.bakeSet(sheet, &recipe{birdArt, colors, 4, paged | even | rimmed}).sprites
		p.Portraits[seat] = [...]gfx.Sprite{kit.Calm: large[wingsLevel], kit.Glad: large[0], kit.Hurt: large[stunned]}
	}
	if t.hasMascot() {
		p.Wear(&t.mascot)
	}
}

// bakeTokens makes tokens of about a side, in whole device pixels to the art's.
func (t *Theme) bakeTokens(sheet *gfx.Sheet, side float64) (tokens kit.Tokens) {
	size := max(1, math.Round(side/tokenPixels)) / t.view.Scale
	for seat, shape := range tokenArt {
		color := gfx.White
		if seat != kit.FreeSeat {
			color = kit.Colors[kit.SeatColors[seat]]
		}
		tokens.Shapes[seat] = t.bakeSet(sheet, &recipe{shape, flockPalette(color), size, 0}).sprites[0]
	}
	copy(tokens.Icons[:], t.bakeSet(sheet, &recipe{iconArt, signPalette, size, 0}).sprites)
	tokens.Font = t.bakeSet(sheet, &recipe{headlineFontArt, signPalette, size, outlined}).font
	return tokens
}

// bakeCard frames wood as the result's panel does, from the outside in.
func (t *Theme) bakeCard(sheet *gfx.Sheet) gfx.Sprite {
	const columns, rows = kit.CardWidth / artPixel, kit.CardHeight / artPixel
	card, pen := sheet.Sprite(artPixel*t.page, -columns/2, -rows/2, columns/2, rows/2)
	colors := t.mix(panelPalette, 0)
	b := brush{pen: pen.At(-columns/2, -rows/2), colors: &colors, left: -far, right: far}
	for inset, letter := range []byte("KabKqp") {
		if inset < 3 { // with their corners cut
			b.box(letter, inset+1, inset, columns-2*inset-2, rows-2*inset)
			b.box(letter, inset, inset+1, columns-2*inset, rows-2*inset-2)
		} else {
			b.box(letter, min(inset, 4), inset, columns-2*min(inset, 4), rows-inset-min(inset, 4))
		}
	}
	return card
}

func (t *Theme) drawSeat(list *gfx.List, frame *scene.Frame, player *scene.Player) {
	flyer, seat := &player.Flyer, player.Seat
	t.drawCrash(list, flyer)
	t.drawBird(list, frame, flyer, t.players[seat], t.mascot.RivalIn(frame, flyer.Crash != sim.NoCrash, kit.SeatColors[seat]), 0)
}

// cardsY is the middle of the cards, from that of the result's panel.
const cardsY = 10

func (t *Theme) seats() [scene.MaxPlayers]gfx.Rect {
	at := t.spotAt(t.panelRow).moved(0, cardsY)
	return kit.SeatsAt(at.x, at.y, at.unit)
}

func (t *Theme) drawCards(list *gfx.List, frame *scene.Frame, since float64) {
	const burstSeconds = 2.4

	at := t.spotAt(t.panelRow - 480*t.remaining(since, resultArrived-resultStarts))
	t.party.DrawCards(list, frame, at.x, at.y+at.length(cardsY), at.unit, since)
	if frame.Result.Celebrate {
		t.drawBurst(list, confetti, (t.view.Width()-t.view.Margin)/2, t.panelRow+headlineY, scene.Wrap(since, burstSeconds), 30, 300)
	}
	t.writeLine(list, headlineFont, frame.Result.Headline, at.moved(0, headlineY+10), t.lineRoom())
}
