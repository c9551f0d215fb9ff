// Package brand reads a folder in which a site's owner gives the game a name, pictures, colours and
// words. A brand never changes the rules, so a branded run verifies anywhere.
package brand

import (
	"image"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// DefaultTitle is the game's name when a brand gives none.
const DefaultTitle = "Flappy"

// Brand is a brand folder, read and checked. Apart from Title, what it leaves out is zero.
type Brand struct {
	Title       string
	Flyer, Logo *image.NRGBA // trimmed of transparent margins, and of the size that players download
	Game        *sim.Game    // the only one that is offered
	Language    string
	URL         URL // where shared links lead
	FilesURL    URL // where the exported files are, if not at URL; only a flag sets it
	Colors      Colors
	Text        map[string]string // sentences of the catalogue, by key

	Warnings []string // a line for each thing that was left out or made up, for the command to show
}

// Colors is a brand's colours, which are opaque.
type Colors struct{ Sky, Pipes, Ground, Accent gfx.Color }

// None returns the brand that changes nothing.
func None() *Brand { return &Brand{Title: DefaultTitle, Text: map[string]string{}} }

// Games returns the games that are offered, starting with the one that opens first.
func (b *Brand) Games() []sim.Game {
	if b.Game != nil {
		return []sim.Game{*b.Game}
	}
	games := sim.Games()
	return games[:]
}

// Pictures returns the flyer and the logo in the order of [gfx.Picture], with nil for one that is missing.
func (b *Brand) Pictures() []image.Image {
	pictures := make([]image.Image, gfx.PictureCount)
	if b.Flyer != nil {
		pictures[gfx.FlyerPicture] = b.Flyer
	}
	if b.Logo != nil {
		pictures[gfx.LogoPicture] = b.Logo
	}
	return pictures
}

// ChangesLook reports whether a picture of the game differs under this brand.
func (b *Brand) ChangesLook() bool { return b.Game != nil || b.ForThemes() != scene.Brand{} }

// ForThemes returns what themes draw of the brand.
func (b *Brand) ForThemes() scene.Brand {
	worn := scene.Brand{Sky: b.Colors.Sky, Pipes: b.Colors.Pipes, Ground: b.Colors.Ground, Accent: b.Colors.Accent}
	if b.Title != DefaultTitle {
		worn.Title = b.Title
	}
	worn.Flyer, worn.Logo = sizeOf(b.Flyer), sizeOf(b.Logo)
	return worn
}

func sizeOf(picture *image.NRGBA) scene.Picture {
	if picture == nil {
		return scene.Picture{}
	}
	return scene.Picture{Width: int32(picture.Rect.Dx()), Height: int32(picture.Rect.Dy())}
}
