package pixel

// How to edit the atlas
//
// Every picture is a block of text in an art_*.go file, one character to a pixel. A dot is
// transparent. Any other character is looked up in the palette beside the picture, which has a
// colour for the day and one for the night. Change either and run the game: nothing is generated
// ahead of time.
//
// One constant may hold several pictures, such as the frames of an animation or the glyphs of a
// font. Put them side by side with a column of spaces between them, or below each other with an
// empty line between them. All lines of a block must be equally long.
//
// A picture may have any size, because its rectangle in the atlas is measured from the text. Only
// the bird (17x12) and the pipes are stretched, to the rectangles with which they collide. The
// landscape is put together from pictures by the lists of props in art_layout.go.
//
// `go test` finds ragged lines and letters that have no colour.

import "example.com/flappy/internal/gfx"

// gutter is the clear space around a sprite, in device pixels. A host that turns a sprite samples
// a little beyond its rectangle.
const gutter = 2

// atlas packs sprites into one image, on shelves from left to right.
type atlas struct {
	*brush
	image         int32
	canvas        *gfx.Pen // nil while the atlas is only measured
	width, height int32
	x, y          int32 // where the next sprite goes
	shelfWidth    int32
}

// bakeAtlas goes through the sprites twice, because an image's size must be known before it is
// painted.
func (t *Theme) bakeAtlas(sheet *gfx.Sheet, b *brush) {
	a := &atlas{brush: b, shelfWidth: t.view.Length(1024)}
	t.addSprites(a)
	whole, pen := sheet.Image(a.width, a.height)
	t.addSprites(&atlas{brush: b, shelfWidth: a.shelfWidth, image: whole.Image, canvas: &pen})
}

func (t *Theme) addSprites(a *atlas) {
	t.overlay.addSprites(a)
	t.addPipeCaps(a)
	t.addBirds(a)

	a.useFaint(skyPalette)
	t.clouds = a.addAll(cloudArt, t.unit, t.unit)
	t.twinkle = a.addAll(starArt, t.unit, t.unit)
}

// add packs a picture in the brush's colours, with its origin in the middle. The units are the
// size of an art pixel in device pixels; a negative unitY turns the picture upside down.
func (a *atlas) add(g *grid, unitX, unitY float64) gfx.Sprite {
	width := max(1, gfx.Round(float64(g.width)*unitX))
	height := max(1, gfx.Round(float64(g.height)*max(unitY, -unitY)))
	if a.x+width > a.shelfWidth {
		a.x, a.y = 0, a.height
	}
	source := gfx.Rect{X: a.x + gutter, Y: a.y + gutter, W: width, H: height}
	a.x += width + gutter
	a.width, a.height = max(a.width, a.x+gutter), max(a.height, a.y+height+2*gutter)

	if a.canvas != nil {
		top, down := source.Y, height
		if unitY < 0 {
			top, down = top+height, -height
		}
		a.aim(*a.canvas, source.X, top, float64(width)/float64(g.width), float64(down)/float64(g.height))
		a.stamp(g, 0, 0)
	}
	return gfx.Sprite{Image: a.image, Source: source, OriginX: width / 2, OriginY: height / 2}
}

// addAll packs every picture of an art.
func (a *atlas) addAll(source art, unitX, unitY float64) []gfx.Sprite {
	grids := source.grids()
	sprites := make([]gfx.Sprite, len(grids))
	for i, g := range grids {
		sprites[i] = a.add(g, unitX, unitY)
	}
	return sprites
}
