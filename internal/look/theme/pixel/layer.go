package pixel

import "example.com/flappy/internal/look/gfx"

// far is more art pixels than any window holds.
const far = 4000

// once is the distance to the next copy of a prop that has none.
const once = 2 * far

// sceneryHaze is how far scenery fades in high contrast.
const sceneryHaze = 0.75

// layer is pictures that share a palette, from back to front.
type layer struct {
	colors palette
	haze   float64
	bands  []band // behind the props
	props  []prop
}

// band fills rows of a layer from side to side.
type band struct {
	letter    byte
	y, height int16
}

// prop places a picture, in art pixels from the brush's origin.
type prop struct {
	art    art
	x, y   int16 // of the top left corner
	across int16 // the distance to the copies on either side
	down   int16 // the distance to the next copy below; negative is above
}

// height returns how far the layer's props reach above its origin.
func (l *layer) height() (rows int16) {
	for i := range l.props {
		rows = max(rows, -l.props[i].y)
	}
	return rows
}

// placement says where a layer lies on an image.
type placement struct {
	x, y         int32   // the layer's origin, in device pixels
	unitX, unitY float64 // the size of an art pixel; a negative one mirrors
	left, right  float64 // nothing is painted outside these columns of the layer
	rows         int     // nor further than this from its origin
}

// paint paints a layer on the sheet's newest image. Each prop is put off by itself, so that a platform
// can bake the next place in steps that fit between frames.
func (t *Theme) paint(sheet *gfx.Sheet, l *layer, at placement) {
	brushOn := func(image gfx.Pen) brush {
		colors := t.mix(l.colors, l.haze)
		return brush{aim(image, at.x, at.y, at.unitX, at.unitY), &colors, at.left, at.right}
	}
	sheet.Later(func(image gfx.Pen) {
		b := brushOn(image)
		for _, band := range l.bands {
			b.box(band.letter, -far, int(band.y), 2*far, int(band.height))
		}
	})
	for i := range l.props {
		sheet.Later(func(image gfx.Pen) {
			b := brushOn(image)
			b.scatter(&l.props[i], at.rows)
		})
	}
}

func (b *brush) scatter(p *prop, rows int) {
	g := grid{art: p.art}
	g.next()
	across, down := int(p.across), int(p.down)
	first := int(p.x) + (int(b.left)-int(p.x)-g.width)/across*across
	for y := int(p.y); max(y, -y-g.height) < rows; y += down {
		for x := first; x <= int(b.right); x += across {
			b.stamp(&g, x, y, noBorder)
		}
	}
}
