package brand

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // three of the formats that a picture may have
	_ "image/jpeg"
	_ "image/png"
	"regexp"
	"runtime"
	"strings"

	"github.com/kovidgoyal/imaging"
	_ "golang.org/x/image/webp" // and the fourth
)

// The limits of a picture's file.
const (
	maxPictureBytes  = 32 << 20
	maxPicturePixels = 64_000_000
	maxPictureSide   = 20_000
)

// logoSize is the most at which a logo reaches players.
var logoSize = image.Pt(720, 360)

const damagedPicture = "cannot be read (%w): open it and save it again as PNG"

var errTransparent = errors.New("is wholly transparent: export it again with its layers showing")

// source is a picture as its file has it. Turning and recolouring are left until it is small.
type source struct {
	image.Image
	tags
}

func (r *reader) setLogo(file []byte) error {
	picture, err := decodePicture(file)
	if err == nil {
		r.Logo, err = picture.trimmed(logoSize)
	}
	return err
}

// trimmed returns the picture upright, without its transparent margins, and no larger than a size.
func (s source) trimmed(size image.Point) (*image.NRGBA, error) {
	visible := visibleArea(s.Image)
	if visible.Empty() {
		return nil, errTransparent
	}
	return s.apply(fit(s.part(visible).Image, s.stored(size))), nil
}

// upright returns the picture as it is meant to be seen, and no larger than a size.
func (s source) upright(size image.Point) *image.NRGBA {
	return s.apply(shrink(s.Image, s.stored(size)))
}

// part cuts without a copy, which all decoded pictures allow.
func (s source) part(area image.Rectangle) source {
	s.Image = s.Image.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(area)
	return s
}

// decodePicture returns only the first frame of an animated GIF.
func decodePicture(file []byte) (source, error) {
	const wrongKind = "is %s: export it as PNG, JPEG or WebP"
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case isAnimatedWebP(file):
		return source{}, errors.New("is an animation: export it as a GIF, or as a strip of frames")
	case errors.Is(err, image.ErrFormat):
		return source{}, fmt.Errorf(wrongKind, kindOf(file))
	case err != nil:
		return source{}, fmt.Errorf(damagedPicture, err)
	case format != "png" && format != "jpeg" && format != "webp" && format != "gif": // imaging brings others
		return source{}, fmt.Errorf(wrongKind, strings.ToUpper(format))
	case max(config.Width, config.Height) > maxPictureSide || config.Width*config.Height > maxPicturePixels:
		return source{}, fmt.Errorf("is %dx%d, over the limit of %d megapixels and %d pixels a side: save a smaller copy",
			config.Width, config.Height, maxPicturePixels/1_000_000, maxPictureSide)
	case tooCostly(file, format, config):
		return source{}, fmt.Errorf("is stored in a way that takes too much memory or time at %dx%d: save a smaller copy", config.Width, config.Height)
	}
	tags := readTags(file)
	runtime.GC() // or what is left of the other picture would add to this one
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return source{}, fmt.Errorf(damagedPicture, err)
	}
	if format == "webp" {
		widenRange(decoded)
	}
	return source{decoded, tags}, nil
}

// widenRange mends a lossy WebP. Its samples have video's range, in which white is 235, but Go reads
// them as a JPEG's, which would wash a brand's colours out.
func widenRange(picture image.Image) {
	if withAlpha, ok := picture.(*image.NYCbCrA); ok {
		picture = &withAlpha.YCbCr
	}
	stretch := func(samples []uint8, from, to, scale float64) {
		for i, sample := range samples {
			samples[i] = uint8(min(255, max(0, (float64(sample)-from)*scale+to+0.5)))
		}
	}
	if lossy, ok := picture.(*image.YCbCr); ok {
		stretch(lossy.Y, 16, 0, 255.0/219)
		stretch(lossy.Cb, 128, 128, 255.0/224)
		stretch(lossy.Cr, 128, 128, 255.0/224)
	}
}

var (
	svgStart  = regexp.MustCompile(`(?i)<(svg|\?xml)`)
	heicStart = regexp.MustCompile(`^(?s)....ftyp`)
)

func isAnimatedWebP(file []byte) bool {
	const flagsAt, animated = 20, 2
	return len(file) > flagsAt && string(file[8:16]) == "WEBPVP8X" && file[flagsAt]&animated != 0
}

// kindOf names the formats that people are likeliest to bring by mistake, whatever the file is called.
func kindOf(file []byte) string {
	switch start := file[:min(len(file), 1024)]; {
	case heicStart.Match(start):
		return "HEIC or AVIF"
	case svgStart.Match(start):
		return "SVG"
	}
	return "not a picture of a known kind"
}

// visibleArea leaves out faint pixels too: a soft shadow would make the flyer seem to crash in the air.
func visibleArea(picture image.Image) (area image.Rectangle) {
	const faint = 0x1fff
	bounds := picture.Bounds()
	if solid, ok := picture.(interface{ Opaque() bool }); ok && solid.Opaque() {
		return bounds
	}
	pixels := picture.(image.RGBA64Image) // as all decoded pictures are; At would allocate for each pixel
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if pixels.RGBA64At(x, y).A > faint {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

// fit shrinks a large picture. A tiny one is pixel art, and is enlarged here so that no host blurs it.
func fit(picture image.Image, size image.Point) image.Image {
	if max(picture.Bounds().Dx(), picture.Bounds().Dy()) <= pixelArtSide {
		return enlarge(picture, size)
	}
	return shrink(picture, size)
}

func shrink(picture image.Image, size image.Point) image.Image {
	width, height := picture.Bounds().Dx(), picture.Bounds().Dy()
	scale := min(1, float64(size.X)/float64(width), float64(size.Y)/float64(height))
	scaled := func(length int) int { return max(1, int(float64(length)*scale+0.5)) }
	return imaging.Resize(picture, scaled(width), scaled(height), imaging.CatmullRom)
}
