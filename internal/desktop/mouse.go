package desktop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"example.com/flappy/internal/desktop/controls"
)

type mouse struct{ onControl bool }

func (m *mouse) read(to *controls.Controls) {
	at := image.Pt(ebiten.CursorPosition())
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		to.Click(at)
	}
	_, notches := ebiten.Wheel()
	to.Scroll(notches)

	if onControl := to.Point(at, ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)); onControl != m.onControl {
		m.onControl = onControl
		shape := ebiten.CursorShapeDefault
		if onControl {
			shape = ebiten.CursorShapePointer
		}
		ebiten.SetCursorShape(shape)
	}
}
