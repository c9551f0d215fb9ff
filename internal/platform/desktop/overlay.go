package desktop

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/flappy/internal/platform/desktop/controls"
)

// overlay is the controls' layers on the GPU.
type overlay struct {
	layers   []controls.Layer
	textures []*ebiten.Image // one for each layer, and perhaps some to spare
}

// load reuses textures, because a replay's slider is painted again on most frames.
func (o *overlay) load(layers []controls.Layer) {
	o.layers = layers
	for i, layer := range layers {
		size := layer.Picture.Rect.Size()
		if i == len(o.textures) {
			o.textures = append(o.textures, ebiten.NewImage(size.X, size.Y))
		} else if o.textures[i].Bounds().Size() != size {
			o.textures[i].Deallocate()
			o.textures[i] = ebiten.NewImage(size.X, size.Y)
		}
		o.textures[i].WritePixels(layer.Picture.Pix)
	}
}

func (o *overlay) draw(screen *ebiten.Image) {
	for i, layer := range o.layers {
		if layer.Wash != 0 {
			fill(screen, screen.Bounds(), layer.Wash)
		}
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(layer.Picture.Rect.Min.X), float64(layer.Picture.Rect.Min.Y))
		screen.DrawImage(o.textures[i], &options)
	}
}
