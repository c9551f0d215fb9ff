package app

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/friends"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/together"
	"example.com/flappy/internal/look/gfx"
)

// event returns the session for an event to change. It counts the event, so that the screen is described again.
func (a *App) event() *activity.Session {
	a.screen.events++
	return a.session
}

// Press is the game's one button going down, at a time on the clock of [App.Frame]. Platforms do not
// report a held key's repeats. Like a frame, a press changes the screen only through the activity's
// status, so that a flap allocates nothing.
func (a *App) Press(input Input, millis float64) {
	s := a.session
	match, isMatch := s.Current().(*together.Match)
	switch {
	case a.client.Press():
		a.event().Device = input.Device
	case s.Dialog != nil:
		s.Device = input.Device
	case isMatch:
		match.PressWith(input, a.cardUnder(input), millis)
	default:
		s.Device = input.Device
		s.Current().Press(millis)
	}
}

// cardUnder returns the seat whose card a touch or a click would be on while players join.
func (a *App) cardUnder(input Input) int {
	d := &a.display
	if input.Device == Touch || input.Device == Mouse {
		point := gfx.Rect{X: int32(input.X * float64(d.width)), Y: int32(input.Y * float64(d.height)), W: 1, H: 1}
		for seat := range d.layout.Seats {
			if !d.layout.Seats[seat].Intersect(point).Empty() {
				return seat
			}
		}
	}
	return together.NoCard
}

// Present reports input that is no other event, such as typing.
func (a *App) Present() { a.client.Touch() }

// TakesKey reports whether a key is a player's own in a match, or would become one. A platform then reports
// it as a press, whatever else it means. A key that no player can have has the number [NoKey], and no sign.
func (a *App) TakesKey(number int) bool {
	match, isMatch := a.session.Current().(*together.Match)
	return isMatch && a.session.Dialog == nil && match.TakesKey(number)
}

// Unplugged reports that a gamepad has gone.
func (a *App) Unplugged(gamepad int) {
	if match, isMatch := a.event().Current().(*together.Match); isMatch {
		match.Unplugged(gamepad)
	} else {
		a.Pause()
	}
}

// TogglePause is the pause key.
func (a *App) TogglePause() {
	if s := a.event(); s.Dialog == nil {
		s.Current().Handle(activity.TogglePause)
	}
}

// ToggleMute is the mute key.
func (a *App) ToggleMute() { a.SetMuted(a.session.Store.Settings.Is(save.Sound)) }

// SetMuted turns the sound off or on.
func (a *App) SetMuted(muted bool) {
	value := save.On
	if muted {
		value = save.Off
	}
	a.event().Store.Choose(save.Sound, value)
}

// ToggleMenu opens the menu, or closes any dialog.
func (a *App) ToggleMenu() {
	if s := a.event(); s.Dialog == nil {
		a.menu.open()
	} else {
		s.CloseDialog()
	}
}

// Activate uses the control with an ID. The value is a field's text or a slider's position. A
// control that has gone from the screen does nothing.
func (a *App) Activate(id, value string) {
	if control := a.currentScreen().Root.Find(id); control != nil {
		a.event()
		a.Present()
		control.Activate(value)
	}
}

// Hold reports that a slider's thumb is held, or let go.
func (a *App) Hold(id string, down bool) {
	if control := a.currentScreen().Root.Find(id); control != nil {
		a.event()
		control.Hold(down)
	}
}

// Open invites the player to race or watch the runs in a code or a link, or to take in its records. If it has
// neither, a notice says why.
func (a *App) Open(link string) {
	if !a.menu.changes.NoLinks {
		a.event()
		a.menu.openLink(link)
	}
}

// Exhibit shows what the page around the game has chosen, unless somebody has a turn. That page hears of a
// turn a frame late, so it cannot be the one to decide.
func (a *App) Exhibit(exhibit activity.Activity) {
	if !a.client.Busy() {
		a.event().Begin(func() activity.Activity { return exhibit })
	}
}

// Shared answers a request to share. The link is empty if the game has no address that a friend could open.
func (a *App) Shared(outcome friends.ShareOutcome, code, link string) {
	a.event()
	a.links.Shared(outcome, code, link)
}

// Pause reports that the player cannot fly: the game has lost the keys, say, or the screen has turned.
func (a *App) Pause() { a.event().Current().Handle(activity.Pause) }

// Focus reports whether keys reach the game, which in a frame on another page they may not.
func (a *App) Focus(has bool) {
	switch s := a.event(); {
	case has && s.Device == activity.Unfocused:
		s.Device = Keyboard
	case !has && s.Device == Keyboard:
		s.Device = activity.Unfocused
	}
}

// Hide reports that the game is out of sight, and so may be closed with no further warning.
func (a *App) Hide() { a.event().Current().Handle(activity.Hide) }

// Abandon reports that the game closes. A run in progress counts with the score that it falls to.
func (a *App) Abandon() { a.event().Current().Handle(activity.Close) }

// StorageChanged reports that another tab may have set a record.
func (a *App) StorageChanged() { a.event().Store.Reload() }

// SetSystemPreferences reports what the system's accessibility settings ask for.
func (a *App) SetSystemPreferences(reducedMotion, highContrast bool) {
	s := a.event()
	s.SystemReducedMotion, s.SystemHighContrast = reducedMotion, highContrast
}
