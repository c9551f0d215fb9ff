package desktop

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"example.com/flappy/internal/platform/desktop/controls"
)

// wheelStep returns how many device-independent pixels one unit of the wheel scrolls. The unit is a
// notch, except on macOS, where it is a line, or ten pixels of a trackpad.
func wheelStep(system string) float64 {
	if system == "darwin" {
		return 10
	}
	return 64
}

type mouse struct{ onControl bool }

func (m *mouse) read(to *controls.Controls) {
	at := image.Pt(ebiten.CursorPosition())
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		to.Click(at)
	}
	_, turned := ebiten.Wheel()
	to.Scroll(turned * wheelStep(runtime.GOOS))

	if onControl := to.Point(at, ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)); onControl != m.onControl {
		m.onControl = onControl
		shape := ebiten.CursorShapeDefault
		if onControl {
			shape = ebiten.CursorShapePointer
		}
		ebiten.SetCursorShape(shape)
	}
}
