package gfx

// Alphabet is every character that the game writes on its canvas. Themes draw all of them.
const Alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ !?.,:'-+%/"

// Align says which part of a text lies at the given x.
type Align int32

// The alignments, as halves of the text's width.
const (
	Left Align = iota
	Center
	Right
)

// Font is baked lettering of one size and colour. Characters without a glyph take no room.
type Font struct {
	glyphs ['Z' - ' ' + 1]glyph
}

type glyph struct {
	sprite  Sprite
	advance int32
}

// SetGlyph gives a character of the [Alphabet] its sprite, and its width with spacing.
func (f *Font) SetGlyph(char byte, sprite Sprite, advance int32) {
	f.glyphs[char-' '] = glyph{sprite, advance}
}

// Width returns how wide a text is.
func (f *Font) Width(text string) int32 {
	var width int32
	for i := range len(text) {
		if g := f.glyph(text[i]); g != nil {
			width += g.advance
		}
	}
	return width
}

// Write draws a text with its glyphs' origins at y, faded from 0 (solid) to 1 (gone).
func (f *Font) Write(list *List, text string, x, y int32, align Align, fade float64) {
	x -= f.Width(text) * int32(align) / 2
	for i := range len(text) {
		if g := f.glyph(text[i]); g != nil {
			list.DrawFaded(&g.sprite, x, y, fade)
			x += g.advance
		}
	}
}

// WriteNumber is [Font.Write] for a number that is not negative. It does not allocate.
func (f *Font) WriteNumber(list *List, number int, x, y int32, align Align, fade float64) {
	var digits [20]byte
	first := len(digits)
	for first == len(digits) || number > 0 {
		first--
		digits[first] = '0' + byte(number%10)
		number /= 10
	}
	f.Write(list, string(digits[first:]), x, y, align, fade)
}

func (f *Font) glyph(char byte) *glyph {
	if char < ' ' || char > 'Z' {
		return nil
	}
	return &f.glyphs[char-' ']
}
