package save

import "example.com/flappy/sim"

const settingsName = "settings"

// Setting is a choice among a few options, of which the first is the default.
type Setting int

// The settings.
const (
	Game Setting = iota
	Course
	Sound
	Speed
	Guide
	Reaction
	Motion
	Contrast
	Send
	Hitboxes
	settingCount
)

// Option is one value of a setting.
type Option struct {
	Word  string // how it is stored; players' storage has these words, so never change one
	Label string // the key of its name in the catalogue
	Value int    // what the game uses, such as 75 for 75% speed
}

// The values of settings that are a switch. For Motion, On means reduced, and for Contrast it means high.
const (
	Off = iota
	On
	AsSystem
)

var settings = [settingCount]struct {
	key, label string
	options    []Option
}{
	Game: {"game", "setting.game", []Option{
		{"ghost", "game.ghost", int(sim.Ghost)}, {"bird", "game.bird", int(sim.Bird)}, {"arcade", "game.arcade", int(sim.Arcade)},
	}},
	Course: {"course", "setting.course", []Option{{"free", "option.free", Off}, {"daily", "option.daily", On}}},
	Sound:  {"sound", "setting.sound", []Option{{"on", "option.on", On}, {"off", "option.off", Off}}},
	Speed:  {"speed", "setting.speed", []Option{{"100", "option.percent", 100}, {"75", "option.percent", 75}, {"50", "option.percent", 50}}},
	Guide:  {"guide", "setting.guide", []Option{{"off", "option.off", Off}, {"on", "option.on", On}}},
	Reaction: {"reaction", "setting.reaction", []Option{
		{"200", "option.millis", 200}, {"250", "option.millis", 250}, {"300", "option.millis", 300}, {"400", "option.millis", 400},
	}},
	Motion: {"motion", "setting.motion", []Option{
		{"system", "option.system", AsSystem}, {"reduced", "option.reduced", On}, {"full", "option.full", Off},
	}},
	Contrast: {"contrast", "setting.contrast", []Option{
		{"system", "option.system", AsSystem}, {"high", "option.high", On}, {"normal", "option.normal", Off},
	}},
	Send:     {"send", "setting.send", []Option{{"on", "option.on", On}, {"off", "option.off", Off}}},
	Hitboxes: {"hitboxes", "setting.hitboxes", []Option{{"off", "option.off", Off}, {"on", "option.on", On}}},
}

// GeneralSettings returns the settings on the menu's Settings page, in order. Game and Course are on
// its first page instead, and Send is on the leaderboard's.
func GeneralSettings() (general []Setting) {
	for setting := range settingCount {
		if setting != Game && setting != Course && setting != Send {
			general = append(general, setting)
		}
	}
	return general
}

// Key returns the word under which the setting is stored.
func (s Setting) Key() string { return settings[s].key }

// Label returns the catalogue's key for the setting's name.
func (s Setting) Label() string { return settings[s].label }

// Options returns what can be chosen.
func (s Setting) Options() []Option { return settings[s].options }

// Option returns the option with a value, or else the default.
func (s Setting) Option(value int) Option {
	for _, option := range s.Options() {
		if option.Value == value {
			return option
		}
	}
	return s.Options()[0]
}

// Settings is what the player has chosen.
type Settings struct {
	Name     string            // in the player's links; it has no line break
	Values   [settingCount]int // the chosen option's value, for each setting
	Language string            // a tag, or "" if the player has never chosen one
	Nameless bool              // the player chose to share with no name, and is not asked again
}

// Is reports whether a switch is on.
func (s *Settings) Is(setting Setting) bool { return s.Values[setting] == On }

// Wants reports whether the player wants reduced Motion or high Contrast. If they have left that to the
// system, the answer is the system's preference.
func (s *Settings) Wants(setting Setting, system bool) bool {
	return s.Is(setting) || s.Values[setting] == AsSystem && system
}

func (s *Settings) read(doc *document) {
	for setting := range settingCount {
		s.Values[setting] = doc.choice(setting.Key(), setting.Options()).Value
	}
	s.Name, s.Language = doc.get("name"), doc.get("language")
	s.Nameless = doc.get("nameless") != ""
}

// Choose changes a setting.
func (s *Store) Choose(setting Setting, value int) {
	s.Settings.Values[setting] = value
	s.saveSetting(setting.Key(), setting.Option(value).Word)
}

// SetLanguage changes the player's language.
func (s *Store) SetLanguage(code string) {
	s.Settings.Language = code
	s.saveSetting("language", code)
}

// StayNameless notes that the player chose to share with no name.
func (s *Store) StayNameless() {
	s.Settings.Nameless = true
	s.saveSetting("nameless", "yes")
}

// saveSetting writes only one field, so that it does not undo what another tab chose for the others.
func (s *Store) saveSetting(key, value string) {
	doc := s.loadSettings()
	doc.set(key, value)
	s.save(doc)
}

// loadSettings reads the stored settings, and replaces any junk value with its default.
func (s *Store) loadSettings() *document {
	doc := s.load(settingsName)
	for setting := range settingCount {
		doc.set(setting.Key(), doc.choice(setting.Key(), setting.Options()).Word)
	}
	return doc
}
