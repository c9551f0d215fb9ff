package controls

import (
	"image"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/platform/raster"
	"example.com/flappy/internal/platform/raster/typeset"
)

func (f face) width(text string) int { return int(math.Ceil(f.typeface.Width(text) * f.em)) }

func (f face) lineHeight() int { return int(math.Round(1.4 * f.em)) }

// wrap breaks a text into lines where its script allows, or inside a word that is longer than a line.
func (f face) wrap(text string, width int) []string {
	var lines []string
	for text != "" {
		fitting, end := f.fitStart(text, width), 0
		for rest, state := text, -1; rest != ""; {
			_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			if len(strings.TrimRight(text[:len(text)-len(rest)], " ")) > len(fitting) {
				break
			}
			end = len(text) - len(rest)
		}
		if end == 0 {
			end = len(fitting)
		}
		lines, text = append(lines, strings.TrimRight(text[:end], " ")), text[end:]
	}
	return lines
}

// fitStart returns as much of a text's start as fits a width, and at least one character.
func (f face) fitStart(text string, width int) string {
	room := float64(width) / f.em
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		room -= f.typeface.Width(characters.Str())
		if at, _ := characters.Positions(); room < 0 && at > 0 {
			return text[:at]
		}
	}
	return text
}

// fitEnd returns as much of a text's end as fits a width, on one line.
func (f face) fitEnd(text string, width int) string {
	var fitted string
	for text != "" {
		char, size := utf8.DecodeLastRuneInString(text)
		if !unicode.IsPrint(char) {
			char = ' '
		}
		if f.width(string(char)+fitted) > width {
			break
		}
		fitted, text = string(char)+fitted, text[:len(text)-size]
	}
	return fitted
}

// write paints one line, with its capitals midway between the top and bottom of a box. It shrinks a
// line that is wider than the box.
func (c canvas) write(f face, text string, box image.Rectangle, align gfx.Align, color gfx.Color) {
	line, room := f.typeface.Set(text), float64(box.Dx())
	if line.Width == 0 || room <= 0 {
		return
	}
	em := min(f.em, room/line.Width)
	x := float64(box.Min.X) + (room-line.Width*em)*float64(align)/2
	y := float64(box.Min.Y) + (float64(box.Dy())+typeset.CapHeight*em)/2
	raster.Write(c.RGBA, &line, em, math.Round(x), math.Round(y), color)
}

// writeLines paints a wrapped text from the top left of a box.
func (c canvas) writeLines(f face, lines []string, box image.Rectangle, color gfx.Color) {
	height := f.lineHeight()
	for i, line := range lines {
		c.write(f, line, rectAt(box.Min.X, box.Min.Y+i*height, box.Dx(), height), gfx.Left, color)
	}
}
