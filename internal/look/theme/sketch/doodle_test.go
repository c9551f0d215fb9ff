package sketch

import (
	"image"
	"strings"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/platform/raster"
)

func TestAMistakeInADoodleIsNamed(t *testing.T) {
	for d, want := range map[doodle]string{
		"rect 0 0 4 4 fil":    "unknown word fil",
		"rect 0 0 4 fill":     "rect takes 4 numbers, not 3, before: fill",
		"M 0 0 Q 1 1 2 2 3 3": "Q takes 4 numbers, not 6",
		"M 0 0 L ink 2":       "L takes 2 numbers, not 0",
		"M 0 0 L 1 w-x":       "L takes 2 numbers, not 1, before: w-x",
		"rect 0 0 4 4 fill 2": "fill takes 0 numbers",
		"#ffeeg0":             "#ffeeg0 is not a colour",
		"#fff":                "#fff is not a colour",
	} {
		t.Run(d, func(t *testing.T) {
			defer func() {
				if got, _ := recover().(string); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			var a artist
			_, pen := new(gfx.Sheet).Image(8, 8)
			a.begin(pen, 0)
			a.draw(d, given{})
		})
	}
}

// The desk depends on the window's shape and the sky on the contrast.
func TestEveryDoodleIsDrawnWithoutAMistake(t *testing.T) {
	for _, tall := range []bool{false, true} {
		stage := fieldStage()
		stage.Width, stage.HighContrast = 1600, tall
		if tall {
			stage.Width = 300
		}
		if theme := baked(stage); theme.backdrop.Source.Empty() {
			t.Errorf("%d px wide, there is no backdrop", stage.Width)
		}
	}
}

func TestNumbers(t *testing.T) {
	room := given{w: 200, h: 40}
	for word, want := range map[string]float64{
		"0": 0, "120": 120, "-.5": -0.5, "12.5": 12.5, "w": 200, "h-4": 36, ".5w+10": 110,
	} {
		if got, ok := room.number(word); !ok || got != want {
			t.Errorf("%s is %v, want %v", word, got, want)
		}
	}
}

func TestEveryCellHoldsItsWholeDrawing(t *testing.T) {
	stage := fieldStage()
	stage.Labels.Paused, stage.Labels.Introduction, stage.Labels.Cries[0] = "ÜBERAUS ANGEHALTEN", "ÉSTE ES NUESTRO AMIGO GHOSTY", "ÄÄÄÄÄÄÄÄÄÄH!"
	var sheet gfx.Sheet
	theme := New(scene.Brand{Title: "Ärger im Wunderland"})
	theme.Bake(&sheet, stage)
	images := raster.Bake(&sheet)

	for id := range pictureID(len(pictures)) {
		for cell, sprite := range theme.sprites[id] {
			area := raster.Rect(sprite.Source)
			whole, inside := inkIn(images[sprite.Image], area.Inset(-1)), inkIn(images[sprite.Image], area)
			isSpace := id < fontCount && gfx.Char(cell) == ' '
			if (inside == 0) != isSpace {
				t.Errorf("picture %d, cell %d has %d pixels of ink", id, cell, inside)
			}
			if whole != inside || inkIn(images[sprite.Image], image.Rect(area.Min.X+1, area.Min.Y+1, area.Max.X, area.Max.Y)) != inside {
				t.Errorf("picture %d, cell %d is cut off", id, cell)
			}
		}
	}
}

// inkIn counts the pixels of an area that are more than faintly painted.
func inkIn(picture *image.RGBA, area image.Rectangle) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if picture.RGBAAt(x, y).A > 0x60 {
				count++
			}
		}
	}
	return count
}
