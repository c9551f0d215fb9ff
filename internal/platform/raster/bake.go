// Package raster paints [gfx] sheets and lists into Go images. The desktop platform bakes its sprites
// with it, the site's icons come from it, and tests use it to look at frames without a browser.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"example.com/flappy/internal/look/gfx"
)

// Bake paints every image of a sheet, with the lettering that frames have asked for so far. Pictures
// are a brand's, in the order of [gfx.Picture]; any may be nil.
func Bake(sheet *gfx.Sheet, pictures ...image.Image) []*image.RGBA {
	oven := NewOven(sheet, pictures...)
	for number := range sheet.Images() {
		oven.Image(number)
	}
	return Update(oven.images, sheet)
}

// Update paints the lettering that frames have asked for since images were baked or last updated.
// It replaces images, and never paints on one that it has returned before.
func Update(images []*image.RGBA, sheet *gfx.Sheet) []*image.RGBA {
	oven := Oven{sheet: sheet, images: images}
	for lettering := (batch{words: sheet.Additions()}); len(lettering.words) > 0; {
		oven.follow(&lettering)
	}
	return oven.images
}

// batch is some instructions that are being followed.
type batch struct {
	words  []int32 // that are left
	target *image.RGBA
	shape  path
}

// follow carries out a batch's next instruction.
func (o *Oven) follow(b *batch) {
	op, args, target := b.words[0], b.words[1:], b.target
	switch op {
	case gfx.OpImage:
		b.target = image.NewRGBA(image.Rect(0, 0, int(args[0]), int(args[1])))
		if args[2]%2 != 0 {
			draw.Draw(b.target, b.target.Rect, image.Black, image.Point{}, draw.Src)
		}
		b.words = args[3:]
	case gfx.OpBox:
		fill(target, gfx.Rect{X: args[0], Y: args[1], W: args[2], H: args[3]}, gfx.Color(args[4]))
		b.words = args[5:]
	case gfx.OpPath:
		b.shape, b.words = nil, args
	case gfx.OpMove:
		b.shape, b.words = append(b.shape, []point{pointAt(args)}), args[2:]
	case gfx.OpLine:
		b.shape.line(pointAt(args))
		b.words = args[2:]
	case gfx.OpCurve:
		b.shape.curve(pointAt(args), pointAt(args[2:]))
		b.words = args[4:]
	case gfx.OpClose:
		b.shape.line(b.shape[len(b.shape)-1][0])
		b.words = args
	case gfx.OpFill:
		paint(target, b.shape.inside(target.Rect), gfx.Color(args[0]))
		b.words = args[1:]
	case gfx.OpStroke:
		paint(target, b.shape.outline(target.Rect, float64(args[1])/gfx.Subpixels), gfx.Color(args[0]))
		b.words = args[2:]
	case gfx.OpText:
		paintText(target, args[1:1+args[0]])
		b.words = args[1+args[0]:]
	case gfx.OpPicture:
		if which := int(args[0]); which < len(o.pictures) && o.pictures[which] != nil {
			o.resized.paint(target, o.pictures[which], matrixAt(args[2:]), gfx.Color(args[1]))
		}
		b.words = args[8:]
	case gfx.OpCopy:
		to := Rect(gfx.Rect{X: args[5], Y: args[6], W: args[3], H: args[4]})
		draw.Draw(target, to, o.Image(args[0]), image.Pt(int(args[1]), int(args[2])), draw.Over)
		b.words = args[7:]
	case gfx.OpLater:
		b.words = slices.Concat(o.sheet.Describe(args[0]), args[1:])
	case gfx.OpAdd:
		b.target = image.NewRGBA(image.Rect(0, 0, int(args[1]), int(args[2])))
		for len(o.images) <= int(args[0]) {
			o.images = append(o.images, nil)
		}
		o.images[args[0]], b.words = b.target, args[3:]
	default:
		panic("raster: unknown instruction in sheet")
	}
}

// Color converts a colour.
func Color(c gfx.Color) color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// Rect converts a rectangle.
func Rect(r gfx.Rect) image.Rectangle {
	return image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom()))
}

func fill(target *image.RGBA, area gfx.Rect, c gfx.Color) {
	draw.Draw(target, Rect(area), image.NewUniform(Color(c)), image.Point{}, draw.Over)
}

func paint(target *image.RGBA, mask *image.Alpha, c gfx.Color) {
	draw.DrawMask(target, mask.Rect, image.NewUniform(Color(c)), image.Point{}, mask, mask.Rect.Min, draw.Over)
}
