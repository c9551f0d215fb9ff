package kit

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// Those who play together all fly at one x, so their flyers often overlap. Each therefore tows a token
// at its own height, in a column of its own. A token has its seat's shape as well as its colour, and
// shows the player's control.

// SeatColors says which of the [Colors] each seat has: red, blue, yellow and green.
var SeatColors = [scene.MaxPlayers]int{11, 5, 4, 9}

// FreeSeat is the shape of a token that nobody has yet.
const FreeSeat = scene.MaxPlayers

// Tokens is the parts of the players' tokens at one size. Sprites have their origins in the middle.
type Tokens struct {
	Shapes [FreeSeat + 1]gfx.Sprite // a circle, a square, a diamond, a shield, and a pale circle
	Icons  [len(scene.Icons)]gfx.Sprite
	Font   *gfx.Font
}

func (t *Tokens) draw(list *gfx.List, seat int, sign string, x, y int32, fade float64) {
	list.Join()
	defer list.EndJoin()
	shape := &t.Shapes[seat]
	list.DrawFaded(shape, x, y, fade)
	for i, icon := range &scene.Icons {
		if icon == sign {
			list.DrawFaded(&t.Icons[i], x, y, fade)
			return
		}
	}
	t.Font.WriteWithin(list, sign, x, y, shape.Source.W, gfx.Center, fade)
}

// Party draws what a [scene.Party] adds to a frame, but for the flyers. A theme bakes its sprites.
type Party struct {
	Towed Tokens // [Party.Fit] gives their size
	Cards

	view          scene.View
	width, height float64 // of the window
	side          float64 // of a towed token
	motion        float64 // 1, or 0 to keep decoration still
}

// towRoom is the room between a hitbox and the first token, in hitboxes.
const towRoom = 0.22

// Fit tells the party where it flies, and returns the side of a towed token in device pixels.
func (p *Party) Fit(stage *scene.Stage, view scene.View) (side float64) {
	p.view, p.width, p.height, p.motion = view, float64(stage.Width), float64(stage.Height), 1
	if stage.ReducedMotion {
		p.motion = 0
	}
	// Tokens follow the window, as names do, but four must fit behind the flyer with a little overlap.
	window := min(p.width, p.height)
	lane := float64(view.X(float64(stage.Rules.FlyerX) - towRoom*float64(stage.Rules.FlyerWidth)))
	p.side = max(min(max(28*view.Scale, window/20), lane/3.3), window/30)
	return p.side
}

// Draw draws the flyers by way of the theme, each with its token, and leaves the list unclipped.
func (p *Party) Draw(list *gfx.List, frame *scene.Frame, drawFlyer func(list *gfx.List, frame *scene.Frame, player *scene.Player)) {
	players := frame.Party.Players
	list.Unclip()
	for nth := len(players) - 1; nth >= 0; nth-- {
		if p.isOnField(frame, &players[nth]) {
			p.tow(list, frame, nth)
		}
	}
	list.Clip(p.view.Field)
	for nth := len(players) - 1; nth >= 0; nth-- {
		if p.isOnField(frame, &players[nth]) {
			drawFlyer(list, frame, &players[nth])
		}
	}
	list.Unclip()
}

// isOnField is false of a flyer that has scrolled away since its crash, or sits on its card.
func (p *Party) isOnField(frame *scene.Frame, player *scene.Player) bool {
	if player.Crash != sim.NoCrash {
		return player.Box.X > -p.view.Margin-3*player.Box.W
	}
	return frame.Mode != scene.Idle && frame.Party.SinceEnd < scene.CardsDelay
}

// tow draws a token with its string as one layer, which only moves.
func (p *Party) tow(list *gfx.List, frame *scene.Frame, nth int) {
	const lingerSeconds, fadeSeconds = 0.3, 0.3

	player, lead := &frame.Party.Players[nth], &frame.Flyer.Box
	first := float64(p.view.X(lead.X-towRoom*lead.W)) - p.side/2
	pitch := min(1.1*p.side, (first-p.side/2)/max(1, float64(len(frame.Party.Players)-1)))
	middleX, middleY := player.Box.Center()
	x := gfx.Round(first-float64(nth)*max(pitch, p.side/2)) + p.view.Length(player.Box.X-lead.X)
	y := p.view.Y(middleY)
	if player.Crash != sim.NoCrash {
		p.Towed.draw(list, player.Seat, player.Sign, x, y, scene.Progress(player.SinceCrash, lingerSeconds, fadeSeconds))
		return
	}

	list.Join()
	thread := max(1, gfx.Round(p.side/16))
	length := p.view.X(middleX) - x
	list.Fill(gfx.Rect{X: x, Y: y - thread - thread/2, W: length, H: 3 * thread}, edgeColor)
	list.Fill(gfx.Rect{X: x, Y: y - thread/2, W: length, H: thread}, Colors[SeatColors[player.Seat]])
	if frame.Countdown > 0 { // a press shows whose it is
		y -= gfx.Round(0.4 * p.side * p.hop(player.SincePress))
	}
	p.Towed.draw(list, player.Seat, player.Sign, x, y, 0)
	list.EndJoin()
}

// hop rises from 0 to 1 and falls back, just after a press.
func (p *Party) hop(since float64) float64 {
	t := scene.Progress(since+0.04, 0, 0.34)
	return p.motion * 4 * t * (1 - t)
}

// DrawThumbs marks where each player touches the screen, and where more could. It comes before the cards,
// since a mark on top of one would seem to be that player's.
func (p *Party) DrawThumbs(list *gfx.List, frame *scene.Frame) {
	const flyingFade = 0.5 // they may lie over a gap

	if frame.Party == nil {
		return
	}
	var fade float64
	if frame.Mode == scene.Playing {
		fade = flyingFade
	}
	players := frame.Party.Players
	for nth := range players {
		if player := &players[nth]; player.Thumb != nil {
			p.Large.draw(list, player.Seat, player.Sign, gfx.Round(player.Thumb.X*p.width), gfx.Round(player.Thumb.Y*p.height), fade)
		}
	}
	if !frame.Party.Corners {
		return
	}
	// The upper corners keep clear of the toolbar.
	inset := 0.13 * min(p.width, p.height)
	for _, y := range [...]float64{1.9 * inset, p.height - inset} {
		for _, x := range [...]float64{inset, p.width - inset} {
			if isFree(scene.Spot{X: x / p.width, Y: y / p.height}, players) {
				p.Large.draw(list, FreeSeat, "+", gfx.Round(x), gfx.Round(y+p.motion*inset/16*math.Sin(4*frame.Time)), 0)
			}
		}
	}
}

func isFree(spot scene.Spot, players []scene.Player) bool {
	for i := range players {
		if thumb := players[i].Thumb; thumb != nil && thumb.Near(spot) {
			return false
		}
	}
	return true
}
