// Package brand reads a folder in which a site's owner gives the game a name, pictures, sounds, colours
// and words. A brand never changes the rules, so a branded run verifies anywhere.
package brand

import (
	"cmp"
	"image"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/sim"
)

// DefaultTitle is the game's name when a brand gives none.
const DefaultTitle = "Flappy"

// Brand is a brand folder, read and checked. Apart from Title, what it leaves out is zero.
type Brand struct {
	Title       string
	Flyer, Logo *image.NRGBA   // trimmed of transparent margins, and of the size that players download
	LaterFrames []*image.NRGBA // of an animated flyer, whose first frame is Flyer
	LoopMillis  int            // how long all its frames last
	Scenery
	Sounds   map[sound.Effect][]float32 // in place of those that [sound.Render] makes, and in their form
	Game     *sim.Game                  // the only one that is offered
	Language string
	URL      URL // where shared links lead
	FilesURL URL // where the exported files are, if not at URL; only a flag sets it
	Colors   Colors
	Text     map[string]string // sentences of the catalogue, by key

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

// Sky returns the colour that stands for the brand where none of its pictures is shown.
func (b *Brand) Sky() gfx.Color {
	const plain = 0xd9eefbff
	if b.Colors.Sky == 0 && b.Background != nil {
		return averageColor(b.Background)
	}
	return cmp.Or(b.Colors.Sky, plain)
}

// Pictures returns the brand's pictures in the order of [gfx.Picture], with nil for one that is missing.
func (b *Brand) Pictures() []image.Image {
	fixed := []*image.NRGBA{
		gfx.LogoPicture: b.Logo, gfx.ObstaclePicture: b.Obstacle, gfx.BackgroundPicture: b.Background,
		gfx.GroundPicture: b.Ground, gfx.FlyerPicture: b.Flyer,
	}
	pictures := make([]image.Image, len(fixed)+len(b.LaterFrames))
	for i, picture := range append(fixed, b.LaterFrames...) {
		if picture != nil {
			pictures[i] = picture
		}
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
	worn.LaterFrames, worn.LoopMillis = int32(len(b.LaterFrames)), int32(b.LoopMillis)
	worn.Obstacle, worn.Background, worn.Soil = sizeOf(b.Obstacle), sizeOf(b.Background), sizeOf(b.Ground)
	worn.Hollow, worn.Mottled, worn.Tufts = b.Hollow, b.Mottled, int32(b.Tufts)
	if b.Background != nil {
		worn.Sky = averageColor(b.Background) // which is what pipes must stand out from
	}
	return worn
}

func sizeOf(picture *image.NRGBA) scene.Picture {
	if picture == nil {
		return scene.Picture{}
	}
	return scene.Picture{Width: int32(picture.Rect.Dx()), Height: int32(picture.Rect.Dy())}
}
