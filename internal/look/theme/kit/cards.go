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

// DrawCards draws a card for each player around a device pixel, with unit device pixels to the unit.
// While they join, there is one for each free seat too. The cards came age seconds ago.
func (p *Party) DrawCards(list *gfx.List, frame *scene.Frame, x, y int32, unit, age float64) {
	const freeFade = 0.35

	players := frame.Party.Players
	count := len(players)
	if frame.Mode == scene.Idle {
		count = scene.MaxPlayers
	}
	for seat := range count {
		x := x + gfx.Round(unit*cardPitch*(float64(seat)-float64(count-1)/2))
		if seat < len(players) {
			p.drawCard(list, frame, seat, x, y, unit, age)
		} else {
			list.DrawFaded(&p.Card, x, y, freeFade)
			p.Large.draw(list, FreeSeat, "?", x, y, 0)
		}
	}
}

func (p *Party) drawCard(list *gfx.List, frame *scene.Frame, seat int, x, y int32, unit, age float64) {
	player := &frame.Party.Players[seat]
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
