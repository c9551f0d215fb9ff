package scene

const (
	// MaxPlayers is how many can play together on one device.
	MaxPlayers = 4
	// WinsInAMatch is how many rounds it takes to win.
	WinsInAMatch = 3
	// CardsDelay is how long a round's last crash has the field to itself, before the players' cards.
	CardsDelay = 0.7
)

// Party is several players on one device. Their flyers are drawn in place of the frame's own.
type Party struct {
	Players  []Player // in the order of joining
	Corners  bool     // show where more thumbs could go
	SinceEnd float64  // of the round
}

// Player is one of a [Party].
type Player struct {
	Flyer
	Seat       int    // from 0; it decides their colour, their shape and the place of their card
	Sign       string // their control: what is printed on a key, one of the [Icons], or the number on a thumb's spot
	Thumb      *Spot  // nil unless they play by touch
	SincePress float64
	Wins       int
	Won        bool // the round that has just ended
}

// At returns the player in a seat, or nil.
func (p *Party) At(seat int) *Player {
	for i := range p.Players {
		if p.Players[i].Seat == seat {
			return &p.Players[i]
		}
	}
	return nil
}

// The signs of controls that have nothing printed on them.
const (
	MouseSign   = "mouse"
	GamepadSign = "gamepad"
)

// Icons are the signs that themes draw as pictures.
var Icons = [...]string{" ", "↵", "⇧", "←", "↑", "→", "↓", MouseSign, GamepadSign}

// Spot is a place in the window, from 0 to 1 across and down.
type Spot struct{ X, Y float64 }

// Apart returns the square of the distance to another spot.
func (s Spot) Apart(other Spot) float64 {
	x, y := s.X-other.X, s.Y-other.Y
	return x*x + y*y
}

// Near reports whether two touches are close enough to be of one thumb. Four in a row are not.
func (s Spot) Near(other Spot) bool {
	const reach = 0.2
	return s.Apart(other) < reach*reach
}
