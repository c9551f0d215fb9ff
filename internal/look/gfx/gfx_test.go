package gfx_test

import (
	"testing"

	"pgregory.net/rapid"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/platform/raster"
	"example.com/flappy/tools/testenv"
)

func TestMain(m *testing.M) {
	testenv.SeedProperties()
	m.Run()
}

func TestClippingACopyCropsItsSource(t *testing.T) {
	var list gfx.List
	list.Reset(100, 100)
	list.Clip(gfx.Rect{X: 10, Y: -50, W: 500, H: 60})
	sprite := gfx.Sprite{Source: gfx.Rect{X: 30, Y: 40, W: 20, H: 20}, OriginX: 5, OriginY: 5}
	list.Draw(&sprite, 8, 2)
	list.Draw(&sprite, 8, 60)
	got := list.Commands()
	if len(got) != 1 || got[0].Bounds != (gfx.Rect{X: 10, W: 13, H: 10}) || got[0].Source != (gfx.Rect{X: 37, Y: 43, W: 13, H: 10}) {
		t.Errorf("commands = %+v", got)
	}
}

func TestAJoinStartsAtItsFirstVisibleCommandAndNests(t *testing.T) {
	var list gfx.List
	list.Reset(100, 100)
	sprite := gfx.Sprite{Source: gfx.Rect{W: 9, H: 9}}
	list.Draw(&sprite, 0, 0)
	list.Join()
	list.Draw(&sprite, -50, 0)
	list.Draw(&sprite, 0, 0)
	list.Join()
	list.Draw(&sprite, 0, 0)
	list.EndJoin()
	list.Draw(&sprite, 0, 0)
	list.EndJoin()
	list.Draw(&sprite, 0, 0)
	var joined [5]int32
	for i, c := range list.Commands() {
		joined[i] = c.Joined
	}
	testenv.Expect(t, "joined", joined, [5]int32{0, 0, 1, 1, 0})
}

func TestBoxesThatShareAnEdgeHaveNoSeam(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale := rapid.Float64Range(0.3, 9).Draw(t, "scale")
		var sheet gfx.Sheet
		_, pen := sheet.Image(gfx.Round(20*scale), 1)
		for x := range 20 {
			pen.Scaled(scale, 1).Box(float64(x), 0, 1, 1, 0xffffff80)
		}
		for i, value := range raster.Bake(&sheet)[0].Pix {
			if value != 0x80 {
				t.Fatalf("pixel %d is %#x", i/4, value)
			}
		}
	})
}
