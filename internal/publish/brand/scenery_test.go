package brand_test

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/tools/testenv"
)

func painted(t *testing.T, width, height int, at func(x, y int) color.NRGBA) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, at(x, y))
		}
	}
	return asPNG(t, picture)
}

func TestEdgesThatDoNotMatchLeaveNoSeam(t *testing.T) {
	for _, width := range []int{32, 250} { // pixel art, and not
		ramp := painted(t, width, 60, func(x, _ int) color.NRGBA { return color.NRGBA{R: uint8(x * 255 / width), A: 255} })
		b := loadWith(t, "background = 'my.file'\nground = 'my.file'", ramp)
		for _, tile := range []*image.NRGBA{b.Background, b.Ground} {
			for x := range tile.Rect.Dx() {
				if step := int(tile.NRGBAAt(x, 0).R) - int(tile.NRGBAAt((x+1)%tile.Rect.Dx(), 0).R); max(step, -step) > 9 {
					t.Errorf("a picture %d wide has a step of %d at %d", width, step, x)
				}
			}
		}
	}
}

func TestEdgesThatMatchAreLeftAlone(t *testing.T) {
	b := brandtest.Load(t, "background = 'meadow.jpg'\nground = 'soil.png'")
	testenv.Expect(t, "widths", [2]int{b.Background.Rect.Dx(), b.Ground.Rect.Dx()}, [2]int{1800, 720})
	testenv.Expect(t, "its tufts stand above the floor", 20 < b.Tufts && b.Tufts < 45, true)
}

func TestPixelArtIsEnlargedWithNoNewColours(t *testing.T) {
	dark := color.NRGBA{R: 200, A: 255}
	art := painted(t, 52, 200, func(x, _ int) color.NRGBA { return [...]color.NRGBA{red, dark}[x/26] })
	b := loadWith(t, "obstacle = 'my.file'\nbackground = 'my.file'", art)
	testenv.Expect(t, "sizes", [2]int{b.Obstacle.Rect.Dx(), b.Background.Rect.Dy()}, [2]int{4 * 52, 10 * 200})
	for _, picture := range []*image.NRGBA{b.Obstacle, b.Background} {
		for x := range picture.Rect.Dx() {
			if c := picture.NRGBAAt(x, 0); c != red && c != dark {
				t.Fatalf("column %d is %v", x, c)
			}
		}
	}
}

func TestAnObstacleWithRoomAroundItIsHollow(t *testing.T) {
	for name, c := range map[string]struct {
		inset  func(y int) int
		hollow bool
	}{
		"a pipe with a cap": {func(y int) int { return 6 * min(y/30, 1) }, false},
		"a spike":           {func(y int) int { return 49 - y/2 }, true},
		"a lollipop":        {func(y int) int { return 45 * min(y/100, 1) }, true},
	} {
		shape := painted(t, 100, 300, func(x, y int) color.NRGBA {
			if min(x, 99-x) < c.inset(y) {
				return color.NRGBA{}
			}
			return red
		})
		testenv.Expect(t, name, loadWith(t, "obstacle = 'my.file'", shape).Hollow, c.hollow)
	}
}

func TestAVeryTallObstacleKeepsItsTip(t *testing.T) {
	pole := painted(t, 10, 5000, func(_, y int) color.NRGBA { return [...]color.NRGBA{red, blue}[min(y/10, 1)] })
	obstacle := loadWith(t, "obstacle = 'my.file'", pole).Obstacle
	testenv.Expect(t, "size", obstacle.Rect.Size(), image.Pt(10, 100))
	testenv.Expect(t, "the tip", obstacle.NRGBAAt(5, 9), red)
}

func TestABackgroundWithDarkAndLightPartsIsMottled(t *testing.T) {
	for darkRows, mottled := range map[int]bool{0: false, 10: true, 90: true, 100: false} {
		dusk := painted(t, 100, 100, func(_, y int) color.NRGBA {
			if y < darkRows {
				return color.NRGBA{B: 90, A: 255}
			}
			return color.NRGBA{R: 255, G: 200, A: 255}
		})
		testenv.Expect(t, fmt.Sprint(darkRows, " dark rows"), loadWith(t, "background = 'my.file'", dusk).ForThemes().Mottled, mottled)
	}
}

func TestABusyBackgroundIsCalmed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	noise := painted(t, 200, 200, func(int, int) color.NRGBA { return color.NRGBA{G: uint8(random.IntN(256)), A: 255} })
	for x, background := 0, loadWith(t, "background = 'my.file'", noise).Background; x < background.Rect.Dx(); x++ {
		if green := background.NRGBAAt(x, 9).G; green < 50 || green > 205 {
			t.Fatalf("a pixel has %d of green", green)
		}
	}
}
