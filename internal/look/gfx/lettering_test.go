package gfx_test

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"testing"
	"unicode/utf8"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/platform/raster"
)

var tagStyle = gfx.TextStyle{Size: 20, Fill: 0xffffffff, Outline: 0x000000ff, Reach: 2}

// blockFont returns a font whose glyphs are 10 px wide, and in which a command's Image is its glyph's number.
func blockFont(sheet *gfx.Sheet) *gfx.Font {
	font := new(gfx.Font)
	for number := range gfx.Glyphs {
		sprite, _ := sheet.Image(10, 10)
		font.SetGlyph(number, sprite, 10)
	}
	font.SetSystem(sheet, tagStyle)
	return font
}

func written(font *gfx.Font, text string, width int32) []gfx.Command {
	list := new(gfx.List)
	list.Reset(1000, 100)
	font.WriteWithin(list, text, 100, 50, width, gfx.Left, 0)
	return list.Commands()
}

func inked(picture *image.RGBA) (bounds image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).A > 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestOwnGlyphsSpellFourMoreLanguages(t *testing.T) {
	if count := utf8.RuneCountInString(gfx.Alphabet); count != gfx.Glyphs {
		t.Fatalf("the alphabet has %d characters", count)
	}
	if _, spelled := gfx.AppendGlyphs(nil, gfx.Capitals("áéíóúüñ¡¿ ãõâêôàç èùëïîûÿœæ«’» äöß„“")); !spelled {
		t.Error("a letter is missing")
	}
	font := blockFont(new(gfx.Sheet))
	commands := written(font, "AÑO", gfx.Unlimited)
	if len(commands) != 4 || gfx.Char(int(commands[1].Image)) != '˜' || commands[1].Bounds != commands[2].Bounds || font.Width("AÑO") != 30 {
		t.Errorf("the tilde is not over its N: %v", commands)
	}
}

func TestALongLineShrinksOrWraps(t *testing.T) {
	font := blockFont(new(gfx.Sheet))
	commands := written(font, "NEUER REKORD", 60)
	if last := commands[len(commands)-1].Bounds; len(commands) != 12 || last.Right() > 100+60+1 {
		t.Errorf("%d glyphs end at %d", len(commands), last.Right())
	}
	for text, want := range map[string][2]string{
		"A B": {"A B", ""}, "TAP OR PRESS TO FLY": {"TAP OR", "PRESS TO FLY"}, "HÖCHSTPUNKTZAHL": {"HÖCHSTPUNKTZAHL", ""},
	} {
		if first, second := font.Wrap(text, 60); [2]string{first, second} != want {
			t.Errorf("%q wraps as %q, %q", text, first, second)
		}
	}
}

func TestOtherTextsAreBakedOnceAndWhole(t *testing.T) {
	var sheet gfx.Sheet
	font := blockFont(&sheet)
	images := raster.Bake(&sheet)
	for _, text := range []string{"Ana", "WWWWWWWWWWWWWWWWWWWWw", "Ångström gjÿ", "Привет", "@@@@@@"} {
		commands := written(font, text, 120)
		images = raster.Update(images, &sheet)
		picture := images[commands[0].Image]
		if ink := inked(picture); len(commands) != 1 || ink.Empty() || !ink.In(picture.Rect.Inset(1)) || ink.Dx() > 120+6 {
			t.Errorf("%q covers %v of %v", text, ink, picture.Rect)
		}
		if written(font, text, 120); sheet.Additions() != nil {
			t.Errorf("%q is baked twice", text)
		}
	}
}

func TestTheNarrowestTextHasAWholePlateAtEverySize(t *testing.T) {
	for size := 8.0; size < 80; size += 0.25 {
		for _, text := range []string{"1", "i", "W"} {
			var sheet gfx.Sheet
			sprite := sheet.Lettering(text, &gfx.TextStyle{Size: size, Plate: 0xffffffff}, gfx.Unlimited, gfx.Center)
			words := sheet.Additions()[4:] // after OpAdd
			move := slices.Index(words, gfx.OpMove)
			from, to, thickness := words[move+1], words[move+4], words[move+8]
			if from >= to || to-from+thickness > (sprite.Source.W+1)*gfx.Subpixels {
				t.Fatalf("%q at %v px: a stroke of %d from %d to %d, in %d px", text, size, thickness, from, to, sprite.Source.W)
			}
		}
	}
}

func TestAFlockOfNamesStaysBakedAmongPassingTexts(t *testing.T) {
	var sheet gfx.Sheet
	names := make([]string, 200)
	for i := range names {
		names[i] = "player " + strconv.Itoa(i)
	}
	frame := func() {
		for i, name := range names {
			if sprite := sheet.Lettering(name, &tagStyle, gfx.Unlimited, gfx.Center); int(sprite.Image) != i {
				t.Fatalf("%s has moved to image %d", name, sprite.Image)
			}
		}
		sheet.Additions()
	}
	for i := range 3 * gfx.MaxLetterings {
		frame()
		if sprite := sheet.Lettering(strconv.Itoa(i), &tagStyle, gfx.Unlimited, gfx.Center); sprite.Image >= gfx.MaxLetterings {
			t.Fatalf("image %d is beyond the limit", sprite.Image)
		}
	}
	if allocations := testing.AllocsPerRun(5, frame); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestAPictureGoesWhereThePenSays(t *testing.T) {
	red, blue := color.RGBA{R: 0xff, A: 0xff}, color.RGBA{B: 0xff, A: 0xff}
	flyer := image.NewRGBA(image.Rect(0, 0, 8, 8))
	for i := range 32 { // the top half
		flyer.SetRGBA(i%8, i/8, red)
	}
	var sheet gfx.Sheet
	_, pen := sheet.Image(60, 20)
	pen.Picture(gfx.FlyerPicture, 0, 0, 20, 20, 0)
	pen.At(20, 20).Scaled(2, -2).Picture(gfx.FlyerPicture, 0, 0, 10, 10, 0x0000ffff)
	pen.Picture(gfx.LogoPicture, 40, 0, 20, 20, 0) // which the platform lacks
	baked := raster.Bake(&sheet, flyer)[0]
	for at, want := range map[image.Point]color.RGBA{{10, 3}: red, {10, 17}: {}, {30, 3}: {}, {30, 17}: blue, {50, 3}: {}} {
		if got := baked.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

func TestCapitalsInAnyScript(t *testing.T) {
	if got := gfx.Capitals("Großer Zoë Łódź иван 鳥"); got != "GROSSER ZOË ŁÓDŹ ИВАН 鳥" {
		t.Errorf("got %s", got)
	}
}
