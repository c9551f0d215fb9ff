// Package raster paints [gfx] sheets and lists into Go images. The desktop host bakes its sprites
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
	return Update(follow(sheet, sheet.Words(), nil, pictures), sheet)
}

// Update paints the lettering that frames have asked for since images were baked or last updated.
// It replaces images, and never paints on one that it has returned before.
func Update(images []*image.RGBA, sheet *gfx.Sheet) []*image.RGBA {
	return follow(sheet, sheet.Additions(), images, nil)
}

func follow(sheet *gfx.Sheet, words []int32, images []*image.RGBA, pictures []image.Image) []*image.RGBA {
	var (
		target  *image.RGBA
		shape   path
		resized = album{}
	)
	for len(words) > 0 {
		op, args := words[0], words[1:]
		switch op {
		case gfx.OpImage:
			target = image.NewRGBA(image.Rect(0, 0, int(args[0]), int(args[1])))
			if args[2] != 0 {
				draw.Draw(target, target.Rect, image.Black, image.Point{}, draw.Src)
			}
			images, shape = append(images, target), nil
			words = args[3:]
		case gfx.OpBox:
			fill(target, gfx.Rect{X: args[0], Y: args[1], W: args[2], H: args[3]}, gfx.Color(args[4]))
			words = args[5:]
		case gfx.OpPath:
			shape, words = nil, args
		case gfx.OpMove:
			shape, words = append(shape, []point{pointAt(args)}), args[2:]
		case gfx.OpLine:
			shape.line(pointAt(args))
			words = args[2:]
		case gfx.OpCurve:
			shape.curve(pointAt(args), pointAt(args[2:]))
			words = args[4:]
		case gfx.OpClose:
			shape.line(shape[len(shape)-1][0])
			words = args
		case gfx.OpFill:
			paint(target, shape.inside(target.Rect), gfx.Color(args[0]))
			words = args[1:]
		case gfx.OpStroke:
			paint(target, shape.outline(target.Rect, float64(args[1])/gfx.Subpixels), gfx.Color(args[0]))
			words = args[2:]
		case gfx.OpText:
			paintText(target, args[1:1+args[0]])
			words = args[1+args[0]:]
		case gfx.OpPicture:
			if which := int(args[0]); which < len(pictures) && pictures[which] != nil {
				resized.paint(target, pictures[which], matrixAt(args[2:]), gfx.Color(args[1]))
			}
			words = args[8:]
		case gfx.OpCopy:
			to := Rect(gfx.Rect{X: args[5], Y: args[6], W: args[3], H: args[4]})
			draw.Draw(target, to, images[args[0]], image.Pt(int(args[1]), int(args[2])), draw.Over)
			words = args[7:]
		case gfx.OpLater:
			words = slices.Concat(sheet.Describe(args[0]), args[1:])
		case gfx.OpAdd:
			target = image.NewRGBA(image.Rect(0, 0, int(args[1]), int(args[2])))
			for len(images) <= int(args[0]) {
				images = append(images, nil)
			}
			images[args[0]], words = target, args[3:]
		default:
			panic("raster: unknown instruction in sheet")
		}
	}
	return images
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
