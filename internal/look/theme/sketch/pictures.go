package sketch

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme/kit"
)

// A picture is a doodle that is drawn once for each of its cells, each in an image of its own.
type picture struct {
	cells                    int
	zoom                     float64 // field pixels to the doodle's unit
	left, top, right, bottom float64 // what a cell holds, around its origin; w and h are added
	doodle                   doodle
}

type pictureID int

// A platform bakes in this order what no frame has needed yet.
const (
	penFont pictureID = iota
	chalkDigits
	bigDigits
	headlineFont

	playerBodies
	playerFaces
	title
	brandTitle
	label
	tape
	flag
	puff
	burst
	cries
	confetti
	paused
	countdown
	card
	emptyMeter
	meter
	rays
	medals
	emblems

	calmRivals
	flappingRivals
	hurtRivals
	smallRivals
	markers

	pictureCount
	fontCount = headlineFont + 1
)

// A font's cells follow [gfx.Alphabet], which starts with the digits.
const digits = 10

var pictures = [pictureCount]picture{
	penFont:      {gfx.Glyphs, 1.3, -6, -8, 6, 9, `jitter .1 words ink 1.95`},
	chalkDigits:  {digits, 1.8, -6, -8, 6, 8, `jitter .1 words #ffe27a line 2`},
	bigDigits:    {digits, 3.9, -7, -9, 7, 10, `jitter .1 words` + bubbleOutline + `#ffd23f` + bubbleInside},
	headlineFont: {gfx.Glyphs, 2.55, -7, -9, 7, 10, `jitter .1 words` + bubbleOutline + `~ff8a70` + bubbleInside},

	playerBodies: {rippleCells, ghostZoom, -34, -28, 28, 29, playerSkin + ghostBodyArt},
	playerFaces:  {moodCount, ghostZoom, -35, -16, 35, 17, playerSkin + ghostFaceArt},

	flag:     {1, 1, -12, -108, 72, 4, flagArt},
	puff:     {1, 1, -22, -12, 22, 14, puffArt},
	burst:    {1, 1, -50, -50, 50, 50, burstArt},
	cries:    {3, 2, -36, -19, 36, 16, cryArt},
	confetti: {confettiKinds, confettiZoom, -10, -10, 10, 10, confettiArt},

	title:      {titleLetters, 6, -9, -11, 9, 11, titleArt},
	brandTitle: {2, 5, -48, -15, 48, 12, brandTitleArt},
	label:      {1, 1, 20, -62, 250, 16, labelArt},
	tape:       {1, 1, -tapeReach, -21, tapeReach, 22, tapeArt},
	paused:     {1, 5, -46, -16, 46, 13, pausedArt},
	countdown:  {3, 7, -8, -10, 8, 10, countdownArt},

	card:       {1, 1, -236, -166, 236, 155, cardArt},
	emptyMeter: {1, 1, -202, 70, 202, 102, emptyMeterArt},
	meter:      {1, 1, -meterReach, 76, meterReach, 96, meterArt},
	rays:       {1, 1, -68, -68, 68, 68, raysArt},
	medals:     {5, 1, -48, -48, 48, 68, medalArt},
	emblems:    {2, 1, -33, -28, 28, 29, emblemArt},

	calmRivals:     {scene.FlockColors, rivalZoom, -35, -29, 35, 29, rivalBodyArt + armsOut + openEyes + smile},
	flappingRivals: {scene.FlockColors, rivalZoom, -35, -29, 35, 29, rivalBodyArt + armsDown + strainedEyes},
	hurtRivals:     {scene.FlockColors, rivalZoom, -35, -29, 35, 29, rivalBodyArt + armsUp + crossedEyes},
	smallRivals:    {scene.FlockColors, kit.SmallScale, -34, -29, 28, 30, smallRivalArt},
	markers:        {scene.FlockColors, 1, -16, -16, 16, 16, markerArt},
}

