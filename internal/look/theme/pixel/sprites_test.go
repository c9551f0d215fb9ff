package pixel

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/platform/raster"
)

func TestSpritesHaveTheShapeOfTheirArt(t *testing.T) {
	for _, window := range windows {
		b := bake(Night(scene.Brand{Title: "Acme"}), stageOf(window))
		for set, r := range recipes {
			want, sprites := pictures(t, r.art), b.sets[set].sprites
			if len(sprites) != len(want) {
				t.Fatalf("%v: set %d has %d sprites, want %d", window, set, len(sprites), len(want))
			}
			for i, rows := range want {
				picture, area := b.images[sprites[i].Image], raster.Rect(sprites[i].Source)
				if !area.Inset(-gutter).In(picture.Rect) {
					t.Fatalf("%v: sprite %d of set %d leaves its image", window, i, set)
				}
				if !hasShape(picture, area, silhouette(rows, r.style)) {
					t.Errorf("%v: sprite %d of set %d is not\n%s", window, i, set, strings.Join(rows, "\n"))
				}
				draw.Draw(picture, area, image.Transparent, image.Point{}, draw.Src)
				if !isClear(picture, picture.Rect) {
					t.Errorf("%v: something lies in the gutter of sprite %d of set %d", window, i, set)
				}
			}
		}
	}
}

// silhouette returns which art pixels of a sprite are solid, row by row.
func silhouette(rows []string, s style) [][]bool {
	growX, growY := 0, 0
	if s&outlined != 0 {
		growX, growY = 2, 3
	} else if s&rimmed != 0 {
		growX, growY = 2, 2
	}
	solid := make([][]bool, len(rows)+growY)
	for y := range solid {
		solid[y] = make([]bool, len(rows[0])+growX)
		for x := range solid[y] {
			for _, row := range rows[max(0, y-growY):min(y+1, len(rows))] {
				solid[y][x] = solid[y][x] || strings.Trim(row[max(0, x-growX):min(x+1, len(row))], ".") != ""
			}
		}
	}
	if s&upsideDown != 0 {
		slices.Reverse(solid)
	}
	return solid
}

// hasShape reports whether an area is wholly opaque or wholly clear in the middle of each art pixel,
// as it should be.
func hasShape(picture *image.RGBA, area image.Rectangle, solid [][]bool) bool {
	for y, row := range solid {
		for x, want := range row {
			alpha := picture.RGBAAt(area.Min.X+(2*x+1)*area.Dx()/(2*len(row)), area.Min.Y+(2*y+1)*area.Dy()/(2*len(solid))).A
			if want && alpha != 0xff || !want && alpha != 0 {
				return false
			}
		}
	}
	return true
}

func isClear(picture *image.RGBA, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if slices.Max(picture.Pix[picture.PixOffset(area.Min.X, y):picture.PixOffset(area.Max.X, y)]) != 0 {
			return false
		}
	}
	return true
}

// Paths would be smoothed, so crisp art has none. Each box is work for the platform on every resize.
func TestSheetIsAllBoxes(t *testing.T) {
	var sheet gfx.Sheet
	Night(scene.Brand{}).Bake(&sheet, stageOf([2]int32{2560, 1080}))
	images, boxes := 0, 0
	for words := sheet.Words(); len(words) > 0; {
		switch words[0] {
		case gfx.OpImage:
			images, words = images+1, words[4:]
		case gfx.OpBox:
			boxes, words = boxes+1, words[6:]
		case gfx.OpCopy:
			words = words[8:]
		case gfx.OpLater:
			words = slices.Concat(sheet.Describe(words[1]), words[2:])
		default:
			t.Fatalf("the sheet has instruction %d", words[0])
		}
	}
	if images > 600 || boxes > 55_000 {
		t.Errorf("the sheet has %d images and %d boxes", images, boxes)
	}
}
