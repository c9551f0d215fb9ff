package brand_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"reflect"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/tools/testenv"
)

func loadWith(t *testing.T, toml string, file []byte) *brand.Brand {
	t.Helper()
	return testenv.Must(brand.Load(withFile(t, toml, file)))
}

// strip returns three frames of a red square, whose blue wing is lower in each.
func strip(step image.Point) (picture image.Image) {
	picture = imaging.New(100+2*step.X, 100+2*step.Y, color.Transparent)
	for i := range 3 {
		picture = imaging.Paste(picture, imaging.New(70, 70, red), step.Mul(i).Add(image.Pt(20, 10)))
		picture = imaging.Paste(picture, imaging.New(10, 10, blue), step.Mul(i).Add(image.Pt(10, 10+20*i)))
	}
	return picture
}

func TestAStripIsCutAcrossOrDownAndItsFramesAreTrimmedAlike(t *testing.T) {
	across := loadWith(t, "flyer = 'my.file'\nframes = 3", asPNG(t, strip(image.Pt(100, 0))))
	down := loadWith(t, "FRAMES = ' 3 '\nflyer = 'my.file'", asPNG(t, strip(image.Pt(0, 100))))
	testenv.Expect(t, "both are the same", reflect.DeepEqual(across, down), true)
	testenv.Expect(t, "later frames", len(down.LaterFrames), 2)
	for i, frame := range append([]*image.NRGBA{down.Flyer}, down.LaterFrames...) {
		testenv.Expect(t, "size", frame.Rect.Size(), image.Pt(80, 70))
		testenv.Expect(t, "the wing", frame.NRGBAAt(5, 5+20*i), blue)
	}
}

func TestWhatLooksLikeAStripIsPointedOut(t *testing.T) {
	expectWarning(t, brandtest.Load(t, "flyer = 'mascot.png'"), "add frames = 4")
	expectWarning(t, loadWith(t, "flyer = 'my.file'", asPNG(t, strip(image.Pt(0, 100)))), "add frames = 3")
	expectWarning(t, brandtest.Load(t, "flyer = 'mascot.png'\nframes = 1"), "")
	for _, name := range []string{"logo.png", "meadow.jpg"} {
		expectWarning(t, brandtest.Load(t, "flyer = '"+name+"'"), "")
	}
}

func TestAnAnimatedPNGIsPointedOut(t *testing.T) {
	const afterHeader, twoFrames = 33, "acTL\x00\x00\x00\x02\x00\x00\x00\x00"
	chunk := binary.BigEndian.AppendUint32([]byte("\x00\x00\x00\x08"+twoFrames), crc32.ChecksumIEEE([]byte(twoFrames)))
	file := slices.Insert(asPNG(t, imaging.New(9, 9, red)), afterHeader, chunk...)
	expectWarning(t, loadWith(t, "flyer = 'my.file'", file), "only its first frame")
}

func TestAGIFsPatchesAreLaidOverEachOther(t *testing.T) {
	patch := func(area image.Rectangle, c color.Color) *image.Paletted {
		return image.NewPaletted(area, color.Palette{c})
	}
	var file bytes.Buffer
	testenv.Check(t, gif.EncodeAll(&file, &gif.GIF{
		Image:    []*image.Paletted{patch(image.Rect(0, 0, 80, 80), red), patch(image.Rect(10, 10, 20, 20), blue), patch(image.Rect(30, 30, 40, 40), blue)},
		Delay:    []int{5, 5, 5},
		Disposal: []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalNone},
	}))
	b := loadWith(t, "flyer = 'my.file'", file.Bytes())
	testenv.Expect(t, "the loop", b.LoopMillis, 150)
	for i, want := range [][2]color.NRGBA{{blue, red}, {red, blue}} {
		testenv.Expect(t, "the patches", [2]color.NRGBA{b.LaterFrames[i].NRGBAAt(15, 15), b.LaterFrames[i].NRGBAAt(35, 35)}, want)
	}
}
