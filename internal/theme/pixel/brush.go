package pixel

import "example.com/flappy/internal/gfx"

// palette gives letters their colours.
type palette []swatch

type swatch struct {
	letter     byte
	day, night uint32 // 0xRRGGBB; a byte before that is transparency
}

const (
	bold   = 0x80       // added to a swatch's letter: use this swatch only in high contrast
	unseen = 0xff << 24 // the colour of a star by day
)

// outlineLetter is the colour of the outline that lettering is given.
const outlineLetter = 'K'

// brush paints grids, one art pixel to a unit of its pen.
type brush struct {
	sheet               *gfx.Sheet
	night, highContrast bool

	canvas, pen gfx.Pen // the current image's own pen, and that pen as it is aimed
	left, right float64 // nothing is painted outside these columns
	colors      [256]gfx.Color
}

// use gives a palette's letters their colours. Other letters keep theirs, so a palette that
// recolours another lists only the difference. In high contrast, haze is how far the colours fade
// into the white of day or the black of night.
func (b *brush) use(colors palette, haze float64) {
	for _, s := range colors {
		rgb, plain := s.day, gfx.Color(0xffffff00)
		if b.night {
			rgb, plain = s.night, 0
		}
		color := gfx.Color(rgb<<8 | ^rgb>>24)
		if b.highContrast {
			s.letter &^= bold
			color = color.Mix(plain|color&0xff, haze)
		}
		b.colors[s.letter] = color
	}
}

// start begins an image, which becomes the given sprite.
func (b *brush) start(sprite *gfx.Sprite, width, height int32, opaque bool) {
	begin := (*gfx.Sheet).Image
	if opaque {
		begin = (*gfx.Sheet).OpaqueImage
	}
	*sprite, b.canvas = begin(b.sheet, width, height)
}

// aim puts the brush's origin at a device pixel of the image, and sets the size of an art pixel. A
// negative size mirrors.
func (b *brush) aim(x, y int32, unitX, unitY float64) {
	b.pen = b.canvas.At(float64(x), float64(y)).Scaled(unitX, unitY)
	b.left, b.right = -far, far
}

// box paints a rectangle in a letter's colour.
func (b *brush) box(letter byte, x, y, width, height int) {
	left, right := max(float64(x), b.left), min(float64(x+width), b.right)
	if left < right && b.colors[letter]&0xff != 0 {
		b.pen.Box(left, float64(y), right-left, float64(height), b.colors[letter])
	}
}

// stamp paints a picture with its top left at left, top, or else its outline: one pixel all round
// and one more below. Equal runs that lie on top of each other become one box, which spares a host
// much baking.
func (b *brush) stamp(g *grid, left, top int, outline bool) {
	for i := range g.width * g.height {
		x, y := i%g.width, i/g.width
		letter := g.at(x, y)
		if letter == blank {
			continue
		}
		width, height := g.run(letter, x, y), 1
		if width == 0 || g.run(letter, x, y-1) == width {
			continue // part of an earlier box
		}
		for g.run(letter, x, y+height) == width {
			height++
		}
		if outline {
			letter, x, y, width, height = outlineLetter, x-1, y-1, width+2, height+3
		}
		b.box(letter, left+x, top+y, width, height)
	}
}
