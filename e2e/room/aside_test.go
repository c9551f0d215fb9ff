package room_test

import (
	"strconv"
	"time"

	"example.com/flappy/internal/game/app"
)

// Playing together and practising are asides: check 5 expects them to leave no trace.

func (p *page) isAside() bool {
	state := p.game.State()
	return state.Match != nil || state.Practice
}

// playTogether has a few people tap away at one keyboard, for a round or a whole match.
func (p *phone) playTogether() {
	r := p.room
	p.follow("close", "menu", "together")
	players := 2 + r.IntN(3)
	for end := r.elapsed + r.between(5*time.Second, time.Duration(pick(r.dice, []int{14, 14, 60}))*time.Second); r.elapsed < end && p.isAside(); {
		for key := range players {
			if r.chance(70) {
				p.game.Press(app.Input{Device: app.Keyboard, Number: key + 1, Sign: 'A' + rune(key)}, r.millis())
			}
		}
		if r.chance(2) && p.offers("players") {
			p.follow("players", "drop-out-"+strconv.Itoa(r.IntN(players)), "close")
		}
		r.sleep(r.between(300*time.Millisecond, 500*time.Millisecond))
	}
	r.sleep(2 * time.Second) // all fall
	if p.isAside() && r.chance(60) {
		p.explore()
	}
}

// practise flies the last pipe again, with taps at a guess.
func (p *phone) practise() {
	r := p.room
	p.follow("practise-pipe")
	for end := r.elapsed + r.between(2*time.Second, 8*time.Second); r.elapsed < end && p.isAside(); {
		p.tap()
		r.sleep(r.between(300*time.Millisecond, 700*time.Millisecond))
	}
}
