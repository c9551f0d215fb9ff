package brand_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/tools/testenv"
)

var red, blue = color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}

func asPNG(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	testenv.Check(t, png.Encode(&file, picture))
	return file.Bytes()
}

// withFlyer returns a brand's folder whose flyer is a file.
func withFlyer(t *testing.T, file []byte) string { return withFile(t, "flyer = 'my.file'", file) }

// withFile returns a brand's folder that has a file called my.file.
func withFile(t *testing.T, toml string, file []byte) string {
	dir := brandtest.Folder(t, toml)
	testenv.Check(t, os.WriteFile(filepath.Join(dir, "my.file"), file, 0o644))
	return dir
}

func flyerOf(t *testing.T, file []byte) *image.NRGBA {
	return testenv.Must(brand.Load(withFlyer(t, file))).Flyer
}

func TestMarginsAndFaintShadowsAreTrimmed(t *testing.T) {
	picture := imaging.Paste(imaging.New(500, 500, color.NRGBA{A: 10}), imaging.New(100, 80, red), image.Pt(300, 20))
	flyer := flyerOf(t, asPNG(t, picture))
	testenv.Expect(t, "size", flyer.Rect.Size(), image.Pt(100, 80))
	testenv.Expect(t, "is all the red part", flyer.Opaque(), true)
}

func TestWhatIsAllButTransparentIsCleared(t *testing.T) {
	ring := imaging.Paste(imaging.New(100, 100, red), imaging.New(50, 50, color.NRGBA{A: 1}), image.Pt(25, 25))
	testenv.Expect(t, "the middle", flyerOf(t, asPNG(t, ring)).NRGBAAt(50, 50), color.NRGBA{})
}

func TestAPictureIsBroughtToSize(t *testing.T) {
	for from, want := range map[image.Point]image.Point{{1000, 500}: {288, 144}, {5000, 1}: {288, 1}, {16, 12}: {288, 216}, {1, 1}: {288, 288}} {
		testenv.Expect(t, from.String(), flyerOf(t, asPNG(t, imaging.New(from.X, from.Y, red))).Rect.Size(), want)
	}
}

func TestAPhotoIsTurnedByItsTag(t *testing.T) {
	var file bytes.Buffer
	testenv.Check(t, jpeg.Encode(&file, imaging.Paste(imaging.New(400, 200, blue), imaging.New(200, 200, red), image.Point{}), nil))
	const turnClockwise = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	xmp := segment(0xe1, "http://ns.adobe.com/xap/1.0/\x00<x/>") // editors put it first
	flyer := flyerOf(t, slices.Insert(file.Bytes(), 2, append(xmp, turnClockwise...)...))
	testenv.Expect(t, "size", flyer.Rect.Size(), image.Pt(144, 288))
	testenv.Expect(t, "the top is red", flyer.NRGBAAt(72, 20).R > 200, true)
}

func TestALossyWebPKeepsItsColours(t *testing.T) {
	white := testenv.Must(hex.DecodeString("52494646240000005745425056503820180000003001009d012a1000100002003425a400037000fefb940000"))
	testenv.Expect(t, "white", flyerOf(t, white).NRGBAAt(9, 9), color.NRGBA{255, 255, 255, 255})
}

func TestANameIsFoundWhateverItsCapitals(t *testing.T) {
	dir := brandtest.Folder(t, `logo = 'art\my café.png'`)
	testenv.Check(t, os.Mkdir(filepath.Join(dir, "Art"), 0o755))
	testenv.Check(t, os.WriteFile(filepath.Join(dir, "Art", "My Cafe\u0301.PNG"), asPNG(t, imaging.New(90, 70, red)), 0o644))
	testenv.Expect(t, "size", testenv.Must(brand.Load(dir)).Logo.Rect.Size(), image.Pt(90, 70))
}

