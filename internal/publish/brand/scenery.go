package brand

import (
	"errors"
	"image"
	"image/color"
	"image/draw"

	"github.com/kovidgoyal/imaging"

	"example.com/flappy/internal/look/gfx"
)

// The sizes at which scenery reaches players, which suit a phone's screen. What is wider or taller in
// shape than these is cut off.
var (
	obstacleSize   = image.Pt(240, 2400)
	backgroundSize = image.Pt(4200, 1400)
	groundSize     = image.Pt(3600, 300)
)

// Scenery is the pictures of the world that the flyer passes through. Each may be nil.
type Scenery struct {
	Obstacle *image.NRGBA
	Hollow   bool // the obstacle leaves much of its rectangle empty

	Background *image.NRGBA // opaque, and with no seam when it is repeated
	Mottled    bool         // it has both dark parts and light ones
	Ground     *image.NRGBA // with no seam either
	Tufts      int          // the rows at the ground's top that have gaps, and so stand above the floor
}

func (r *reader) setObstacle(file []byte) error {
	picture, err := decodePicture(file)
	if err != nil {
		return err
	}
	visible := visibleArea(picture.Image)
	if visible.Empty() {
		return errTransparent
	}
	picture = picture.part(visible)
	crisp := isPixelArt(picture)
	obstacle := picture.upright(image.Pt(obstacleSize.X, maxPictureSide))
	if height := obstacleSize.Y / obstacleSize.X * obstacle.Rect.Dx(); obstacle.Rect.Dy() > height { // the rest would be below the floor
		obstacle = imaging.Clone(obstacle.SubImage(image.Rect(0, 0, obstacle.Rect.Dx(), height)))
	}
	if obstacle.Rect.Dx() > 2*obstacle.Rect.Dy() {
		r.warn("the obstacle is much wider than it is tall: draw it upright, with its tip at the top")
	}
	if crisp {
		obstacle = enlarge(obstacle, obstacleSize)
	}
	r.Obstacle, r.Hollow = obstacle, isHollow(obstacle)
	return nil
}

// isHollow reports whether a flyer could touch the top or a side of an obstacle's rectangle, and still
// seem to be clear of the picture.
func isHollow(obstacle *image.NRGBA) bool {
	size := obstacle.Rect.Size()
	reach := max(1, size.X/8) // about 10 pixels of the field
	isClear := func(x, y int) bool {
		near := image.Rect(x-reach, y-reach, x+reach+1, y+reach+1)
		return visibleArea(obstacle.SubImage(near)).Empty()
	}
	for x := range size.X {
		if isClear(x, 0) {
			return true
		}
	}
	for y := range size.Y {
		if isClear(0, y) || isClear(size.X-1, y) {
			return true
		}
	}
	return false
}

func (r *reader) setBackground(file []byte) error {
	picture, err := decodePicture(file)
	if err != nil {
		return err
	}
	if visibleArea(picture.Image).Empty() {
		return errTransparent
	}
	background := r.tile(picture, backgroundSize)
	backWith(background, background.Rect, r.Sky())
	calm(background)
	r.Background, r.Mottled = background, isMottled(background)
	return nil
}

// isMottled reports whether a dark line would be lost in some of a background, and a white one in some other part.
func isMottled(background *image.NRGBA) bool {
	const side, fewest = 40, 32 // it is looked at in 1,600 patches, and one in fifty is a part
	patches := imaging.Clone(imaging.Resize(background, side, side, imaging.Box))
	dark, light := 0, 0
	for i := range side * side {
		switch lightness := toColor(patches.NRGBAAt(i%side, i/side)).Lightness(); {
		case lightness < 0.3:
			dark++
		case lightness > 0.5:
			light++
		}
	}
	return min(dark, light) >= fewest
}

func (r *reader) setGround(file []byte) error {
	picture, err := decodePicture(file)
	if err != nil {
		return err
	}
	visible := visibleArea(picture.Image)
	if visible.Empty() {
		return errTransparent
	}
	ground := r.tile(picture.part(visible), groundSize)
	soil := ground.Rect
	for !isSolid(ground, soil.Min.Y) {
		if soil.Min.Y++; soil.Min.Y > ground.Rect.Dy()/2 {
			return errors.New("has too many gaps to be ground: fill its lower half from side to side")
		}
	}
	backWith(ground, soil, averageColor(ground))
	r.Ground, r.Tufts = ground, soil.Min.Y
	return nil
}

