package together

import (
	"slices"
	"strconv"
	"unicode"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
)

// nobody stands in for a player's index, or for the number of a seat.
const nobody = -1

// seat is a player. A match lists them in the order of joining.
type seat struct {
	number     int            // which card and colour they have, from 0
	control    activity.Input // the press with which they joined
	thumb      scene.Spot     // where they touch the screen, if they do
	sign       string
	lost       bool // their gamepad has gone
	wins       int
	sincePress float64
}

func newSeat(number int, control activity.Input) seat {
	s := seat{number: number, control: control, thumb: scene.Spot{X: control.X, Y: control.Y}}
	switch control.Device {
	case activity.Mouse:
		s.sign = scene.MouseSign
	case activity.Gamepad:
		s.sign = scene.GamepadSign
	case activity.Touch:
		s.sign = strconv.Itoa(number + 1)
	default:
		s.sign = string(unicode.ToUpper(control.Sign))
	}
	return s
}

// seatOf returns whose press it is, or nobody. A touch is the nearest thumb's, so the players share
// out the whole screen, but while there is room one that is near no thumb is a new player's.
func (m *Match) seatOf(input activity.Input) int {
	found, spot := nobody, scene.Spot{X: input.X, Y: input.Y}
	for i := range m.seats {
		switch s := &m.seats[i]; {
		case s.control.Device != input.Device:
		case input.Device != activity.Touch:
			if s.control.Number == input.Number {
				return i
			}
		case m.hasRoom() && !spot.Near(s.thumb):
		case found == nobody || spot.Apart(s.thumb) < spot.Apart(m.seats[found].thumb):
			found = i
		}
	}
	return found
}

// sitter returns who has the seat with a number, or nobody.
func (m *Match) sitter(number int) int {
	for i := range m.seats {
		if m.seats[i].number == number {
			return i
		}
	}
	return nobody
}

// TakesKey reports whether the key with a number is a player's, or would become one. It then has no
// other meaning, so that F can flap.
func (m *Match) TakesKey(number int) bool {
	if m.replay != nil {
		return false
	}
	return m.hasRoom() || m.lostSeat() != nobody || m.seatOf(activity.Input{Device: activity.Keyboard, Number: number}) != nobody
}

// hasRoom reports whether a press can add a player. It cannot once the count has begun, when all are
// trying their controls and a stray press is likely.
func (m *Match) hasRoom() bool { return m.phase == activity.Title && len(m.seats) < scene.MaxPlayers }

// join gives a new player the card that they pressed, or else the first free one.
func (m *Match) join(control activity.Input, card int) {
	number := max(card, 0)
	for m.sitter(number) != nobody {
		number++
	}
	player := newSeat(number, control)
	if card != NoCard {
		player.thumb = m.belowCard(player.thumb)
	}
	s := m.session
	m.seats = append(m.seats, player)
	m.waitAgain()
	s.Notice = ""
	s.Sound(sound.Score)
	s.Announcement = s.Say.Text("together.spoken-joined", "player", m.nameOf(len(m.seats)-1))
}

// belowCard moves the thumb of a player who touched a card to the foot of the screen, where it hides
// no gap, unless somebody else's is there.
func (m *Match) belowCard(touched scene.Spot) scene.Spot {
	const foot, thumbWidth = 0.88, 0.06
	below := scene.Spot{X: touched.X, Y: foot}
	for i := range m.seats {
		if s := &m.seats[i]; s.control.Device == activity.Touch && below.Apart(s.thumb) < thumbWidth*thumbWidth {
			return touched
		}
	}
	return below
}

func (m *Match) waitAgain() {
	m.phase, m.wait, m.round.players = activity.Title, waitSeconds, len(m.seats)
}

// dropOut frees a player's seat. The others keep their colours and their wins, and an unfinished round
// is flown again. Before the first round, or with one player left, joining opens again.
func (m *Match) dropOut(at int) {
	s, flown := m.session, m.round.begun || m.played > 0
	s.Announcement = s.Say.Text("together.spoken-left", "player", m.nameOf(at))
	if m.phase.Mode() == scene.GameOver {
		m.countRound()
	}
	m.seats, m.replay = slices.Delete(m.seats, at, at+1), nil
	m.layCourse()
	if flown && len(m.seats) >= fewestPlayers && m.phase != activity.Title {
		m.phase = activity.Paused
		return
	}
	m.clearWins()
	m.number, m.held = 1, false
	m.waitAgain()
}

// Unplugged takes the news that a gamepad has gone. Its player leaves if they have not flown yet.
// Otherwise all wait, until that gamepad or any free control is pressed.
func (m *Match) Unplugged(gamepad int) {
	at := m.seatOf(activity.Input{Device: activity.Gamepad, Number: gamepad})
	switch {
	case at == nobody:
	case m.phase == activity.Title || m.played == 0 && !m.round.begun:
		m.dropOut(at)
	default:
		m.seats[at].lost = true
		m.Handle(activity.Pause)
		m.session.Announcement = m.session.Say.Text("together.spoken-lost", "player", m.nameOf(at))
	}
}

func (m *Match) lostSeat() int {
	return slices.IndexFunc(m.seats, func(s seat) bool { return s.lost })
}

// takeOver gives a control to a player who has lost theirs: to its owner, or else to the first. A
// gamepad may come back under another number.
func (m *Match) takeOver(owner int, control activity.Input) {
	if owner == nobody {
		owner = m.lostSeat()
	}
	wins := m.seats[owner].wins
	m.seats[owner] = newSeat(m.seats[owner].number, control)
	m.seats[owner].wins = wins
	m.session.Sound(sound.Score)
	m.session.Announcement = m.session.Say.Text("together.spoken-joined", "player", m.nameOf(owner))
}

// names holds the catalogue's keys for the colours in which themes draw the seats.
var names = [scene.MaxPlayers]string{"together.red", "together.blue", "together.yellow", "together.green"}

func (m *Match) nameOf(at int) string { return m.session.Say.Text(names[m.seats[at].number]) }
