package gfx

import "math"

// PaintOp is an instruction in a [Sheet]. Its operands follow it.
type PaintOp = int32

// The instructions of a sheet. Path coordinates and widths are in 1/[Subpixels] of a device pixel.
const (
	OpImage   PaintOp = iota // width, height, 1 if opaque plus twice its place: start the next image, transparent or black
	OpBox                    // x, y, width, height, colour: paint whole pixels
	OpPath                   // forget the current path
	OpMove                   // x, y
	OpLine                   // x, y
	OpCurve                  // control x, control y, x, y: a quadratic curve
	OpClose                  // a line back to the last move
	OpFill                   // colour: fill the path by the non-zero rule
	OpStroke                 // colour, width: trace the path with round ends and joints
	OpText                   // how many operands follow, matrix (6), size, outline's reach, width, align, fill, outline, characters: see [Pen.Text]
	OpPicture                // picture, tint, matrix (6) from the unit square: see [Pen.Picture]
	OpAdd                    // number, width, height: start a transparent image in place of any with that number: see [Sheet.Additions]
	OpCopy                   // image, source's x, y, width, height, x, y: see [Sheet.Copy]
	OpLater                  // part: follow the instructions that [Sheet.Describe] gives for it
)

// Subpixels is how many steps of a path coordinate make one device pixel.
const Subpixels = 16

// Sheet describes a set of images, numbered from 0. The zero value is empty.
type Sheet struct {
	words   []int32
	place   int32 // to which new images belong
	starts  []int // of each image in words
	inShape bool  // the current path has not been painted yet, so a move adds to it

	letterings letterings
	later      later
}

// Sprite is a rectangle of a baked image, with the point by which it is placed.
type Sprite struct {
	Image            int32
	Source           Rect
	OriginX, OriginY int32 // from the top left of Source
}

// Reset empties the sheet and keeps its memory.
func (s *Sheet) Reset() { *s = Sheet{words: s.words[:0]} }

// Words returns the instructions.
func (s *Sheet) Words() []int32 { return s.words }

// Images returns how many there are, without [Sheet.Additions].
func (s *Sheet) Images() int32 { return int32(len(s.starts)) }

// WordsOf returns the instructions of one image.
func (s *Sheet) WordsOf(image int32) []int32 {
	if image+1 < s.Images() {
		return s.words[s.starts[image]:s.starts[image+1]]
	}
	return s.words[s.starts[image]:]
}

// PlaceOf returns the place to which an image belongs; see [Sheet.InPlace].
func (s *Sheet) PlaceOf(image int32) int32 { return s.WordsOf(image)[3] / 2 }

// InPlace makes the images that follow belong to a place of the journey, until it is called with 0.
// A platform bakes those only as their place comes near, and frees them once it is left behind.
func (s *Sheet) InPlace(place int) { s.place = int32(place) }

// Image starts a transparent image. The pen draws on it, in device pixels from its top left, until
// the next image is started.
func (s *Sheet) Image(width, height int32) (Sprite, Pen) { return s.start(width, height, 0) }

// OpaqueImage is like [Sheet.Image] for an image that the pen will cover completely. Platforms copy
// those faster, and skip what they hide.
func (s *Sheet) OpaqueImage(width, height int32) (Sprite, Pen) { return s.start(width, height, 1) }

// Sprite starts a transparent image that holds the given extent around an origin. The pen and the
// extent are in a unit of scale device pixels.
func (s *Sheet) Sprite(scale, left, top, right, bottom float64) (Sprite, Pen) {
	x, y := math.Ceil(-left*scale), math.Ceil(-top*scale)
	sprite, pen := s.Image(int32(x+math.Ceil(right*scale)), int32(y+math.Ceil(bottom*scale)))
	sprite.OriginX, sprite.OriginY = int32(x), int32(y)
	return sprite, pen.At(x, y).Scaled(scale, scale)
}

// Copy paints a sprite of an earlier image on the newest one, with its top left at x, y. That costs
// a platform far less than drawing it again.
func (s *Sheet) Copy(sprite *Sprite, x, y int32) {
	if from := &sprite.Source; !from.Empty() {
		s.emit(OpCopy, sprite.Image, from.X, from.Y, from.W, from.H, x, y)
	}
}

func (s *Sheet) start(width, height, opaque int32) (Sprite, Pen) {
	width, height = max(width, 1), max(height, 1) // browsers refuse to draw an empty canvas
	s.starts = append(s.starts, len(s.words))
	s.emit(OpImage, width, height, opaque+2*s.place)
	s.inShape = false
	return Sprite{Image: s.Images() - 1, Source: Rect{W: width, H: height}}, s.pen()
}

func (s *Sheet) pen() Pen { return Pen{&transform{sheet: s, xx: 1, yy: 1}} }

func (s *Sheet) emit(words ...int32) { s.words = append(s.words, words...) }
