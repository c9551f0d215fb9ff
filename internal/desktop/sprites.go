package desktop

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/raster"
)

// sprites is a sheet's images on the GPU.
type sprites []*ebiten.Image

// whiteDot is stretched and tinted to fill areas. It has white neighbours so that its edges never
// sample anything else.
var whiteDot = func() *ebiten.Image {
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	return crop(white, image.Rect(1, 1, 2, 2))
}()

func (s *sprites) bake(sheet *gfx.Sheet) {
	for _, old := range *s {
		old.Deallocate()
	}
	*s = nil
	for _, baked := range raster.Bake(sheet) {
		*s = append(*s, ebiten.NewImageFromImage(baked))
	}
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
		target.DrawImage(crop((*s)[c.Image], raster.Rect(c.Source)), &options)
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
