package pixel

import "example.com/flappy/internal/gfx"

// palette gives letters their colours.
type palette []swatch

type swatch struct {
	letter     byte
	day, night uint32 // 0xRRGGBB
}

// brush paints grids, one art pixel to a unit of its pen.
type brush struct {
	night, highContrast bool

	pen         gfx.Pen
	left, right float64 // nothing is painted outside these columns
	colors      [128]gfx.Color
}

// use gives a palette's letters their colours. Other letters keep theirs, so a palette that
// recolours another lists only the difference.
func (b *brush) use(colors palette) {
	for i := range colors {
		rgb := colors[i].day
		if b.night {
			rgb = colors[i].night
		}
		b.colors[colors[i].letter] = gfx.Color(rgb<<8 | 0xff)
	}
}

// useBold is use for what must stand out. In high contrast, bold recolours it.
func (b *brush) useBold(colors, bold palette) {
	b.use(colors)
	if b.highContrast {
		b.use(bold)
	}
}

// useFaint is use for what must not distract. In high contrast, it almost vanishes in haze.
func (b *brush) useFaint(colors palette) {
	b.use(colors)
	if !b.highContrast {
		return
	}
	haze := gfx.Color(0xffffffff)
	if b.night {
		haze = 0x000000ff
	}
	for i := range colors {
		color := &b.colors[colors[i].letter]
		*color = color.Mix(haze, 0.75)
	}
}

// aim puts the brush's origin at a device pixel of pen's image, and sets the size of an art pixel.
// A negative size mirrors.
func (b *brush) aim(pen gfx.Pen, x, y int32, unitX, unitY float64) {
	const far = 1e4
	b.pen = pen.At(float64(x), float64(y)).Scaled(unitX, unitY)
	b.left, b.right = -far, far
}

// box paints a rectangle in a letter's colour.
func (b *brush) box(letter byte, x, y, width, height int) {
	left, right := max(float64(x), b.left), min(float64(x+width), b.right)
	if left < right {
		b.pen.Box(left, float64(y), right-left, float64(height), b.colors[letter])
	}
}

// band paints rows from the brush's left to its right.
func (b *brush) band(letter byte, y, height int) {
	b.box(letter, int(b.left)-1, y, int(b.right-b.left)+3, height)
}

// stamp paints a picture with its top left at left, top. Equal runs that lie on top of each other
// become one box, which about halves what a host has to bake.
func (b *brush) stamp(g *grid, left, top int) {
	for y := range g.height {
		for x := 0; x < g.width; x++ {
			letter := g.at(x, y)
			if letter == blank {
				continue
			}
			width := g.run(letter, x, y)
			if g.run(letter, x, y-1) != width {
				height := 1
				for g.run(letter, x, y+height) == width {
					height++
				}
				b.box(letter, left+x, top+y, width, height)
			}
			x += width - 1
		}
	}
}
