package desktop

import (
	"context"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/flappy/internal/look/gfx"
)

// settleTime is how long a new size must last before the images are baked for it. Until then the old
// picture is stretched, which keeps dragging the window's edge smooth.
const settleTime = 100 * time.Millisecond

// longStall is a freeze from which no player could pick up a flight again.
const longStall = 250 * time.Millisecond

// window is the [ebiten.Game]. For each frame Ebitengine polls the input, then calls LayoutF, Update
// and Draw.
type window struct {
	*platform
	done   <-chan struct{}
	opened time.Time

	keyboard keyboard
	mouse    mouse
	gamepads gamepads

	size        image.Point // in device pixels
	wanted      image.Point
	wantedSince time.Time
	focused     bool
	title       string

	sprites   sprites
	bakedSize image.Point
	overlay   overlay
	list      *gfx.List
	still     bool // the last frame said that nothing would change
	stale     bool // the screen is behind
}

func newWindow(ctx context.Context, p *platform) *window {
	return &window{platform: p, done: ctx.Done(), opened: time.Now()}
}

// Layout is never called, because there is a LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for a screen with as many pixels as the window has on the monitor.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	size := image.Pt(max(1, int(math.Round(width*scale))), max(1, int(math.Round(height*scale))))
	if size != w.wanted {
		w.wanted, w.wantedSince = size, time.Now()
	}
	if w.size == (image.Point{}) || time.Since(w.wantedSince) >= settleTime {
		w.size = size
		w.game.Resize(size.X, size.Y)
		w.controls.Resize(size, scale)
	}
	return float64(w.size.X), float64(w.size.Y)
}

// Update reads the input and then asks for the frame, so a press shows in the frame that follows it.
func (w *window) Update() error {
	select {
	case <-w.done:
		return ebiten.Termination
	case answer := <-w.later:
		answer()
	default:
	}
	w.readInput()

	frame := w.game.Frame(time.Since(w.opened).Seconds() * 1000)
	if frame.Sheet != nil {
		w.bake(frame.Sheet)
	}
	w.sprites.keepUp(frame.List)
	w.controls.Update(frame)
	layers, repainted := w.controls.Paint()
	if repainted {
		w.overlay.load(layers)
		w.showStatus()
	}
	w.stale = w.stale || repainted || frame.Sheet != nil || !frame.Still || !w.still
	w.list, w.still = frame.List, frame.Still
	return nil
}

// Draw leaves the screen alone while nothing changes, and Ebitengine then lets the GPU rest.
func (w *window) Draw(screen *ebiten.Image) {
	if w.stale {
		w.sprites.play(screen, w.list.Commands())
		w.overlay.draw(screen)
		w.stale = false
	}
}

// bake pauses a run if a new size has frozen the game, as going full screen on a large monitor can.
func (w *window) bake(sheet *gfx.Sheet) {
	resized, began := w.sprites.sheet != nil && w.size != w.bakedSize, time.Now()
	w.sprites.bake(sheet, w.Pictures())
	if resized && time.Since(began) > longStall {
		w.game.Pause()
	}
	w.bakedSize = w.size
}

func (w *window) readInput() {
	focused := ebiten.IsFocused()
	if focused && !w.focused {
		w.game.StorageChanged() // another window may have set a record meanwhile
	}
	w.keyboard.read(w.controls)
	w.mouse.read(w.controls)
	w.gamepads.refresh(w.game)
	if w.focused && !focused {
		w.game.Pause()
	}
	if w.focused = focused; focused { // a gamepad reports to every window
		w.gamepads.read(w.controls)
	}
}

// showStatus uses the title, which is all of this window that a screen reader can see.
func (w *window) showStatus() {
	title := w.brand.Title
	if status := w.controls.Status(); status != "" {
		title += " - " + status
	}
	if title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
}
