package gfx

import "math"

// TextStyle is how the platform draws a text in its own bold sans-serif font, which has every script.
// Lengths are in the unit of the pen that draws it, or else in device pixels.
type TextStyle struct {
	Size          float64 // of an em; a capital is about 0.72 of it
	Fill, Outline Color
	Reach         float64 // how far the outline stands out from the letters
	Plate         Color   // of a rounded tag behind a [Sheet.Lettering], if it is not 0
}

// Width returns the room that a text is given. It is an estimate, since the platform's font is unknown
// here: the platform shrinks a text that comes out wider. So a frame is the same for every platform.
func (style *TextStyle) Width(text string) float64 {
	var ems float64
	joined := false
	for _, char := range text {
		if !joined {
			ems += usualWidth(char)
		}
		joined = char == zeroWidthJoiner // several emoji become one
	}
	return ems * style.Size
}

const zeroWidthJoiner = 0x200d

// usualWidth returns how many ems a character takes in common bold fonts.
func usualWidth(char rune) float64 {
	switch char {
	case ' ', 'i', 'j', 'l', 'I', '.', ',', ':', '!', '\'':
		return 0.32
	case 'f', 'r', 't':
		return 0.44
	case 'm', 'w', 'M', 'W':
		return 0.93
	}
	for _, block := range &scriptWidths {
		if char < block.end {
			return block.ems
		}
	}
	return 1.25 // emoji
}

var scriptWidths = [...]struct {
	end rune // the first character after the block, which starts where the last one ends
	ems float64
}{
	{'A', 0.6},      // digits and signs
	{'Z' + 1, 0.72}, // capitals
	{0x300, 0.63},   // other Latin letters
	{0x370, 0},      // combining accents
	{0x590, 0.7},    // Greek and Cyrillic
	{0x1100, 0.58},  // Hebrew, Arabic and the scripts of South Asia
	{0x200b, 0.7},
	{0x2010, 0}, // joiners and marks of direction
	{0x2190, 0.7},
	{0x2e80, 1.25}, // symbols, many of them emoji
	{0xfe00, 1},    // Chinese, Japanese and Korean
	{0xfe10, 0},    // variation selectors
	{0x1f1e6, 1},
	{0x1f200, 0.63}, // halves of flags
	{0x1f3fb, 1.25},
	{0x1f400, 0}, // skin tones
}

// Text has the platform draw a line in a system font, with its middle at the pen's y = 0 and the part
// that align names at x = 0. It shrinks if it is wider than width. The pen may be turned, but not
// stretched.
func (p Pen) Text(text string, style *TextStyle, width float64, align Align) {
	s, scale := p.sheet, math.Sqrt(p.xx*p.xx+p.yx*p.yx)
	s.emit(OpText, 0)
	first := len(s.words)
	p.Scaled(1/scale, 1/scale).emitMatrix()
	for _, length := range [...]float64{style.Size, style.Reach, width} {
		s.emit(Round(length * scale * Subpixels))
	}
	s.emit(int32(align), int32(style.Fill), int32(style.Outline))
	for _, char := range text {
		s.emit(char)
	}
	s.words[first-1] = int32(len(s.words) - first)
}

// MaxLetterings is how many texts a sheet keeps baked, and so how many one frame may show.
const MaxLetterings = 256

// lettering is a text that has an image of its own.
type lettering struct {
	text    string
	style   TextStyle
	width   int32
	align   Align
	sprite  Sprite
	lastUse uint64
	isNew   bool // the platform has not been told of it
}

// letterings keeps the texts that were asked for most recently.
type letterings struct {
	kept      []lettering
	uses      uint64
	last      int // frames ask in the same order, so the search starts after the last text found
	anyNew    bool
	additions []int32
}

// Lettering returns a sprite of a text in a system font, no wider than width but for its outline and
// plate. The origin is halfway up, where align says. Call it on each frame that shows the text: it
// allocates only for a text that is new, which [Sheet.Additions] then describes.
func (s *Sheet) Lettering(text string, style *TextStyle, width int32, align Align) Sprite {
	all := &s.letterings
	all.uses++
	oldest := 0
	for range all.kept {
		all.last = (all.last + 1) % len(all.kept)
		l := &all.kept[all.last]
		if l.text == text && l.style == *style && l.width == width && l.align == align {
			l.lastUse = all.uses
			return l.sprite
		}
		if l.lastUse < all.kept[oldest].lastUse {
			oldest = all.last
		}
	}

	if len(all.kept) < MaxLetterings {
		oldest, all.kept = len(all.kept), append(all.kept, lettering{})
	}
	l := &all.kept[oldest]
	*l = lettering{text: text, style: *style, width: width, align: align, lastUse: all.uses, isNew: true}
	l.layOut(s.Images() + int32(oldest))
	all.last, all.anyNew = oldest, true
	return l.sprite
}

// Additions returns instructions for the images that frames have asked for since the last call. A
// platform bakes them before it draws the frame. They are valid until the next call.
func (s *Sheet) Additions() []int32 {
	all := &s.letterings
	if !all.anyNew {
		return nil
	}
	added := &Sheet{words: all.additions[:0]}
	for i := range all.kept {
		if l := &all.kept[i]; l.isNew {
			l.describe(added)
			l.isNew = false
		}
	}
	all.additions, all.anyNew = added.words, false
	return added.words
}

// Sizes in ems.
const (
	letteringHeight = 1.5 // room for accents and tails
	letteringMargin = 0.4 // at either end, for the plate and for letters that lean out
	plateHeight     = 1.4
)

func (l *lettering) textWidth() int32 {
	least := int32(1)
	if l.style.Plate != 0 { // a plate is longer than it is high, since a browser paints no stroke of no length
		least += Round(l.style.Size*(plateHeight-2*letteringMargin) + 0.5)
	}
	return max(least, min(Round(l.style.Width(l.text)), l.width))
}

func (l *lettering) layOut(image int32) {
	width := l.textWidth()
	margin := Round(l.style.Size*letteringMargin + l.style.Reach)
	above := Round(l.style.Size*letteringHeight/2+l.style.Reach) + 1
	l.sprite = Sprite{image, Rect{W: width + 2*margin, H: 2 * above}, margin + width*int32(l.align)/2, above}
}

func (l *lettering) describe(s *Sheet) {
	s.emit(OpAdd, l.sprite.Image, l.sprite.Source.W, l.sprite.Source.H)
	pen := s.pen().At(float64(l.sprite.OriginX), float64(l.sprite.OriginY))
	width, align := float64(l.textWidth()), l.align
	if l.style.Plate != 0 {
		pen, align = pen.At(width*float64(Center-align)/2, 0), Center
		straight := width/2 + l.style.Size*(letteringMargin-plateHeight/2)
		pen.Move(-straight, 0)
		pen.Line(straight, 0)
		pen.Stroke(l.style.Plate, l.style.Size*plateHeight)
	}
	pen.Text(l.text, &l.style, width, align)
}
