package raster

import (
	"image/color"
	"math"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/theme"
	"example.com/flappy/sim"
)

// painted returns how many pixels' worth of paint a drawing leaves.
func painted(draw func(gfx.Pen)) (area float64) {
	var sheet gfx.Sheet
	_, pen := sheet.Image(200, 200)
	draw(pen.At(100, 100))
	pixels := Bake(&sheet)[0].Pix
	for i := 3; i < len(pixels); i += 4 {
		area += float64(pixels[i]) / 255
	}
	return area
}

func TestAFillCoversItsArea(t *testing.T) {
	got := painted(func(pen gfx.Pen) { pen.Ellipse(0, 0, 80, 40); pen.Fill(0xff) })
	if want := math.Pi * 80 * 40; math.Abs(got/want-1) > 0.01 {
		t.Errorf("area = %.0f, want %.0f", got, want)
	}
}

func TestAStrokeCoversTheSameAreaAtEveryAngle(t *testing.T) {
	const length, width = 150, 6
	for angle := 0.0; angle < 2*math.Pi; angle += 0.05 {
		got := painted(func(pen gfx.Pen) {
			pen = pen.Turned(angle)
			pen.Move(-length/2, 0)
			pen.Line(length/2, 0)
			pen.Stroke(0xff, width)
		})
		if want := length*width + math.Pi*width*width/4; math.Abs(got/want-1) > 0.02 {
			t.Errorf("at %.2f radians, area = %.0f, want %.0f", angle, got, want)
		}
	}
}

func TestACopyBlendsPartOfAnEarlierImage(t *testing.T) {
	const red, blue gfx.Color = 0xff0000ff, 0x0000ffff
	var sheet gfx.Sheet
	part, pen := sheet.Image(4, 1)
	pen.Box(0, 0, 2, 1, red)
	part.Source = gfx.Rect{X: 1, W: 2, H: 1} // a red pixel and a clear one
	_, pen = sheet.Image(4, 2)
	pen.Box(0, 0, 4, 2, blue)
	sheet.Copy(&part, 2, 1)

	copied := Bake(&sheet)[1]
	for x, want := range []gfx.Color{blue, blue, red, blue} {
		if got := copied.RGBAAt(x, 1); got != color.RGBA(Color(want)) {
			t.Errorf("column %d is %v", x, got)
		}
	}
}

func BenchmarkBake(b *testing.B) {
	for _, game := range sim.Games() {
		sheet, _ := scene.DrawPoster(theme.LookOf(game).NewTheme(), game.Rules(), 1920, 1080)
		b.Run(game.String(), func(b *testing.B) {
			for b.Loop() {
				Bake(sheet)
			}
		})
	}
}
