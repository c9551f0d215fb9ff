package controls

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/raster"
)

func widthOf(face font.Face, text string) int { return font.MeasureString(face, text).Ceil() }

func lineHeight(face font.Face) int { return face.Metrics().Height.Ceil() * 6 / 5 }

// wrap breaks a text into lines between words, or inside a word that is longer than a line.
func wrap(face font.Face, text string, width int) []string {
	var lines []string
	for text != "" {
		line := fitStart(face, text, width)
		if len(line) < len(text) {
			if space := strings.LastIndexByte(text[:len(line)+1], ' '); space > 0 {
				line = text[:space]
			}
		}
		lines, text = append(lines, line), strings.TrimLeft(text[len(line):], " ")
	}
	return lines
}

// fitStart returns as much of a text's start as fits a width, and at least one character.
func fitStart(face font.Face, text string, width int) string {
	room := fixed.I(width)
	for at, char := range text {
		advance, _ := face.GlyphAdvance(char)
		if room -= advance; room < 0 && at > 0 {
			return text[:at]
		}
	}
	return text
}

// fitEnd returns as much of a text's end as fits a width, on one line.
func fitEnd(face font.Face, text string, width int) string {
	var fitted string
	for text != "" {
		char, size := utf8.DecodeLastRuneInString(text)
		if !unicode.IsPrint(char) {
			char = ' '
		}
		if widthOf(face, string(char)+fitted) > width {
			break
		}
		fitted, text = string(char)+fitted, text[:len(text)-size]
	}
	return fitted
}

// write paints one line, with its capitals midway between the top and bottom of a box.
func (c canvas) write(face font.Face, text string, box image.Rectangle, align gfx.Align, color gfx.Color) {
	x := box.Min.X + (box.Dx()-widthOf(face, text))*int(align)/2
	capital, _, _ := face.GlyphBounds('H')
	y := box.Min.Y + (box.Dy()-capital.Min.Y.Round())/2
	drawer := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(raster.Color(color)), Face: face, Dot: fixed.P(x, y)}
	drawer.DrawString(text)
}

// writeLines paints a wrapped text from the top left of a box.
func (c canvas) writeLines(face font.Face, lines []string, box image.Rectangle, color gfx.Color) {
	height := lineHeight(face)
	for i, line := range lines {
		c.write(face, line, rectAt(box.Min.X, box.Min.Y+i*height, box.Dx(), height), gfx.Left, color)
	}
}
