package activity

import "example.com/flappy/internal/game/ui"

// Panels is what lies over an activity. It is compared with ==, to see whether it has changed.
type Panels struct {
	Dialog  *Dialog // nil if none is open
	Problem string  // what went wrong in the dialog

	// Notices are hidden in flight. They are cleared when a run or an activity begins, so that none goes stale.
	Advice string // about parameters in the address that cannot be used, one to a line
	Notice string // the latest notice of any other kind

	Announcement string // for screen readers
}

// Dialog is a modal panel.
type Dialog struct {
	Name     string // identifies the dialog, for [Panels.Showing] and for the platform
	Role     ui.Role
	Describe func(dialog *ui.Control) // sets its Label and adds its contents, after any change
}

// Showing reports whether the dialog with a name is open.
func (p *Panels) Showing(name string) bool { return p.Dialog != nil && p.Dialog.Name == name }

// CloseDialog closes the dialog, if one is open.
func (p *Panels) CloseDialog() { p.Dialog, p.Problem = nil, "" }

// DismissNotices takes the notices away.
func (p *Panels) DismissNotices() { p.Advice, p.Notice = "", "" }
