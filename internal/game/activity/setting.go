package activity

import (
	"strconv"

	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
)

// AddSetting adds a group of a setting's options to a dialog, with the chosen value marked. When the player
// picks one, it is stored and then passed to changed, which may be nil.
func (s *Session) AddSetting(dialog *ui.Control, setting save.Setting, chosen int, changed func(value int)) *ui.Control {
	group := dialog.Add(ui.Group, s.Say.Text(setting.Label()), "")
	for _, option := range setting.Options() {
		group.AddOption(setting.Key()+"-"+option.Word, s.OptionName(option), option.Value == chosen, func() {
			s.Store.Choose(setting, option.Value)
			if changed != nil {
				changed(option.Value)
			}
		})
	}
	return group
}

// OptionName returns what the player calls one of a setting's options, such as "75%".
func (s *Session) OptionName(option save.Option) string {
	return s.Say.Text(option.Label, "value", strconv.Itoa(option.Value))
}
