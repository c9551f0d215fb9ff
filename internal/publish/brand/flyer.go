package brand

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"strconv"

	"github.com/kovidgoyal/imaging"

	"example.com/flappy/internal/look/scene"
)

// The limits of an animated flyer. Players get at most [scene.MaxFrames] of its frames.
const (
	maxStripFrames     = 64
	maxAnimationPixels = 16_000_000  // of a strip, or of one frame of a GIF
	maxGIFPixels       = 200_000_000 // of all its frames together
)

// stripFrameMillis is how long each frame of a strip is shown.
const stripFrameMillis = 80

// The first frame fills the largest icon. The others are only seen in flight.
var (
	flyerSize = image.Pt(288, 288)
	frameSize = image.Pt(192, 192)
)

func parseFrames(typed string) (int, error) {
	count, err := strconv.ParseFloat(typed, 64)
	if err != nil || count != math.Trunc(count) || count < 1 || count > maxStripFrames {
		return 0, fmt.Errorf("%.40q is not a number of frames: write a whole number from 1 to %d, as in frames = 4", typed, maxStripFrames)
	}
	return int(count), nil
}

func (r *reader) setFlyer(file []byte) error {
	picture, err := decodePicture(file)
	if err != nil {
		return err
	}
	frames, millis, err := animationIn(file)
	switch {
	case err != nil:
		return err
	case len(frames) > 1:
	case r.frames > 1:
		if frames, err = r.cutStrip(picture); err != nil {
			return err
		}
		millis = r.frames * stripFrameMillis
	default:
		if count := framesSeenIn(picture.Image); count > 1 && r.frames == 0 {
			r.warn("the flyer looks like a strip of %d frames: add frames = %[1]d to animate it, or frames = 1 if it is one picture", count)
		}
		if isAnimatedPNG(file) {
			r.warn("the flyer is an animated PNG, so only its first frame is used: export it as a GIF, or as a strip of frames")
		}
		r.Flyer, err = picture.trimmed(flyerSize)
		return err
	}
	r.LoopMillis = millis
	return r.setFrames(frames)
}

// isAnimatedPNG looks for the chunk that counts the frames, which comes before any pixels.
func isAnimatedPNG(file []byte) bool {
	header, _, _ := bytes.Cut(file, []byte("IDAT"))
	return bytes.HasPrefix(header, []byte("\x89PNG")) && bytes.Contains(header, []byte("\x00\x00\x00\x08acTL"))
}

// setFrames trims all frames alike, so that the flyer does not jump about.
func (r *reader) setFrames(frames []*image.NRGBA) error {
	var visible image.Rectangle
	for _, frame := range frames {
		visible = visible.Union(visibleArea(frame))
	}
	if visible.Empty() {
		return errTransparent
	}
	r.Flyer = imaging.Clone(fit(frames[0].SubImage(visible), flyerSize))
	for _, frame := range frames[1:] {
		r.LaterFrames = append(r.LaterFrames, imaging.Clone(fit(frame.SubImage(visible), frameSize)))
	}
	return nil
}

// cutStrip cuts along a picture's longer side.
func (r *reader) cutStrip(picture source) ([]*image.NRGBA, error) {
	const narrowest = 2.5 // a frame that is this many times as high as it is long is a slice of something else
	if size := picture.Bounds().Size(); size.X*size.Y > maxAnimationPixels {
		return nil, fmt.Errorf("is a strip of over %d megapixels: save a smaller copy", maxAnimationPixels/1_000_000)
	}
	strip := picture.apply(picture.Image)
	size := strip.Rect.Size()
	length, breadth := max(size.X, size.Y), min(size.X, size.Y)
	if float64(breadth*r.frames) > narrowest*float64(length) {
		return nil, fmt.Errorf("is %dx%d, which is not a strip of %d frames: put them in one row or one column, or remove the line with frames", size.X, size.Y, r.frames)
	}
	if length%r.frames != 0 {
		r.warn("the flyer's %d pixels do not divide into %d equal frames: check the number, and leave no gaps between them", length, r.frames)
	}
	frames := make([]*image.NRGBA, min(r.frames, scene.MaxFrames))
	for i := range frames {
		start := i * r.frames / len(frames) * length / r.frames
		cell := image.Rect(start, 0, start+max(1, length/r.frames), breadth)
		if size.Y > size.X {
			cell = image.Rect(0, cell.Min.X, breadth, cell.Max.X)
		}
		frames[i] = imaging.Clone(strip.SubImage(cell))
	}
	return frames, nil
}

// animationIn returns what a GIF shows at evenly spaced moments, and how long its loop lasts. It
// returns no frames for a still picture.
func animationIn(file []byte) (frames []*image.NRGBA, millis int, err error) {
	const frameMark = "\x21\xf9\x04" // the block that gives a frame its delay
	config, err := gif.DecodeConfig(bytes.NewReader(file))
	count := bytes.Count(file, []byte(frameMark))
	if isGIF := err == nil; !isGIF || count < 2 {
		return nil, 0, nil
	}
	if pixels := int64(config.Width) * int64(config.Height); pixels > maxAnimationPixels || pixels*int64(count) > maxGIFPixels {
		return nil, 0, fmt.Errorf("is an animation of over %d megapixels a frame, or %d in all: save a smaller copy", maxAnimationPixels/1_000_000, maxGIFPixels/1_000_000)
	}
	movie, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		return nil, 0, fmt.Errorf(damagedPicture, err)
	}
	ends := make([]int, len(movie.Image))
	for i, hundredths := range movie.Delay {
		if hundredths < 2 {
			hundredths = 10 // as browsers show it
		}
		millis += 10 * hundredths
		ends[i] = millis
	}

	// A GIF's frame is a patch on the picture so far, and says what becomes of that patch afterwards.
	wanted := min(len(movie.Image), scene.MaxFrames)
	canvas := image.NewNRGBA(image.Rect(0, 0, config.Width, config.Height))
	for i, patch := range movie.Image {
		var before image.Image = image.Transparent
		if movie.Disposal[i] == gif.DisposalPrevious {
			before = imaging.Clone(canvas.SubImage(patch.Rect))
		}
		draw.Draw(canvas, patch.Rect, patch, patch.Rect.Min, draw.Over)
		for len(frames) < wanted && millis*(2*len(frames)+1)/(2*wanted) < ends[i] {
			frames = append(frames, imaging.Clone(canvas))
		}
		if movie.Disposal[i] == gif.DisposalPrevious || movie.Disposal[i] == gif.DisposalBackground {
			draw.Draw(canvas, patch.Rect, before, image.Point{}, draw.Src)
		}
	}
	return frames, millis, nil
}

// framesSeenIn guesses how many frames a picture holds. A strip looks much the same when it is moved
// along by a whole frame, and different when it is moved by half of one.
func framesSeenIn(picture image.Image) (count int) {
	const side = 12 // each frame is compared at this size
	small := imaging.Fit(picture, 512, 512, imaging.Box)
	if small.Bounds().Dy() > small.Bounds().Dx() {
		small = imaging.Transpose(small)
	}
	shape := float64(small.Bounds().Dx()) / float64(small.Bounds().Dy())
	best := 0.5
	for n := max(2, int(math.Ceil(shape/2))); n <= min(maxStripFrames, int(2*shape)); n++ {
		strip := imaging.Clone(imaging.Resize(small, n*side, side, imaging.Box))
		byWhole, byHalf := changeAcross(strip, side), changeAcross(strip, side/2)
		if byHalf > 0.05 && byWhole/byHalf < best {
			count, best = n, byWhole/byHalf
		}
	}
	return count
}
