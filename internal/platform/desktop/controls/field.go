package controls

import (
	"unicode/utf8"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
)

// A screen has one field at most. It takes a short name, or a code that is pasted rather than typed.
// So it has no selection, and its caret stays at the end.

// startField gives a field that has just appeared its first value.
func (c *Controls) startField() {
	if field := c.field(); field != nil && field.ID != c.typedIn {
		c.typedIn, c.typed = field.ID, field.Value
	}
}

// Typing reports whether a field has the focus, so that letters are text and not commands.
func (c *Controls) Typing() bool {
	_, focused := c.find(c.focus)
	return focused != nil && focused.Kind == ui.Field
}

// Type adds characters to the field, if it has the focus.
func (c *Controls) Type(chars []rune) {
	if len(chars) > 0 && c.Typing() {
		c.setTyped(c.typed + string(chars))
	}
}

// askForPaste reads the clipboard for the screen's field. In the menu, it first opens the field for codes.
func (c *Controls) askForPaste() {
	if _, button := c.find("open-paste"); button != nil {
		c.use(button)
	} else if c.field() == nil {
		return
	}
	if c.platform.CanPaste() {
		c.platform.Paste()
	}
}

// Pasted answers [Platform.Paste]. The text replaces what is in the field.
func (c *Controls) Pasted(text string) {
	if field := c.field(); field != nil {
		c.setTyped(text)
		c.setFocus(field.ID)
	}
}

func (c *Controls) erase(all bool) {
	if !c.Typing() {
		return
	}
	_, size := utf8.DecodeLastRuneInString(c.typed)
	if all {
		size = len(c.typed)
	}
	c.setTyped(c.typed[:len(c.typed)-size])
}

func (c *Controls) setTyped(text string) {
	// One byte over the limit is enough for the app to say that it is too large.
	c.typed, c.stale = text[:min(len(text), replay.MaxTextBytes+1)], true
}

func (c *Controls) send(field *ui.Control) { c.game.Activate(field.ID, c.typed) }

// field returns the field on the screen, or nil.
func (c *Controls) field() *item {
	for _, it := range c.targets {
		if it.Kind == ui.Field {
			return it
		}
	}
	return nil
}
