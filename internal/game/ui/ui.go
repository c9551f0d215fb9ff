// Package ui describes buttons and menus as data. The app says what there is and what it does; each
// platform builds its own native controls from that.
package ui

import (
	"strconv"
	"strings"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// Kind is what a [Control] is. Platforms show its Label and use its other fields as noted.
type Kind string

// The parts of a screen. They are the children of its root, each at most once.
const (
	Toolbar   Kind = "toolbar"   // icons from the top right corner leftwards, and any button in the left one
	Actions   Kind = "actions"   // buttons and lines from scene.Layout's ActionsTop; a phone has the buttons at the top
	Transport Kind = "transport" // the controls of a replay, along the bottom
	Standings Kind = "standings" // Label and any rows, below the toolbar and away from the flyers; it takes no presses
	Notices   Kind = "notices"   // messages along the top; they must not take presses from the game
	Dialog    Kind = "dialog"    // modal; Label is its title, Value its name; Escape activates CloseID
	Status    Kind = "status"    // not shown: Label is spoken to assistive technology when it changes
)

// The things in a part.
const (
	Button   Kind = "button"   // may be Main
	Icon     Kind = "icon"     // a button shown as the symbol in Value: pause, play, sound, muted, menu, close, back or on
	Option   Kind = "option"   // one of a group of choices; may be Chosen; Value may name a game to picture, and a child is a note on it
	Select   Kind = "select"   // shows only the Chosen of its children, which are options, until it is used
	Field    Kind = "field"    // a line to type or paste, at first Value; its child is the button that sends it
	Slider   Kind = "slider"   // from 0 to SliderMax; its position comes with every frame
	Copy     Kind = "copy"     // Value is a long text to copy by hand
	Group    Kind = "group"    // children side by side, under Label if there is one
	Tabs     Kind = "tabs"     // a group of options that chooses what follows; Label is not shown
	Heading  Kind = "heading"  // starts a section
	Text     Kind = "text"     // a paragraph; may be a Problem or an Aside
	Figure   Kind = "figure"   // a number in Value, with Label as its name
	Row      Kind = "row"      // a line of a ranking: Label, then Value, then children; may be the player's Own
	Postcard Kind = "postcard" // a picture of the place that Value names as in "ghost/2", or a blank if it is empty
	Chart    Kind = "chart"    // bars, one for the number in each child's Value; Label describes it
)

// Role is what a [Control] means, beyond its kind. Most have none.
type Role string

// The roles.
const (
	Main    Role = "main"    // the button that most players want, which gets the focus first; or the text that matters most
	Chosen  Role = "chosen"  // the option that is in force
	Problem Role = "problem" // a text that says what went wrong
	Aside   Role = "aside"   // a text that a platform may leave out where it has no room
	Own     Role = "own"     // the player's own row of a ranking
	Naming  Role = "naming"  // a field for a player's name, whose length is checked as it is typed
	Awaited Role = "awaited" // a dialog whose contents arrive after it opens, and are then spoken
	Central Role = "central" // actions that stay below the prompt on a phone too, since players' thumbs have the corners
	Guarded Role = "guarded" // a dialog that holds something to lose, so a tap outside does not close it
)

// CloseID is the button that closes a dialog.
const CloseID = "close"

// MaxNameCharacters is the limit of a [Naming] field.
const MaxNameCharacters = names.MaxCharacters

// SliderMax is the far end of a [Slider].
const SliderMax = 1000

// Control is a node of a screen. All of its texts are plain text, and may come from strangers.
type Control struct {
	Kind     Kind
	ID       string // unique on the screen, for a control that can be activated
	Label    string
	Value    string
	Role     Role
	Children []*Control

	click func()
	enter func(value string)
	hold  func(down bool)
}

// Add appends a child that only shows something.
func (c *Control) Add(kind Kind, label, value string) *Control {
	child := &Control{Kind: kind, Label: label, Value: value}
	c.Children = append(c.Children, child)
	return child
}

// AddPostcard appends a [Postcard] of a place.
func (c *Control) AddPostcard(label string, game sim.Game, place scene.Place) {
	c.Add(Postcard, label, game.String()+"/"+strconv.Itoa(int(place)))
}

// Pictured returns what an [Option] or a [Postcard] shows, if it has a picture.
func (c *Control) Pictured() (game sim.Game, place scene.Place, ok bool) {
	name, number, _ := strings.Cut(c.Value, "/")
	game, ok = sim.GameNamed(name)
	which, _ := strconv.Atoi(number)
	return game, scene.Place(which), ok
}

// AddButton appends a [Button].
func (c *Control) AddButton(id, label string, click func()) *Control {
	child := c.Add(Button, label, "")
	child.ID, child.click = id, click
	return child
}

// AddIcon appends an [Icon].
func (c *Control) AddIcon(id, label, symbol string, click func()) {
	child := c.AddButton(id, label, click)
	child.Kind, child.Value = Icon, symbol
}

// AddOption appends an [Option].
func (c *Control) AddOption(id, label string, chosen bool, click func()) *Control {
	child := c.AddButton(id, label, click)
	child.Kind = Option
	if chosen {
		child.Role = Chosen
	}
	return child
}

// AddInput appends a [Field] or a [Slider].
func (c *Control) AddInput(kind Kind, id, label, value string, enter func(value string)) *Control {
	child := c.Add(kind, label, value)
	child.ID, child.enter = id, enter
	return child
}

// AddNameField appends a [Naming] field with its button.
func (c *Control) AddNameField(id, label, name, button string, enter func(typed string)) {
	field := c.AddInput(Field, id, label, name, enter)
	field.Role = Naming
	field.Add(Button, button, "")
}

// AddSlider appends a [Slider], which also hears when its thumb is held and let go.
func (c *Control) AddSlider(id, label string, slide func(position string), hold func(down bool)) {
	c.AddInput(Slider, id, label, "", slide).hold = hold
}

// Hold tells a slider that its thumb is held, or let go.
func (c *Control) Hold(down bool) {
	if c.hold != nil {
		c.hold(down)
	}
}

// Find returns the control with an ID, or nil.
func (c *Control) Find(id string) *Control {
	if c.ID == id {
		return c
	}
	for _, child := range c.Children {
		if found := child.Find(id); found != nil {
			return found
		}
	}
	return nil
}

// Activate does what the control is for. Only inputs use the value.
func (c *Control) Activate(value string) {
	switch {
	case c.click != nil:
		c.click()
	case c.enter != nil:
		c.enter(value)
	}
}

// Screen is all the controls at one moment, and how to style them.
type Screen struct {
	Root          Control
	Game          string        // its name
	Look          string        // the name of the style of the controls: "sketch" or "pixel"
	Palette       scene.Palette // already the one for high contrast, if that is on
	HighContrast  bool
	ReducedMotion bool
	ActionsTop    int32 // a device row

	InFlight bool // the player is flying or about to, so no control may take the focus
	Guided   bool // the audio guide is on, so its sound must not be silenced
	Linked   bool // what the address's fragment opened is still in use
	// Overruled is the address's keys, in lower case and between spaces, that the player has since chosen
	// against. Left in the address, they would undo that choice at a reload.
	Overruled string
}

// Part returns a part of the screen, or nil if it is not there.
func (s *Screen) Part(kind Kind) *Control { return s.Root.Part(kind) }

// Part returns the first child of a kind, or nil.
func (c *Control) Part(kind Kind) *Control {
	for _, part := range c.Children {
		if part.Kind == kind {
			return part
		}
	}
	return nil
}