// givenTo returns what a cell's doodle takes from the stage and the brand, and whether it is needed.
func (t *Theme) givenTo(id pictureID, cell int) (g given, needed bool) {
	labels := &t.stage.Labels
	g.dye = t.dyes.accent
	switch id {
	case penFont, chalkDigits, bigDigits, headlineFont:
		g.words = string(gfx.Char(cell))
	case brandTitle:
		// Both lines shrink as much as the longer must.
		lines := kit.TitleLines(t.brand.Title)
		g.words = lines[cell]
		g.room = 86 * widthOf(g.words) / max(widthOf(lines[0]), widthOf(lines[1]))
		return g, t.brand.Title != ""
	case label:
		g.words, g.room = labels.Introduction, 150
	case paused:
		g.words, g.room = labels.Paused, 82
	case cries:
		g.words, g.room = labels.Cries[cell], 60
	case playerBodies, playerFaces, emblems:
		return g, !t.hasMascot()
	case calmRivals, flappingRivals, hurtRivals, smallRivals:
		return given{dye: kit.NewDye(gfx.White, kit.Colors[cell], 0, 1)}, !t.hasMascot()
	case markers:
		g.dye = kit.NewDye(gfx.White, kit.Colors[cell], 0, 1)
	}
	return g, true
}

func (t *Theme) bakePicture(sheet *gfx.Sheet, a *artist, id pictureID) {
	if _, needed := t.givenTo(id, 0); !needed {
		return
	}
	art := &pictures[id]
	if id == bigDigits && (t.world.HasObstacle || t.world.HasBackground) {
		art = &rimmedDigits
	}
	t.sprites[id] = art.bake(sheet, a, t.view.Scale, func(cell int) given {
		g, _ := t.givenTo(id, cell)
		return g
	})
}

// bakeCells bakes a picture whose cells are all given the same.
func (t *Theme) bakeCells(sheet *gfx.Sheet, a *artist, art picture, g given) []gfx.Sprite {
	return art.bake(sheet, a, t.view.Scale, func(int) given { return g })
}

// bake draws a picture's cells, at scale device pixels to the field's.
func (picture *picture) bake(sheet *gfx.Sheet, a *artist, scale float64, givenTo func(cell int) given) []gfx.Sprite {
	const gutter = 2 // device pixels: a platform that turns a sprite samples a little beyond it

	first := givenTo(0)
	scale *= picture.zoom
	originX, originY := int32(math.Ceil(-picture.left*scale)), int32(math.Ceil(-picture.top*scale))
	width := originX + int32(math.Ceil((picture.right+first.w)*scale))
	height := originY + int32(math.Ceil((picture.bottom+first.h)*scale))

	sprites := make([]gfx.Sprite, picture.cells)
	for cell := range sprites {
		image, _ := sheet.Image(width+2*gutter, height+2*gutter)
		sheet.Later(func(pen gfx.Pen) {
			a.begin(pen.At(float64(gutter+originX), float64(gutter+originY)).Scaled(scale, scale), cell)
			a.draw(picture.doodle, givenTo(cell))
		})
		sprites[cell] = gfx.Sprite{Image: image.Image, Source: gfx.Rect{X: gutter, Y: gutter, W: width, H: height}, OriginX: originX, OriginY: originY}
	}
	return sprites
}

func (t *Theme) makeFont(sheet *gfx.Sheet, id pictureID, fill gfx.Color, outline float64) {
	t.fonts[id] = fontOf(sheet, t.sprites[id], t.view.Scale*pictures[id].zoom, fill, outline)
}

// fontOf makes a font of a picture's cells, with a like style for texts that they cannot spell.
func fontOf(sheet *gfx.Sheet, cells []gfx.Sprite, scale float64, fill gfx.Color, outline float64) (font gfx.Font) {
	for cell, sprite := range cells {
		_, width := glyph(uint8(cell))
		advance := gfx.Round((width + letterGap) * scale)
		sprite.OriginX -= advance / 2
		if cell >= gfx.FirstAccent {
			sprite.OriginY += gfx.Round(accentLift * scale)
		}
		font.SetGlyph(cell, sprite, advance)
	}
	font.SetSystem(sheet, gfx.TextStyle{Size: systemEm * scale, Fill: fill, Outline: inkColor, Reach: outline * scale})
	return font
}
