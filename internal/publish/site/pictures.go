package site

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/kovidgoyal/imaging"
	"golang.org/x/image/draw"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme"
	"example.com/flappy/internal/platform/raster"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/sim"
)

// setPictures adds the site's icons and its link preview. The themes draw them, so they cannot go out of date.
func (f Files) setPictures(b *brand.Brand) error {
	pictures := map[string]image.Image{
		"favicon.png": favicon(b), "icon-192.png": icon(b, 192), "icon-512.png": icon(b, 512), "preview.png": preview(b),
	}
	for name, picture := range pictures {
		file, err := encode(picture)
		if err != nil {
			return err
		}
		f.SetAsset(name, file)
	}
	return nil
}

// maxPictureBytes is the most that WhatsApp takes for a preview.
const maxPictureBytes = 600_000

// encode returns a PNG file. A photo may be too large for that, and then loses its finest shades.
func encode(picture image.Image) ([]byte, error) {
	for kept := uint8(0xfc); ; kept <<= 1 {
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil || file.Len() <= maxPictureBytes || kept == 0 {
			return file.Bytes(), err
		}
		picture = imaging.AdjustFunc(picture, func(c color.NRGBA) color.NRGBA {
			return color.NRGBA{R: c.R & kept, G: c.G & kept, B: c.B & kept, A: c.A}
		})
	}
}

func favicon(b *brand.Brand) image.Image {
	if emblem := cmp.Or(b.Flyer, b.Logo); emblem != nil {
		const side = 64
		size := emblem.Rect.Size()
		return centred(emblem, side/float64(max(size.X, size.Y)), side, color.Transparent)
	}
	return portrait(b, 32, 64)
}

// icon keeps within a circle of four fifths of its width, to which phones may cut it.
func icon(b *brand.Brand, side int) image.Image {
	if emblem := cmp.Or(b.Flyer, b.Logo); emblem != nil {
		diagonal := math.Hypot(float64(emblem.Rect.Dx()), float64(emblem.Rect.Dy()))
		return centred(emblem, 0.8*float64(side)/diagonal, side, raster.Color(b.Sky()))
	}
	return portrait(b, side, 90)
}

// centred returns a square with a scaled picture in its middle.
func centred(picture *image.NRGBA, scale float64, side int, background color.Color) image.Image {
	scaled := func(length int) int { return max(1, int(float64(length)*scale)) }
	sized := imaging.Resize(picture, scaled(picture.Rect.Dx()), scaled(picture.Rect.Dy()), imaging.CatmullRom)
	return imaging.OverlayCenter(imaging.New(side, side, background), sized, 1)
}

// portrait returns a square of the given side that shows a game's own flyer in so many field pixels of sky.
func portrait(b *brand.Brand, side int, sky float64) image.Image {
	game := b.Games()[0]
	rules := game.Rules()
	frame := scene.Poster(&rules)
	frame.Pipes, frame.Flyer.SinceFlap = nil, scene.LongAgo
	decor := scene.DefaultDecor()
	decor.CloudCount = 0

	scale := float64(side) / sky
	stage := scene.Stage{Width: gfx.Round(scene.NarrowestView * scale), Height: gfx.Round(float64(rules.FieldHeight) * scale), Rules: rules, Decor: decor}
	view := themeOf(b, game).Bake(new(gfx.Sheet), &stage).View
	x, y := frame.Flyer.Box.Center()
	corner := image.Pt(int(view.X(x))-side/2, int(view.Y(y))-side/2)
	return raster.Picture(themeOf(b, game), &stage, &frame).SubImage(image.Rectangle{corner, corner.Add(image.Pt(side, side))})
}

func themeOf(b *brand.Brand, game sim.Game) scene.Theme {
	return theme.Branded(b.ForThemes())(game).NewTheme()
}

// The size that link previews use.
const previewWidth, previewHeight = 1200, 630

func preview(b *brand.Brand) image.Image {
	if b.ChangesLook() {
		return titleCard(b)
	}
	return threeGames(b)
}

// titleCard returns a close view of the title screen, so that the name and the flyer still read in a
// chat's thumbnail.
func titleCard(b *brand.Brand) image.Image {
	const top, flyerY, pipeX, pipeY = 62, 260, 360, 268 // on the field: the pipe and the flyer stay below the title
	game := b.Games()[0]
	rules := game.Rules()
	frame := scene.Poster(&rules)
	frame.Mode, frame.Plain, frame.Time = scene.Idle, false, 0
	frame.Flyer.Box.Y, frame.Flyer.SinceFlap = flyerY, scene.LongAgo

	posed := rules
	posed.FirstPipeX, posed.GapHeight = pipeX, pipeY
	pipe := (&sim.State{}).NextPipe(&posed)
	frame.Pipes = []scene.Pipe{scene.PipeOf(&pipe, 0)}

	const scale = float64(previewWidth) / scene.NarrowestView
	stage := scene.Stage{Width: previewWidth, Height: gfx.Round(float64(rules.FieldHeight) * scale), Rules: rules, Decor: scene.DefaultDecor()}
	card := image.Rect(0, 0, previewWidth, previewHeight).Add(image.Pt(0, int(top*scale)))
	return raster.Picture(themeOf(b, game), &stage, &frame, b.Pictures()...).SubImage(card)
}

// threeGames returns the games side by side.
func threeGames(b *brand.Brand) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, previewWidth, previewHeight))
	left := 0
	for _, game := range []sim.Game{sim.Bird, sim.Ghost, sim.Arcade} {
		width := 348
		if game == sim.Ghost {
			width = 504
		}
		sheet, list := scene.DrawPoster(themeOf(b, game), game.Rules(), int32(width), previewHeight)
		poster := image.NewRGBA(image.Rect(0, 0, width, previewHeight))
		raster.NewOven(sheet).Play(poster, list.Commands())
		draw.Copy(picture, image.Pt(left, 0), poster, poster.Rect, draw.Src, nil)
		left += width
	}
	return picture
}
