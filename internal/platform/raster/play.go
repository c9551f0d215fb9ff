package raster

import (
	"image"

	"golang.org/x/image/draw"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// Play draws commands onto target, from images that [Bake] returned.
func Play(target *image.RGBA, commands []gfx.Command, images []*image.RGBA) {
	for _, c := range commands {
		var opacity image.Image
		if Color(c.Color).A != 0xff {
			opacity = image.NewUniform(Color(c.Color))
		}
		source := Rect(c.Source)
		switch c.Op {
		case gfx.DrawFill:
			fill(target, c.Bounds, c.Color)
		case gfx.DrawCopy:
			draw.DrawMask(target, Rect(c.Bounds), images[c.Image], source.Min, opacity, image.Point{}, draw.Over)
		case gfx.DrawPose:
			place := matrixAt(c.Matrix[:]).within(-float64(source.Min.X), -float64(source.Min.Y), 1, 1)
			clipped := target.SubImage(Rect(c.Bounds)).(*image.RGBA)
			draw.ApproxBiLinear.Transform(clipped, place.affine(), images[c.Image], source, draw.Over, &draw.Options{SrcMask: opacity})
		}
	}
}

// Picture bakes a theme for a stage and draws one frame.
func Picture(theme scene.Theme, stage *scene.Stage, frame *scene.Frame, pictures ...image.Image) *image.RGBA {
	var sheet gfx.Sheet
	theme.Bake(&sheet, stage)
	list := new(gfx.List)
	list.Reset(stage.Width, stage.Height)
	theme.Draw(list, frame)

	picture := image.NewRGBA(image.Rect(0, 0, int(stage.Width), int(stage.Height)))
	NewOven(&sheet, pictures...).Play(picture, list.Commands())
	return picture
}
