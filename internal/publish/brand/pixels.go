package brand

import (
	"image"
	"image/color"

	"github.com/kovidgoyal/imaging"

	"example.com/flappy/internal/look/gfx"
)

// pixelArtSide is the size up to which any picture is taken for pixel art.
const pixelArtSide = 64

// isPixelArt reports whether a picture is tiny, or has too few colours for its edges to be smooth.
func isPixelArt(picture image.Image) bool {
	const mostColors = 64
	bounds := picture.Bounds()
	if max(bounds.Dx(), bounds.Dy()) <= pixelArtSide {
		return true
	}
	if max(bounds.Dx(), bounds.Dy()) > backgroundSize.Y {
		return false // it is sharp as it is
	}
	colors := map[color.RGBA64]bool{}
	for y := bounds.Min.Y; y < bounds.Max.Y && len(colors) <= mostColors; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			colors[color.RGBA64Model.Convert(picture.At(x, y)).(color.RGBA64)] = true
		}
	}
	return len(colors) <= mostColors
}

// enlarge makes each pixel a square, as large as fits a size. A host then has no need to blur it.
func enlarge(picture image.Image, size image.Point) *image.NRGBA {
	width, height := picture.Bounds().Dx(), picture.Bounds().Dy()
	times := max(1, min(size.X/width, size.Y/height))
	return imaging.Clone(imaging.Resize(picture, width*times, height*times, imaging.NearestNeighbor))
}

// changeAcross returns the average [difference] between pixels that are a step apart in a row.
func changeAcross(picture *image.NRGBA, step int) float64 {
	sum, count := 0.0, 0
	for y := range picture.Rect.Dy() {
		for x := step; x < picture.Rect.Dx(); x++ {
			sum += difference(picture.NRGBAAt(x-step, y), picture.NRGBAAt(x, y))
			count++
		}
	}
	return sum / float64(max(1, count))
}

// difference is 0 for pixels that look the same, and 1 for black and white.
func difference(a, b color.NRGBA) float64 {
	apart := func(p, q uint8) int {
		signed := int(p)*int(a.A) - int(q)*int(b.A)
		return max(signed, -signed)
	}
	return float64(max((apart(a.R, b.R)+apart(a.G, b.G)+apart(a.B, b.B))/3, apart(0xff, 0xff))) / (0xff * 0xff)
}

// mix returns the colour that lies a fraction of the way from one to another. A transparent pixel
// has no colour to give.
func mix(from, to color.NRGBA, fraction float64) color.NRGBA {
	ofFrom, ofTo := (1-fraction)*float64(from.A), fraction*float64(to.A)
	if ofFrom+ofTo == 0 {
		return color.NRGBA{}
	}
	channel := func(a, b uint8) uint8 { return uint8((ofFrom*float64(a)+ofTo*float64(b))/(ofFrom+ofTo) + 0.5) }
	return color.NRGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: uint8(ofFrom + ofTo + 0.5)}
}

// withoutHaze clears a pixel that is all but transparent, as programs that reduce colours leave them.
// An outline is made of many copies of a picture, in which such pixels would add up to a visible box.
func withoutHaze(c color.NRGBA) color.NRGBA {
	if c.A < 4 {
		return color.NRGBA{}
	}
	return c
}

func eachPixel(picture *image.NRGBA, area image.Rectangle, change func(color.NRGBA) color.NRGBA) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			picture.SetNRGBA(x, y, change(picture.NRGBAAt(x, y)))
		}
	}
}

// averageColor returns an opaque colour.
func averageColor(picture image.Image) gfx.Color {
	return toColor(imaging.Clone(imaging.Resize(picture, 1, 1, imaging.Box)).NRGBAAt(0, 0))
}

// toColor returns an opaque colour.
func toColor(c color.NRGBA) gfx.Color {
	return gfx.Color(c.R)<<24 | gfx.Color(c.G)<<16 | gfx.Color(c.B)<<8 | 0xff
}

func toNRGBA(c gfx.Color) color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}
