package kit

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// Sizes on a player's card, in the unit that [Party.DrawCards] is given.
const (
	CardWidth  = 108
	CardHeight = 180
	LargeToken = 50

	cardPitch                         = 115
	portraitY, tokenY, starsY, crownY = -47, 15, 62, -98
	starPitch                         = 29
	winnerRise                        = 12
)

// How a flyer looks on its card.
const (
	Calm = iota
	Glad
	Hurt
)

// Cards is the parts of the players' cards, with their origins in the middle.
type Cards struct {
	Card      gfx.Sprite
	Large     Tokens
	Portraits [scene.MaxPlayers][Hurt + 1]gfx.Sprite
	Stars     [2]gfx.Sprite // a round to win, and one that is won
	Crown     gfx.Sprite
}

// Wear puts a brand's flyer on the cards.
func (c *Cards) Wear(mascot *Mascot) {
	for seat, color := range SeatColors {
		for look := range c.Portraits[seat] {
			c.Portraits[seat][look] = mascot.Rivals[color]
		}
	}
}

// cardX returns the middle of the nth of so many cards that are centred on x.
func cardX(x int32, unit float64, nth, count int) int32 {
	return x + gfx.Round(unit*cardPitch*(float64(nth)-float64(count-1)/2))
}

// SeatsAt returns where [Party.DrawCards] puts the cards while players join, with no gaps between them.
func SeatsAt(x, y int32, unit float64) (seats [scene.MaxPlayers]gfx.Rect) {
	across, down := gfx.Round(unit*cardPitch/2)+1, gfx.Round(unit*CardHeight/2)
	for seat := range seats {
		middle := cardX(x, unit, seat, len(seats))
		seats[seat] = gfx.Between(middle-across, y-down, middle+across, y+down)
	}
	return seats
}

// DrawCards draws a card for each player around a device pixel, with unit device pixels to the unit.
// While they join, there is one for each free seat too. The cards came age seconds ago.
func (p *Party) DrawCards(list *gfx.List, frame *scene.Frame, x, y int32, unit, age float64) {
	const freeFade = 0.35

	joining, count := frame.Mode == scene.Idle, len(frame.Party.Players)
	if joining {
		count = scene.MaxPlayers
	}
	drawn := 0
	for seat := range scene.MaxPlayers {
		x := cardX(x, unit, drawn, count)
		switch player := frame.Party.At(seat); {
		case player != nil:
			p.drawCard(list, frame, player, x, y, unit, age)
		case joining:
			list.DrawFaded(&p.Card, x, y, freeFade)
			p.Large.draw(list, FreeSeat, "+", x, y, 0)
		default:
			continue
		}
		drawn++
	}
}

func (p *Party) drawCard(list *gfx.List, frame *scene.Frame, player *scene.Player, x, y int32, unit, age float64) {
	seat := player.Seat
	look, hop := Calm, p.hop(player.SincePress)
	switch {
	case player.Won:
		y += gfx.Round(unit * -winnerRise)
		look, hop = Glad, p.motion*0.4*math.Abs(math.Sin(5*age))
	case frame.Mode == scene.GameOver:
		look = Hurt
	case player.SincePress < 0.25:
		look = Glad
	}

	list.Draw(&p.Card, x, y)
	p.Large.draw(list, seat, player.Sign, x, y+gfx.Round(unit*tokenY), 0)
	for star := range scene.WinsInAMatch {
		at := x + gfx.Round(unit*starPitch*(float64(star)-(scene.WinsInAMatch-1)/2.0))
		list.Draw(&p.Stars[0], at, y+gfx.Round(unit*starsY))
		if star >= player.Wins {
			continue
		}
		var grow float64
		if player.Won && star == player.Wins-1 { // the new one springs up
			grow = p.motion * (scene.Overshoot(scene.Progress(age, 0.3, 0.3)) - 1)
		}
		list.DrawPosed(&p.Stars[1], at, y+gfx.Round(unit*starsY), gfx.Pose{GrowX: grow, GrowY: grow})
	}
	list.Draw(&p.Portraits[seat][look], x, y+gfx.Round(unit*(portraitY-16*hop)))
	if player.Wins == scene.WinsInAMatch {
		list.Draw(&p.Crown, x, y+gfx.Round(unit*(crownY-16*hop)))
	}
}
