package theme

import (
	"image"
	"testing"

	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// partyOf returns four players in exactly one place.
func partyOf(rules *sim.Rules, signs ...string) scene.Frame {
	frame := scene.Poster(rules)
	frame.Party = &scene.Party{}
	for seat, sign := range signs {
		frame.Party.Players = append(frame.Party.Players, scene.Player{Flyer: frame.Flyer, Seat: seat, Sign: sign, SincePress: scene.LongAgo})
	}
	return frame
}

func TestEachPlayersSignShowsWhenAllFourOverlap(t *testing.T) {
	for _, game := range []sim.Game{sim.Ghost, sim.Bird} {
		for _, size := range [][2]int32{{320, 568}, {700, 260}} {
			stage := stageOf(game, size[0], size[1])
			stage.Together, stage.HighContrast = true, size[0] == 320
			s := newStudio(LookOf(game), stage)
			plain := s.draw(partyOf(&stage.Rules, "I", "I", "I", "I"))
			right := int(s.view.X(float64(stage.Rules.FlyerX)))
			for seat, sign := range []string{"H", "↓", scene.GamepadSign, "Ж"} {
				frame := partyOf(&stage.Rules, "I", "I", "I", "I")
				frame.Party.Players[seat].Sign = sign
				shown := difference(plain, s.draw(frame))
				if shown.Dy() < 5 || shown.Min.X <= 0 || shown.Max.X > right {
					t.Errorf("%v at %v: sign %d shows at %v, and should be whole and left of %d", game, size, seat, shown, right)
				}
				right = shown.Min.X + 1
			}
		}
	}
}

func TestAThumbsMarkNeverCoversACard(t *testing.T) {
	for _, game := range []sim.Game{sim.Ghost, sim.Bird} {
		stage := stageOf(game, 320, 568)
		stage.Together = true
		s := newStudio(LookOf(game), stage)
		joined := func(lastSign string, firstThumb *scene.Spot) *image.RGBA {
			frame := partyOf(&stage.Rules, "1", "2", "3", lastSign)
			frame.Plain, frame.Mode, frame.Party.Players[0].Thumb = false, scene.Idle, firstThumb
			return s.draw(frame)
		}
		plain := joined("4", nil)
		sign := difference(plain, joined("H", nil))
		onSign := scene.Spot{X: float64(sign.Min.X+sign.Max.X) / 2 / 320, Y: float64(sign.Min.Y+sign.Max.Y) / 2 / 568}
		if covered := difference(plain, joined("4", &onSign)); sign.Empty() || covered.Overlaps(sign) {
			t.Errorf("%v: the first player's mark shows at %v, over the last one's sign at %v", game, covered, sign)
		}
		if difference(plain, joined("4", &scene.Spot{X: 0.1, Y: 0.9})).Empty() {
			t.Errorf("%v: a thumb in a corner has no mark", game)
		}
	}
}

func TestAMatchShowsNoBest(t *testing.T) {
	for _, game := range sim.Games() {
		stage := stageOf(game, 320, 400)
		stage.Together = true
		s, frame := newStudio(LookOf(game), stage), partyOf(&stage.Rules, "A", "B")
		frame.Plain, frame.Mode = false, scene.Idle
		without := s.draw(frame)
		frame.Best = 88
		if shown := difference(without, s.draw(frame)); !shown.Empty() {
			t.Errorf("%v: the best shows at %v", game, shown)
		}
	}
}

func TestABrandsFlyerSitsOnThePlayersCards(t *testing.T) {
	for _, game := range []sim.Game{sim.Ghost, sim.Arcade} {
		stage := stageOf(game, 320, 400)
		stage.Together = true
		frame := partyOf(&stage.Rules, "A", "B")
		frame.Plain, frame.Mode = false, scene.Idle
		size, picture := block(40, 40)
		own, branded := newStudio(LookOf(game), stage), newStudio(Branded(scene.Brand{Flyer: size})(game), stage, picture)
		if shown := difference(own.draw(frame), branded.draw(frame)); shown.Empty() || shown.Max.X > 160 || shown.Dy() > 60 {
			t.Errorf("%v: the brand changes %v, and not the first two of four portraits", game, shown)
		}
	}
}
