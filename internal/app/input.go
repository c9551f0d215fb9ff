package app

import (
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/sound"
	"example.com/flappy/internal/store"
)

// maxLatched is more presses than fingers can put in one frame. It keeps a burst that queued up
// behind a stall from flying the player for long.
const maxLatched = 10

// Press is the game's one button going down. Hosts do not report a held key's repeats.
func (a *App) Press(device Device) {
	if device != a.device {
		a.device = device
		a.changed()
	}
	p := &a.play
	switch {
	case a.panels.dialog != nil || a.lockedOut():
	case a.watching():
		a.toggleWatching()
	case p.mode == scene.Idle || p.mode == scene.GameOver:
		a.start()
	case p.mode == scene.Playing && p.latched < maxLatched:
		p.latched++
		a.sound(sound.Flap) // now rather than on the tick: the ear is quicker than the eye
	case p.mode == scene.Paused && p.countdown == 0:
		a.resume()
	}
}

// TogglePause is the pause key.
func (a *App) TogglePause() {
	if a.panels.dialog == nil {
		a.togglePause()
	}
}

// ToggleMute is the mute key.
func (a *App) ToggleMute() { a.choose(store.Sound, 1-a.store.Settings.Values[store.Sound]) }

// ToggleMenu opens the menu, or closes any dialog.
func (a *App) ToggleMenu() {
	if a.panels.dialog == nil {
		a.openMenu()
	} else {
		a.closeDialog()
	}
}

// Activate uses the control with an ID. The value is a field's text or a slider's position. A
// control that has gone from the screen does nothing.
func (a *App) Activate(id, value string) {
	if control := a.currentScreen().Root.Find(id); control != nil {
		control.Activate(value)
		a.changed()
	}
}

// LoseFocus reports that the game is hidden or no longer gets the keys.
func (a *App) LoseFocus() { a.pause() }

// StorageChanged reports that another tab may have set a record.
func (a *App) StorageChanged() { a.readRecords() }
