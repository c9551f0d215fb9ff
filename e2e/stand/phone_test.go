package stand

import (
	"net/http"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestAPhoneThatTypesThePrintedAddressPlaysForThePrize(t *testing.T) {
	s := newStand(t, brand.None())
	settings := body{"game": "bird", "board": "daily", "ask": "Your email, if you win"}
	testenv.Expect(t, "the settings", s.call(hostKey, "PATCH", "host/settings", settings), http.StatusOK)
	p := stillPlayer(t, player.Phone)
	s.setClock(p)
	p.Open(s.url)
	p.Await(`flappy.state().game === "bird"`)
	p.Snap("phone-arrives")

	p.Use("switch-to-ghost")
	p.AwaitText("Only today's course in Bird")
	p.Snap("phone-off-stand-title")
	p.Score(2, p.Tap)
	p.Await(player.Control("to-stand"))
	p.Snap("phone-off-stand-result")
	p.Use("submit")
	p.Enter("name", "Kite")
	p.AwaitText("1. Kite")
	p.Snap("phone-off-stand-board")
	p.Use("close", "to-stand")

	p.Score(1, p.Tap)
	p.AwaitText("Daily: you are number 1 of 1")
	p.Use("standing", "skip-contact")
	p.Await(player.Control("answer-again"))
	p.Snap("phone-skipped")
	for _, contact := range []string{"kite@exmaple.com", "kite@example.com"} {
		p.Use("answer-again")
		p.Snap("phone-answers-later")
		p.Enter("contact", contact)
		p.AwaitText("The host has your answer.")
		s.awaitBoard("", "Kite 1 "+contact)
	}
	p.Snap("phone-answered")
}
