// Package controls is the desktop's stand-in for a browser's buttons and dialogs. It lays out the
// app's [ui.Screen], paints it into plain images, and decides whether an input is meant for a
// control or for the game. It needs no window, so all of it is tested without one.
//
// A widget library would replace only the painting, about a third of this. To go by their source,
// ebitenui and guigui both keep their widgets from frame to frame and need a window, and choosing
// between a flap and a control would stay here.
//
// Points and rectangles are in device pixels from the window's top left.
package controls

import (
	"image"
	"math"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/ui"
)

// Platform is what the controls ask of the window.
type Platform interface {
	ToggleFullScreen()
	Words() *words.Catalogue
	// Pictures returns the brand's, in the order of [gfx.Picture].
	Pictures() []image.Image
	// CanPaste reports whether there is a clipboard.
	CanPaste() bool
	// Paste reads the clipboard, and later calls [Controls.Pasted].
	Paste()
}

// Controls is the buttons, notices and dialog over one game.
type Controls struct {
	game     *app.App
	platform Platform

	window image.Rectangle
	scale  float64 // device pixels per unit of layout
	screen *ui.Screen
	style  style
	fonts  fonts
	panels []*panel // from back to front

	focus        string // the ID of the control that has the keys; "" leaves them to the game
	focusVisible bool   // it got there without the mouse
	hover        string
	lastClick    *click
	drag         func(image.Point) // while the mouse button is held on a slider or a scroll bar
	held         string            // the ID of that slider
	typed        string            // in the field
	typedIn      string            // the ID of that field
	unfolded     string            // the ID of the [ui.Select] that shows all its options
	position     int               // of the slider
	copyNote     string
	millis       float64 // of the latest frame, after which a press was made
	news         string  // the latest announcement or notice, while it holds

	posters map[string]*image.RGBA
	stale   bool // the pictures need painting again
}

// New returns controls that show nothing until the first [Controls.Update].
func New(game *app.App, platform Platform) *Controls {
	return &Controls{
		game: game, platform: platform, scale: 1, screen: new(ui.Screen), posters: map[string]*image.RGBA{},
	}
}

// Resize reports the window's size and the monitor's scale factor.
func (c *Controls) Resize(size image.Point, deviceScale float64) {
	const growFrom = 900 // a window whose shorter side is longer than this gets larger controls
	scale := max(deviceScale, float64(min(size.X, size.Y))/growFrom)
	if size != c.window.Max || scale != c.scale {
		c.window, c.scale = image.Rectangle{Max: size}, scale
		c.layOut()
	}
}

// Update takes in what a frame says about the controls.
func (c *Controls) Update(frame *app.Output) {
	c.millis = frame.Millis
	if frame.Position != c.position {
		c.position, c.stale = frame.Position, true
	}
	if frame.Screen == nil {
		return
	}
	before := c.screen
	c.screen = frame.Screen
	newDialog := partOf(before, ui.Dialog).Value != partOf(c.screen, ui.Dialog).Value
	if newDialog {
		c.panels, c.focus, c.typedIn, c.unfolded, c.news, c.drag = nil, "", "", "", "", nil
	}
	if notice := lastNotice(c.screen); notice != "" && notice != lastNotice(before) {
		c.news = notice
	}
	if status := partOf(c.screen, ui.Status).Label; status != partOf(before, ui.Status).Label {
		c.news = status
	}
	c.layOut()
	c.startField()
	c.settleFocus()
	c.revealProblem()
}

// revealProblem scrolls to the end of a dialog, if an error is written there.
func (c *Controls) revealProblem() {
	if dialog := c.dialog(); dialog != nil {
		if last := dialog.items[len(dialog.items)-1]; last.Role == ui.Problem {
			c.scrollTo(dialog, dialog.overflow)
		}
	}
}

// SetCopyNote says where else the text of a [ui.Copy] has gone, since it cannot be selected.
func (c *Controls) SetCopyNote(note string) {
	c.copyNote = note
	c.layOut()
}

// Status says in a few words what has the player's attention: the control with the focus, or else the
// game's latest announcement or notice.
func (c *Controls) Status() string {
	_, focused := c.find(c.focus)
	switch dialog := c.dialog(); {
	case focused == nil:
		return c.news
	case dialog != nil:
		return dialog.Label + " - " + focused.Label
	}
	return focused.Label
}

// px converts a length of the layout to device pixels.
func (c *Controls) px(length float64) int { return int(math.Round(length * c.scale)) }

// partOf returns an empty control in place of a part that is not there.
func partOf(screen *ui.Screen, kind ui.Kind) *ui.Control {
	if part := screen.Part(kind); part != nil {
		return part
	}
	return new(ui.Control)
}

func lastNotice(screen *ui.Screen) string {
	if lines := partOf(screen, ui.Notices).Children; len(lines) > 0 {
		return lines[len(lines)-1].Label
	}
	return ""
}