// isSolid reports whether a row has next to no gaps.
func isSolid(picture *image.NRGBA, y int) bool {
	gaps := 0
	for x := range picture.Rect.Dx() {
		if picture.NRGBAAt(x, y).A < 0x80 {
			gaps++
		}
	}
	return gaps <= picture.Rect.Dx()/10
}

// tile returns a picture that can be repeated across with no seam.
func (r *reader) tile(picture source, size image.Point) *image.NRGBA {
	crisp, widest := isPixelArt(picture), size.X/size.Y
	tile := picture.upright(image.Pt(maxPictureSide, size.Y))
	if width := widest * tile.Rect.Dy(); tile.Rect.Dx() > width {
		r.warn("the picture is over %d times as wide as it is high, so its right end is left out", widest)
		tile = imaging.Clone(tile.SubImage(image.Rect(0, 0, width, tile.Rect.Dy())))
	}
	switch {
	case edgesMatch(tile):
	case crisp: // blending would blur it
		tile = beside(tile, imaging.FlipH(tile))
	default:
		tile = blendEdges(tile)
	}
	for 4*tile.Rect.Dx() < tile.Rect.Dy() { // a sliver would have to be drawn thousands of times
		tile = beside(tile, tile)
	}
	if crisp {
		tile = enlarge(tile, size.Mul(3).Div(2)) // so that it is seldom stretched further; it packs into next to nothing
	}
	return tile
}

// edgesMatch reports whether the step from a picture's last column to its first is no greater than
// the steps between its own columns.
func edgesMatch(picture *image.NRGBA) bool {
	last := picture.Rect.Dx() - 1
	steps := make([]float64, last+1)
	for y := range picture.Rect.Dy() {
		for x := range steps {
			steps[x] += difference(picture.NRGBAAt(x, y), picture.NRGBAAt((x+1)%len(steps), y))
		}
	}
	greater := 0
	for _, step := range steps[:last] {
		if step >= 0.8*steps[last] {
			greater++
		}
	}
	const unseen = 0.004 // one shade of 256
	return greater > last/50 || steps[last] < unseen*float64(picture.Rect.Dy())
}

// blendEdges fades a picture's right end into its left, and cuts that end off. A mirror image would
// hide the seam as well, but would turn any words in the picture backwards.
func blendEdges(picture *image.NRGBA) *image.NRGBA {
	height, overlap := picture.Rect.Dy(), picture.Rect.Dx()/8
	width := picture.Rect.Dx() - overlap
	blended := imaging.Clone(picture.SubImage(image.Rect(0, 0, width, height)))
	for y := range height {
		for x := range overlap {
			end, start := picture.NRGBAAt(width+x, y), picture.NRGBAAt(x, y)
			blended.SetNRGBA(x, y, mix(end, start, float64(x)/float64(overlap)))
		}
	}
	return blended
}

func beside(left, right image.Image) *image.NRGBA {
	size := left.Bounds().Size()
	both := image.NewNRGBA(image.Rect(0, 0, 2*size.X, size.Y))
	draw.Draw(both, both.Rect, left, image.Point{}, draw.Src)
	draw.Draw(both, both.Rect.Add(image.Pt(size.X, 0)), right, image.Point{}, draw.Src)
	return both
}

// calm takes contrast out of a background that is so busy that obstacles and text would be lost in it.
func calm(background *image.NRGBA) {
	const calmEnough, mostTaken = 0.05, 0.7
	busy := changeAcross(background, max(1, background.Rect.Dy()/40)) // over half the width of a flyer
	if busy <= calmEnough {
		return
	}
	average, taken := toNRGBA(averageColor(background)), min(1-calmEnough/busy, mostTaken)
	eachPixel(background, background.Rect, func(c color.NRGBA) color.NRGBA { return mix(c, average, taken) })
}

// backWith makes an area opaque, as if it lay on a colour.
func backWith(picture *image.NRGBA, area image.Rectangle, backing gfx.Color) {
	eachPixel(picture, area, func(c color.NRGBA) color.NRGBA {
		return mix(toNRGBA(backing), color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xff}, float64(c.A)/0xff)
	})
}
