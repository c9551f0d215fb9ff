package controls

import (
	"image"

	"golang.org/x/image/draw"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/platform/raster"
	"example.com/flappy/sim"
)

// Poster paints the picture of a game.
func (c *Controls) Poster(game sim.Game, size image.Point) *image.RGBA {
	return c.picture(game, 0, size)
}

// picture paints a game in a place. It is drawn larger and then shrunk, since pixel art falls
// apart when its pixels are smaller than the screen's.
func (c *Controls) picture(game sim.Game, place scene.Place, size image.Point) *image.RGBA {
	const leastHeight = 300
	picture := image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	large := image.NewRGBA(image.Rectangle{Max: picture.Rect.Max.Mul(divideUp(leastHeight, picture.Rect.Dy()))})
	sheet, list := c.game.Poster(game, place, int32(large.Rect.Dx()), int32(large.Rect.Dy()))
	raster.NewOven(sheet, c.platform.Pictures()...).Play(large, list.Commands())
	draw.BiLinear.Scale(picture, picture.Rect, large, large.Rect, draw.Src, nil)
	return picture
}

// poster keeps the picture that a control names until its size changes, since it is slow to paint.
func (c *Controls) poster(control *ui.Control, size image.Point) *image.RGBA {
	if kept := c.posters[control.Value]; kept == nil || kept.Rect.Size() != size {
		game, place, _ := control.Pictured()
		c.posters[control.Value] = c.picture(game, place, size)
	}
	return c.posters[control.Value]
}

// paintPostcard paints a place in a frame, or a faint frame alone, above its caption.
func (c *Controls) paintPostcard(on canvas, it *item, rect image.Rectangle) {
	caption := rect
	caption.Min.Y = rect.Min.Y + c.px(postcardHeight)
	frame := image.Rect(rect.Min.X, rect.Min.Y, rect.Max.X, caption.Min.Y)
	if inside := frame.Inset(c.px(2)); it.Value == "" {
		on.fill(frame, c.style.Ink.Mix(c.style.Paper, 0.7))
		on.fill(inside, c.style.Paper)
	} else {
		on.fill(frame, c.style.Ink)
		on.paste(c.poster(it.Control, inside.Size()), inside)
	}
	on.write(c.fonts.small, it.Label, caption, gfx.Center, c.style.Ink)
}

// icon paints the symbol of a [ui.Icon], which is drawn on a grid of 24 by 24.
func icon(symbol string, scale float64, ink gfx.Color) *image.RGBA {
	var sheet gfx.Sheet
	_, pen := sheet.Sprite(scale, 0, 0, 24, 24)
	line := func(xy ...float64) {
		pen.Move(xy[0], xy[1])
		for i := 2; i < len(xy); i += 2 {
			pen.Line(xy[i], xy[i+1])
		}
	}
	speaker := func() { line(4, 10, 4, 14, 7, 14, 11, 18, 11, 6, 7, 10, 4, 10) }

	switch symbol {
	case "pause":
		line(8.5, 6, 8.5, 18)
		line(15.5, 6, 15.5, 18)
	case "play":
		line(8, 6, 8, 18, 18, 12, 8, 6)
	case "sound":
		speaker()
		pen.Move(15, 9.5)
		pen.Curve(17, 12, 15, 14.5)
		pen.Move(18, 7)
		pen.Curve(22, 12, 18, 17)
	case "muted":
		speaker()
		line(16, 9.5, 21, 14.5)
		line(21, 9.5, 16, 14.5)
	case "menu":
		line(5, 7, 19, 7)
		line(5, 12, 19, 12)
		line(5, 17, 19, 17)
	case "back":
		line(7, 7, 7, 17)
		line(17, 7, 11, 12, 17, 17)
	case "on":
		line(17, 7, 17, 17)
		line(7, 7, 13, 12, 7, 17)
	case "close":
		line(7, 7, 17, 17)
		line(17, 7, 7, 17)
	}
	pen.Stroke(ink, 2.2)
	return raster.Bake(&sheet)[0]
}
