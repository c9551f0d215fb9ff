package gfx

// Align says which part of a text lies at the given x.
type Align int32

// The alignments, as halves of the text's width.
const (
	Left Align = iota
	Center
	Right
)

// Unlimited is a width that every text fits.
const Unlimited = 1 << 20

// usualGlyphs is the longest text that is written without allocating.
const usualGlyphs = 160

// Font is lettering of one size and colour. It writes a text in the theme's own glyphs if they can
// spell all of it, and otherwise has the platform draw it in a system font.
type Font struct {
	glyphs [Glyphs]glyph
	sheet  *Sheet
	system TextStyle
	room   [usualGlyphs]uint8 // for the text in hand, which TinyGo would otherwise put on the heap
}

type glyph struct {
	sprite  Sprite
	advance int32
}

// SetGlyph gives a number of the [Alphabet] its sprite, and its width with spacing. The sprite's
// origin is at the left of that width, halfway up a capital.
func (f *Font) SetGlyph(number int, sprite Sprite, advance int32) {
	f.glyphs[number] = glyph{sprite, advance}
}

// SetSystem says how a text looks that the glyphs cannot spell. Until then such a text is not drawn.
func (f *Font) SetSystem(sheet *Sheet, style TextStyle) { f.sheet, f.system = sheet, style }

// Width returns how wide a text is.
func (f *Font) Width(text string) int32 {
	if glyphs, spelled := AppendGlyphs(f.room[:0], text); spelled {
		return f.widthOf(glyphs)
	}
	return Round(f.system.Width(text))
}

// Write draws a line with its middle at y, faded from 0 (solid) to 1 (gone).
func (f *Font) Write(list *List, text string, x, y int32, align Align, fade float64) {
	f.WriteWithin(list, text, x, y, Unlimited, align, fade)
}

// WriteWithin is [Font.Write] for a line that shrinks if it is wider than width.
func (f *Font) WriteWithin(list *List, text string, x, y, width int32, align Align, fade float64) {
	glyphs, spelled := AppendGlyphs(f.room[:0], text)
	if !spelled {
		if f.sheet != nil {
			sprite := f.sheet.Lettering(text, &f.system, width, align)
			list.DrawFaded(&sprite, x, y, fade)
		}
		return
	}
	f.writeGlyphs(list, glyphs, x, y, width, align, fade)
}

func (f *Font) writeGlyphs(list *List, glyphs []uint8, x, y, width int32, align Align, fade float64) {
	whole, scale := f.widthOf(glyphs), 1.0
	if whole > width {
		scale = float64(width) / float64(whole)
	}
	x -= min(whole, width) * int32(align) / 2
	var along int32
	list.Join()
	for i, number := range glyphs {
		g, left := &f.glyphs[number], along
		if number < FirstAccent {
			along += g.advance
		} else if i+1 < len(glyphs) {
			left += (f.glyphs[glyphs[i+1]].advance - g.advance) / 2
		}
		list.DrawPosed(&g.sprite, x+Round(float64(left)*scale), y, Pose{GrowX: scale - 1, GrowY: scale - 1, Fade: fade})
	}
	list.EndJoin()
}

// WriteNumber is [Font.Write] for a number that is not negative. It does not allocate.
func (f *Font) WriteNumber(list *List, number int, x, y int32, align Align, fade float64) {
	digits := f.room[:] // a digit is its own glyph's number
	first := len(digits)
	for first == len(digits) || number > 0 {
		first--
		digits[first] = uint8(number % 10)
		number /= 10
	}
	f.writeGlyphs(list, digits[first:], x, y, Unlimited, align, fade)
}

// NumberWidth returns how wide [Font.WriteNumber] writes a number.
func (f *Font) NumberWidth(number int) int32 {
	width := f.glyphs[number%10].advance
	if number >= 10 {
		width += f.NumberWidth(number / 10)
	}
	return width
}

// Wrap breaks a text that is wider than width into two lines, at the space nearest its middle. The
// second is empty if the text fits or has no space. Either may still need to shrink.
func (f *Font) Wrap(text string, width int32) (first, second string) {
	if f.Width(text) <= width {
		return text, ""
	}
	return Halves(text)
}

// Halves breaks a text at the space nearest its middle. Without a space, the second half is empty.
func Halves(text string) (first, second string) {
	first = text
	for at := range len(text) {
		if text[at] == ' ' && max(at, len(text)-at-1) < max(len(first), len(second)) {
			first, second = text[:at], text[at+1:]
		}
	}
	return first, second
}

func (f *Font) widthOf(glyphs []uint8) int32 {
	var width int32
	for _, number := range glyphs {
		if number < FirstAccent {
			width += f.glyphs[number].advance
		}
	}
	return width
}
