// Package typeset turns a line of text in any script into shapes. It uses the Go fonts where they
// have the characters, and the system's fonts for the rest.
package typeset

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"math"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// CapHeight is about how tall a capital is, in ems.
const CapHeight = 0.72

// Line is a text as it is read, with lengths in ems from the left end of its baseline, and y down.
type Line struct {
	Width    float64
	Outlines []font.Segment
	Emoji    []Emoji
}

// Emoji is a glyph that its font holds as a coloured picture.
type Emoji struct {
	Picture             image.Image
	X, Y, Width, Height float64
}

// shapingSize is large because the shaper rounds to 1/64 of a pixel.
const shapingSize = 1024

// shop is what all typesetting shares. None of it may be used by two goroutines at once.
var shop struct {
	sync.Mutex
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

// Width returns how many ems wide a text is.
func (t *Typeface) Width(text string) float64 {
	shop.Lock()
	defer shop.Unlock()
	var width float64
	for _, run := range t.shape(text) {
		width += ems(run.Advance)
	}
	return width
}

// Set returns the shapes of a text.
func (t *Typeface) Set(text string) Line {
	shop.Lock()
	defer shop.Unlock()
	var line Line
	for _, run := range t.shape(text) {
		for i := range run.Glyphs {
			line.add(run.Face, &run.Glyphs[i])
		}
	}
	return line
}

// shape returns the runs of one font and direction, from left to right.
func (t *Typeface) shape(text string) []shaping.Output {
	chars := []rune(text)
	if len(chars) == 0 {
		return nil
	}
	input := shaping.Input{Text: chars, RunEnd: len(chars), Direction: directionOf(chars), Size: fixed.I(shapingSize)}
	var runs []shaping.Output
	for _, part := range shop.segmenter.Split(input, t) {
		run := shop.shaper.Shape(part)
		if part.Face != t.builtIn() {
			narrowSpaces(&run, chars)
		}
		runs = append(runs, run)
	}
	if len(runs) == 1 {
		return runs
	}
	// The wrapper is what knows the order in which runs of both directions are read.
	config := shaping.WrapConfig{Direction: input.Direction, DisableTrailingWhitespaceTrim: true}
	lines, _ := shop.wrapper.WrapParagraphF(config, math.MaxInt32, chars, shaping.NewSliceIterator(runs))
	runs = nil
	for _, line := range lines {
		slices.SortFunc(line, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
		runs = append(runs, line...)
	}
	return runs
}

// narrowSpaces is for emoji fonts, whose spaces are as wide as their pictures.
func narrowSpaces(run *shaping.Output, chars []rune) {
	for i := range run.Glyphs {
		if glyph := &run.Glyphs[i]; chars[glyph.TextIndex()] == ' ' {
			glyph.Advance = min(glyph.Advance, fixed.I(shapingSize/3))
		}
	}
	run.RecomputeAdvance()
}

// directionOf returns the direction of a text's first letter.
func directionOf(chars []rune) di.Direction {
	for _, char := range chars {
		properties, _ := bidi.LookupRune(char)
		if class := properties.Class(); class == bidi.R || class == bidi.AL {
			return di.DirectionRTL
		} else if class == bidi.L {
			break
		}
	}
	return di.DirectionLTR
}

func (l *Line) add(face *font.Face, glyph *shaping.Glyph) {
	x, y := l.Width+ems(glyph.XOffset), -ems(glyph.YOffset)
	l.Width += ems(glyph.Advance)

	if bitmap, found := face.GlyphDataBitmap(glyph.GlyphID); found && bitmap.Format == font.PNG {
		if picture, err := png.Decode(bytes.NewReader(bitmap.Data)); err == nil {
			l.Emoji = append(l.Emoji, Emoji{picture, x + ems(glyph.XBearing), y - ems(glyph.YBearing), ems(glyph.Width), -ems(glyph.Height)})
			return
		}
	}
	outline, _ := face.GlyphDataOutline(glyph.GlyphID)
	perEm := float32(face.Upem())
	for _, segment := range outline.Segments {
		for i, at := range segment.Args {
			segment.Args[i] = font.SegmentPoint{X: float32(x) + at.X/perEm, Y: float32(y) - at.Y/perEm}
		}
		l.Outlines = append(l.Outlines, segment)
	}
}

func ems(length fixed.Int26_6) float64 { return float64(length) / 64 / shapingSize }