func TestAnUnusablePictureIsNamedWithItsRemedy(t *testing.T) {
	small := asPNG(t, imaging.New(90, 90, red))
	huge := slices.Clone(small) // only its header is read
	binary.BigEndian.PutUint64(huge[16:], 10_000<<32|10_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for cause, file := range map[string][]byte{
		"is SVG: export it as PNG":          []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`),
		"is HEIC or AVIF: export it as PNG": []byte("\x00\x00\x00\x18ftypheic"),
		"not a picture":                     nil,
		"save it again":                     small[:len(small)/2],
		"wholly transparent":                asPNG(t, imaging.New(9, 9, color.Transparent)),
		"limit of 64 megapixels":            huge,
		"is an animation":                   []byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02\x00\x00\x00\x0f\x00\x00\x0f\x00\x00"),
		"time at 8000x8000":                 jpegHeaders(0xc2, 8000, 8000, "\x11", 10),
		"time at 2000x2000":                 jpegHeaders(0xc2, 2000, 2000, "\x22", 3000),
		"limit of 32 MB":                    make([]byte, 33<<20),
	} {
		expectRefusal(t, withFlyer(t, file), "my.file", cause)
	}
}

// displayP3 is the least that a profile of Apple's screens holds: three primaries and their curve.
func displayP3() []byte {
	fixed := func(kind string, values ...float64) []byte {
		tag := []byte(kind)
		for _, value := range values {
			tag = binary.BigEndian.AppendUint32(tag, uint32(int32(value*65536)))
		}
		return tag
	}
	const xyz, curve = "XYZ \x00\x00\x00\x00", "para\x00\x00\x00\x00\x00\x03\x00\x00"
	gamma, white := fixed(curve, 2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045), fixed(xyz, 0.9642, 1, 0.8249)
	tags := map[string][]byte{
		"rXYZ": fixed(xyz, 0.5151, 0.2412, -0.0011), "gXYZ": fixed(xyz, 0.292, 0.6922, 0.0419), "bXYZ": fixed(xyz, 0.1571, 0.0666, 0.7841),
		"rTRC": gamma, "gTRC": gamma, "bTRC": gamma, "wtpt": white,
	}
	profile := make([]byte, 128)
	copy(profile[8:], "\x04\x00\x00\x00mntrRGB XYZ ")
	copy(profile[36:], "acsp")
	copy(profile[68:], white[8:])
	profile = binary.BigEndian.AppendUint32(profile, uint32(len(tags)))
	var contents []byte
	for name, tag := range tags {
		profile = binary.BigEndian.AppendUint32(append(profile, name...), uint32(132+12*len(tags)+len(contents)))
		profile, contents = binary.BigEndian.AppendUint32(profile, uint32(len(tag))), append(contents, tag...)
	}
	profile = append(profile, contents...)
	binary.BigEndian.PutUint32(profile, uint32(len(profile)))
	return profile
}

func segment(marker byte, content string) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(2+len(content))), content...)
}

func TestADisplayP3PictureKeepsItsColours(t *testing.T) {
	redInP3 := imaging.New(90, 90, color.NRGBA{234, 51, 35, 255})
	var photo, packed bytes.Buffer
	testenv.Check(t, jpeg.Encode(&photo, redInP3, &jpeg.Options{Quality: 100}))
	packer := zlib.NewWriter(&packed)
	testenv.Must(packer.Write(displayP3()))
	testenv.Check(t, packer.Close())
	chunk := append([]byte("iCCPP3\x00\x00"), packed.Bytes()...)
	chunk = slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-4)), chunk, binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(chunk)))

	for format, file := range map[string][]byte{
		"JPEG": slices.Insert(photo.Bytes(), 2, segment(0xe2, "ICC_PROFILE\x00\x01\x01"+string(displayP3()))...),
		"PNG":  slices.Insert(asPNG(t, redInP3), 33, chunk...),
	} {
		if got := flyerOf(t, file).NRGBAAt(40, 40); got.R < 250 || got.G > 12 || got.B > 12 {
			t.Errorf("a %s's pure red is %v", format, got)
		}
	}
}

// jpegHeaders returns a JPEG with no pixels. Its first component has so many samples for one of each other.
func jpegHeaders(frame byte, width, height uint16, factors string, scans int) []byte {
	size := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16([]byte{8}, height), width)
	return slices.Concat([]byte{0xff, 0xd8}, segment(frame, string(size)+"\x03\x01"+factors+"\x00\x02\x11\x00\x03\x11\x00"),
		bytes.Repeat(segment(0xda, "\x01\x01\x00\x00\x00\x00"), scans))
}

func TestAPhonesLargestPhotoIsWithinTheLimits(t *testing.T) {
	for _, file := range [][]byte{jpegHeaders(0xc0, 8160, 6144, "\x11", 1), jpegHeaders(0xc2, 8160, 6144, "\x22", 12)} {
		expectRefusal(t, withFlyer(t, file), "my.file", "cannot be read") // so it has come to the pixels
	}
}

func TestABrandWithOnlyALogoIsNamedForItsFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "honey-dash")
	testenv.Check(t, os.Rename(brandtest.Folder(t, "logo = 'logo.png'"), dir))
	b := testenv.Must(brand.Load(dir))
	testenv.Expect(t, "the title", b.Title, "Honey Dash")
	testenv.Expect(t, "lines that say so", len(b.Warnings), 1)
}
