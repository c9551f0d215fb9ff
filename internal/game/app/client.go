package app

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
)

// Client is the player's side of a server. The platform hands one to the app, which imports none, so that
// a game with no server is built without them.
type Client interface {
	activity.Board
	// Follow is called before each frame, and reports whether it changed anything.
	Follow(millis float64) (changed bool)
	// Menu is asked once, as the game opens.
	Menu() MenuChanges

	// Press gets the game's button before the activity does.
	Press() (taken bool)
	// Touch hears of any other sign that somebody is there.
	Touch()
	// Busy reports whether somebody has a turn, which no exhibit may interrupt.
	Busy() bool
}

// MenuChanges is what a client adds to the menu, or replaces in it. The zero value changes nothing.
type MenuChanges struct {
	Tabs    []Tab                    // after the game's own
	Account *save.LeaderboardAccount // moves to another device with the records

	OnlySettings []save.Setting // if not nil, these and the language are the whole menu
	Locked       func() bool    // if not nil, whether the menu stays shut for now
	NoLinks      bool           // links and codes do not open, even from the address
}

// Connect makes a client as the game opens.
type Connect func(Hooks) Client

// Hooks is what a client has of the app.
type Hooks struct {
	Session *activity.Session
	// Changed has the screen described again, for a change that no event of the app has caused.
	Changed func()
	// RestoreLanguage goes back to the language in which the game opened.
	RestoreLanguage func()
}

func (a *App) connect(connect Connect) {
	s, first := a.session, a.session.Say
	a.client = connect(Hooks{Session: s, Changed: func() { a.event() }, RestoreLanguage: func() { a.menu.restoreLanguage(first) }})
	s.Board, a.menu.changes = a.client, a.client.Menu()
	a.menu.mover.Account = a.menu.changes.Account
}

// NoInput is embedded by a [Client] that leaves all input to the game.
type NoInput struct{}

// Press implements [Client].
func (NoInput) Press() (taken bool) { return false }

// Busy implements [Client].
func (NoInput) Busy() bool { return false }

// Touch implements [Client].
func (NoInput) Touch() {}

// offline is the client of a game with no server.
type offline struct{ NoInput }

func (offline) Enter(*activity.Result)                  {}
func (offline) AddStatus(*ui.Control, *activity.Result) {}
func (offline) Follow(float64) (changed bool)           { return false }
func (offline) Menu() MenuChanges                       { return MenuChanges{} }
