package desktop

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/platform/raster"
)

// sprites is a sheet's images on the GPU.
type sprites struct {
	sheet  *gfx.Sheet
	oven   *raster.Oven
	images []*ebiten.Image // nil for those of a place that is not ready
}

// whiteDot is stretched and tinted to fill areas. It has white neighbours so that its edges never
// sample anything else.
var whiteDot = func() *ebiten.Image {
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	return crop(white, image.Rect(1, 1, 2, 2))
}()

// bakingTime is how much of a frame may go to a place that is coming near.
const bakingTime = 3 * time.Millisecond

// bake paints the images of the first place, which are all but the later places' scenery.
func (s *sprites) bake(sheet *gfx.Sheet, pictures []image.Image) {
	for number := range s.images {
		s.set(int32(number), nil)
	}
	s.sheet, s.oven, s.images = sheet, raster.NewOven(sheet, pictures...), make([]*ebiten.Image, sheet.Images())
	for number := range sheet.Images() {
		if sheet.PlaceOf(number) == 0 {
			s.image(number)
		}
	}
	for number := range sheet.Images() {
		s.oven.Free(number) // the GPU has them
	}
}

// keepUp bakes the texts that a frame is the first to show, and a little of the places that are near.
// It frees the others.
func (s *sprites) keepUp(frame *gfx.List) {
	for number, picture := range raster.Update(nil, s.sheet) {
		if picture != nil {
			s.set(int32(number), ebiten.NewImageFromImage(picture))
		}
	}
	began := time.Now()
	for number := range s.sheet.Images() {
		if frame.Near>>s.sheet.PlaceOf(number)&1 == 0 {
			s.set(number, nil)
			s.oven.Free(number)
			continue
		}
		for s.images[number] == nil && time.Since(began) < bakingTime {
			if s.oven.Step(number) {
				s.image(number)
			}
		}
	}
}

// image returns an image, which it bakes at once if need be.
func (s *sprites) image(number int32) *ebiten.Image {
	if s.images[number] == nil {
		s.images[number] = ebiten.NewImageFromImage(s.oven.Image(number))
	}
	return s.images[number]
}

func (s *sprites) set(number int32, picture *ebiten.Image) {
	for len(s.images) <= int(number) {
		s.images = append(s.images, nil)
	}
	if old := s.images[number]; old != nil {
		old.Deallocate()
	}
	s.images[number] = picture
}

func (s *sprites) play(screen *ebiten.Image, commands []gfx.Command) {
	for i := range commands {
		c := &commands[i]
		bounds := raster.Rect(c.Bounds)
		if c.Op == gfx.DrawFill {
			fill(screen, bounds, c.Color)
			continue
		}

		target, options := screen, ebiten.DrawImageOptions{DisableMipmaps: true}
		options.ColorScale.ScaleAlpha(float32(raster.Color(c.Color).A) / 0xff)
		if c.Op == gfx.DrawPose {
			target, options.Filter = crop(screen, bounds), ebiten.FilterLinear
			for n, element := range c.Matrix {
				options.GeoM.SetElement(n%2, n/2, float64(element)/gfx.MatrixOne)
			}
		} else {
			options.GeoM.Translate(float64(bounds.Min.X), float64(bounds.Min.Y))
		}
		target.DrawImage(crop(s.image(c.Image), raster.Rect(c.Source)), &options)
	}
}

func fill(screen *ebiten.Image, area image.Rectangle, paint gfx.Color) {
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(area.Dx()), float64(area.Dy()))
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	options.ColorScale.ScaleWithColor(raster.Color(paint))
	screen.DrawImage(whiteDot, &options)
}

func crop(whole *ebiten.Image, to image.Rectangle) *ebiten.Image {
	return whole.SubImage(to).(*ebiten.Image)
}
