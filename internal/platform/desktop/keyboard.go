package desktop

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/platform/desktop/controls"
)

var keyCommands = map[ebiten.Key]controls.Command{
	ebiten.KeySpace:       controls.Use,
	ebiten.KeyEnter:       controls.Confirm,
	ebiten.KeyNumpadEnter: controls.Confirm,
	ebiten.KeyEscape:      controls.Escape,
	ebiten.KeyTab:         controls.Next,
	ebiten.KeyArrowUp:     controls.Up,
	ebiten.KeyArrowDown:   controls.Down,
	ebiten.KeyArrowLeft:   controls.Left,
	ebiten.KeyArrowRight:  controls.Right,
	ebiten.KeyF11:         controls.FullScreen,
	ebiten.KeyBackspace:   controls.Erase,
	ebiten.KeyDelete:      controls.EraseAll,
}

// letterCommands give way to a field that has the focus, and to the system's shortcuts.
var letterCommands = map[ebiten.Key]controls.Command{
	ebiten.KeyW: controls.Flap,
	ebiten.KeyP: controls.Pause,
	ebiten.KeyM: controls.Mute,
	ebiten.KeyF: controls.FullScreen,

	ebiten.KeyComma:  controls.StepBack,
	ebiten.KeyPeriod: controls.StepOn,
}

// keyboard passes on what has gone down since the last frame. Ebitengine leaves out a held key's
// repeats, and keeps a press that was over before the frame began.
type keyboard struct {
	chars []rune
	keys  []ebiten.Key
}

func (k *keyboard) read(to *controls.Controls) {
	k.chars = ebiten.AppendInputChars(k.chars[:0])
	to.Type(k.chars)

	k.keys = inpututil.AppendJustPressedKeys(k.keys[:0])
	for _, key := range k.keys {
		input := app.Input{Device: app.Keyboard, Number: int(key), Sign: signOf(key)}
		if input.Sign == 0 && !findsControls(key) && to.IsPlayersKey(app.NoKey) {
			to.Do(controls.Flap, app.Input{Device: app.Keyboard, Number: app.NoKey}) // the match says why it cannot join
		}
		if input.Sign != 0 && to.IsPlayersKey(input.Number) && !inShortcut() && !ebiten.IsKeyPressed(ebiten.KeyAlt) {
			to.Do(controls.Flap, input)
		} else if command, ok := commandOf(asLabelled(key), to.Typing()); ok {
			to.Do(command, input)
		}
	}
}

var signs = map[ebiten.Key]rune{
	ebiten.KeySpace: ' ', ebiten.KeyEnter: '↵', ebiten.KeyNumpadEnter: '↵', ebiten.KeyShiftLeft: '⇧', ebiten.KeyShiftRight: '⇧',
	ebiten.KeyArrowLeft: '←', ebiten.KeyArrowUp: '↑', ebiten.KeyArrowRight: '→', ebiten.KeyArrowDown: '↓',
}

// signOf returns what is printed on a key, or 0 for one that no player can have, such as Ctrl. Pause and
// mute are everybody's.
func signOf(key ebiten.Key) rune {
	if letter := asLabelled(key); letter == ebiten.KeyP || letter == ebiten.KeyM {
		return 0
	}
	if sign, ok := signs[key]; ok {
		return sign
	}
	if label := []rune(ebiten.KeyName(key)); len(label) == 1 {
		return label[0]
	}
	return 0
}

// findsControls reports whether a key is on the way to the buttons, and so no attempt to join a match.
// Ebitengine reports KeyShift beside the left or the right one.
func findsControls(key ebiten.Key) bool {
	return key == ebiten.KeyTab || key == ebiten.KeyEscape || key == ebiten.KeyShift
}

func inShortcut() bool {
	return ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
}

func commandOf(key ebiten.Key, typing bool) (command controls.Command, ok bool) {
	shortcut := inShortcut()
	switch {
	case ebiten.IsKeyPressed(ebiten.KeyAlt):
		return 0, false // such as Alt+Tab, which is the system's
	case shortcut && key == ebiten.KeyV:
		return controls.Paste, true
	case key == ebiten.KeyTab && ebiten.IsKeyPressed(ebiten.KeyShift):
		return controls.Previous, true
	}
	if command, ok = letterCommands[key]; ok {
		return command, !typing && !shortcut
	}
	command, ok = keyCommands[key]
	return command, ok
}

// asLabelled returns the key for the letter that is printed on this one. Ebitengine names keys by
// their places on a US keyboard, and a French M is elsewhere.
func asLabelled(key ebiten.Key) ebiten.Key {
	if _, notLetter := keyCommands[key]; notLetter {
		return key
	}
	if label := ebiten.KeyName(key); len(label) == 1 && 'a' <= label[0] && label[0] <= 'z' {
		return ebiten.KeyA + ebiten.Key(label[0]-'a')
	}
	return key
}
