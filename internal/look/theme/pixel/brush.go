package pixel

import "example.com/flappy/internal/look/gfx"

// palette gives letters their colours. Of two swatches for one letter, the later counts.
type palette []swatch

type swatch struct {
	letter     letter
	day, night uint32 // 0xRRGGBB; a byte before that is transparency
}

// letter is a character of the art. A swatch may add one of the marks below to it.
type letter uint16

const (
	bold  letter = (iota + 1) << 8 // the swatch counts only in high contrast
	ofSky                          // a brand's sky dyes it
	ofPipes
	ofGround
	ofAccent
)

// unseen is the colour of a star by day.
const unseen = 0xff << 24

// inks is a palette for one time of day and one contrast: a colour for each letter.
type inks [128]gfx.Color

// mix returns a palette's inks. In high contrast, haze is how far they fade into the white of day or
// the black of night.
func (t *Theme) mix(colors palette, haze float64) (mixed inks) {
	for _, s := range colors {
		rgb, plain := s.day, gfx.Color(0xffffff00)
		if t.night {
			rgb, plain = s.night, 0
		}
		color := gfx.Color(rgb<<8 | ^rgb>>24)
		if char, mark := s.letter&0xff, s.letter&^0xff; t.stage.HighContrast {
			mixed[char] = color.Mix(plain|color&0xff, haze)
		} else if mark != bold {
			mixed[char] = t.dye(mark, color)
		}
	}
	return mixed
}

// brush paints grids, one art pixel to a unit of its pen.
type brush struct {
	pen         gfx.Pen
	colors      *inks
	left, right float64 // nothing is painted outside these columns
}

// aim returns a pen with its origin at a device pixel, and art pixels of a size. A negative size mirrors.
func aim(image gfx.Pen, x, y int32, unitX, unitY float64) gfx.Pen {
	return image.At(float64(x), float64(y)).Scaled(unitX, unitY)
}

// box paints a rectangle in a letter's colour.
func (b *brush) box(letter byte, x, y, width, height int) {
	left, right := max(float64(x), b.left), min(float64(x+width), b.right)
	if left < right && b.colors[letter]&0xff != 0 {
		b.pen.Box(left, float64(y), right-left, float64(height), b.colors[letter])
	}
}

// border is a line around a picture, in art pixels.
type border struct {
	letter        byte
	around, below int
}

var noBorder border

// size returns the size of a picture with the border.
func (b border) size(g *grid) (columns, rows float64) {
	return float64(g.width + 2*b.around), float64(g.height + 2*b.around + b.below)
}

// stamp paints a picture with its top left at left, top, or else a border for it. Equal runs that
// lie on top of each other become one box, which spares a platform much baking.
func (b *brush) stamp(g *grid, left, top int, edge border) {
	for i := 0; i < g.width*g.height; {
		x, y := i%g.width, i/g.width
		letter := g.at(x, y)
		width, height := g.run(letter, x, y), 1
		if i += max(width, 1); width == 0 || g.run(letter, x, y-1) == width {
			continue // blank, or part of an earlier box
		}
		for g.run(letter, x, y+height) == width {
			height++
		}
		if edge != noBorder {
			letter, x, y = edge.letter, x-edge.around, y-edge.around
			width, height = width+2*edge.around, height+2*edge.around+edge.below
		}
		b.box(letter, left+x, top+y, width, height)
	}
}
