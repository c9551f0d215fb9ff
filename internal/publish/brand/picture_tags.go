package brand

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"github.com/rwcarlsen/goexif/exif"
)

// maxProfileBytes is many times what a screen's colour profile takes.
const maxProfileBytes = 1 << 18

// tags is what a file says of how to show its pixels. As in a browser, what cannot be read is ignored.
type tags struct {
	orientation int // as EXIF numbers it, from 1 for upright to 8; or 0
	profile     *icc.Profile
}

func readTags(file []byte) tags {
	if packedProfileBytes(file) > maxProfileBytes {
		return tags{} // it could unpack to gigabytes
	}
	data, _, err := autometa.Load(bytes.NewReader(file))
	if err != nil || data == nil {
		return tags{}
	}
	return tags{orientationIn(data), profileIn(data)}
}

// packedProfileBytes adds up the profiles that come before a PNG's pixels.
func packedProfileBytes(file []byte) (sum int64) {
	const lengthBytes, frameBytes = 4, 12 // a chunk has a length, a type, its data and a checksum
	chunks, isPNG := bytes.CutPrefix(file, []byte("\x89PNG\r\n\x1a\n"))
	for isPNG && len(chunks) >= frameBytes {
		length := int64(binary.BigEndian.Uint32(chunks))
		if bytes.HasPrefix(chunks[lengthBytes:], []byte("iCCP")) {
			sum += length
		}
		chunks = chunks[min(int64(len(chunks)), frameBytes+length):]
	}
	return sum
}

func orientationIn(data *meta.Data) int {
	fields, _ := data.Exif() // a damaged part may leave the rest readable
	if fields == nil {
		return 0
	}
	field, err := fields.Get(exif.Orientation)
	if err != nil || field.Count == 0 {
		return 0
	}
	orientation, _ := field.Int(0)
	return orientation
}

func profileIn(data *meta.Data) *icc.Profile {
	const tagCountAt, mostTags = 128, 1000 // the reader makes room for as many as the profile claims
	raw, _ := data.ICCProfileData()
	if len(raw) < tagCountAt+4 || len(raw) > maxProfileBytes || binary.BigEndian.Uint32(raw[tagCountAt:]) > mostTags {
		return nil
	}
	if profile, err := data.ICCProfile(); err == nil && profile.Header.DataColorSpace == icc.ColorSpaceRGB {
		return profile
	}
	return nil
}

// stored returns the size that a picture has in its file, if it is to be shown at a size.
func (t tags) stored(shown image.Point) image.Point {
	if 5 <= t.orientation && t.orientation <= 8 {
		return image.Pt(shown.Y, shown.X)
	}
	return shown
}

// apply returns a picture upright, without haze, and in the colours that a PNG with no profile has.
func (t tags) apply(picture image.Image) *image.NRGBA {
	if t.profile != nil {
		if converted, err := imaging.ConvertToSRGB(t.profile, imaging.Relative, true, picture); err == nil {
			picture = converted
		}
	}
	turns := map[int]func(image.Image) image.Image{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	if turn := turns[t.orientation]; turn != nil {
		picture = turn(picture)
	}
	upright := imaging.Clone(picture)
	eachPixel(upright, upright.Rect, withoutHaze)
	return upright
}
