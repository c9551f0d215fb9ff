package raster

import (
	"image"

	"example.com/flappy/internal/look/gfx"
)

// Oven paints the images of a sheet as they are needed, or ahead of that in short steps.
type Oven struct {
	sheet    *gfx.Sheet
	pictures []image.Image
	resized  album
	images   []*image.RGBA    // nil until they are done
	begun    map[int32]*batch // by their numbers
}

// NewOven takes what [Bake] does, and paints nothing yet.
func NewOven(sheet *gfx.Sheet, pictures ...image.Image) *Oven {
	return &Oven{sheet, pictures, album{}, make([]*image.RGBA, sheet.Images()), map[int32]*batch{}}
}

// Step paints a little of an image, and reports whether it is done.
func (o *Oven) Step(number int32) (done bool) {
	if o.images[number] != nil {
		return true
	}
	b := o.begun[number]
	if b == nil {
		b = &batch{words: o.sheet.WordsOf(number)}
		o.begun[number] = b
	}
	if o.follow(b); len(b.words) > 0 {
		return false
	}
	o.images[number] = b.target
	delete(o.begun, number)
	return true
}

// Image finishes an image and returns it.
func (o *Oven) Image(number int32) *image.RGBA {
	for !o.Step(number) {
		continue
	}
	return o.images[number]
}

// Free forgets an image, which can be painted again.
func (o *Oven) Free(number int32) {
	o.images[number] = nil
	delete(o.begun, number)
}

// Play draws a frame onto target, and paints only the images that it shows.
func (o *Oven) Play(target *image.RGBA, commands []gfx.Command) {
	o.images = Update(o.images, o.sheet)
	for _, c := range commands {
		if c.Op != gfx.DrawFill {
			o.Image(c.Image)
		}
	}
	Play(target, commands, o.images)
}
