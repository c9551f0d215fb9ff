package scene

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/sim"
)

// Poster returns a frame that shows a game at its most typical: rising toward a gap. Menus and link
// previews use it as the game's picture.
func Poster(rules *sim.Rules) Frame {
	const seed, lead = 7, 70 // the first pipe stands lead px before the flyer
	state := sim.Start(rules, seed)
	state.Tick = max(0, rules.FirstPipeX-rules.FlyerX-rules.FlyerWidth-lead) * sim.TicksPerSecond / rules.PipeSpeed
	state.Y = sim.Length(state.GapTop+(rules.GapHeight-rules.FlyerHeight)/2) * sim.Px

	frame := Frame{
		Mode: Playing, Plain: true, Time: 1, Scroll: Pixels(state.Distance(rules)),
		SinceScore: LongAgo, SinceBanner: LongAgo,
		Flyer: Flyer{Box: BoxOf(state.Hitbox(rules), 0), Speed: float64(rules.FlapSpeed) / 2, SinceFlap: 0.15},
	}
	frame.Flyer.FlapY = frame.Flyer.Box.Y + 50
	for _, pipe := range state.AppendPipes(nil, rules) {
		frame.Pipes = append(frame.Pipes, PipeOf(&pipe, 0))
	}
	return frame
}

// Postcard returns the [Poster] as it looks on arriving in a place.
func Postcard(rules *sim.Rules, place Place) Frame {
	frame := Poster(rules)
	frame.Journey = Journey{Pipes: float64(place.Score()), Place: place}
	for i := range frame.Pipes {
		frame.Pipes[i].Index += place.Score()
	}
	return frame
}

// DrawPoster describes the [Poster] of a theme at a size in device pixels.
func DrawPoster(theme Theme, rules sim.Rules, width, height int32) (*gfx.Sheet, *gfx.List) {
	return DrawPostcard(theme, rules, 0, width, height)
}

// DrawPostcard is [DrawPoster] for any place.
func DrawPostcard(theme Theme, rules sim.Rules, place Place, width, height int32) (*gfx.Sheet, *gfx.List) {
	sheet, list := new(gfx.Sheet), new(gfx.List)
	layout := theme.Bake(sheet, &Stage{Width: width, Height: height, Rules: rules, Decor: DefaultDecor()})
	rules.FieldWidth += int(layout.View.Margin)
	frame := Postcard(&rules, place)
	list.Reset(width, height)
	theme.Draw(list, &frame)
	return sheet, list
}
