package store

const settingsName = "settings"

// Setting is a choice among a few options. Its value is an index into [Setting.Options], and 0 is
// the default.
type Setting int

// The settings.
const (
	Game Setting = iota // its value is a sim.Game
	Sound
	Speed
	Guide
	Motion
	Contrast
	Reaction
	settingCount
)

// The values of Motion and Contrast.
const (
	AsSystem = iota
	Overridden
	Usual
)

// SpeedPercents are the speeds that the values of [Speed] stand for.
var SpeedPercents = [...]int{100, 75, 50}

// The stored words. They are a format, so they can be added to but never changed.
var settingWords = [settingCount]struct {
	key     string
	options []string
}{
	Game:     {"game", []string{"ghost", "bird", "arcade"}},
	Sound:    {"sound", []string{"on", "off"}},
	Speed:    {"speed", []string{"100", "75", "50"}},
	Guide:    {"guide", []string{"off", "on"}},
	Motion:   {"motion", []string{"system", "reduced", "full"}},
	Contrast: {"contrast", []string{"system", "high", "normal"}},
	Reaction: {"reaction", []string{"200", "250", "300", "400"}},
}

// Key returns the word under which the setting is stored.
func (s Setting) Key() string { return settingWords[s].key }

// Options returns the words for the setting's values.
func (s Setting) Options() []string { return settingWords[s].options }

// Settings is what the player has chosen.
type Settings struct {
	Values [settingCount]int
	Name   string // on leaderboards
}

// Muted reports whether sound is off.
func (s *Settings) Muted() bool { return s.Values[Sound] != 0 }

// Guided reports whether the audio guide is on.
func (s *Settings) Guided() bool { return s.Values[Guide] != 0 }

// ReactionSeconds returns how far ahead of time the audio guide sounds.
func (s *Settings) ReactionSeconds() float64 {
	return [...]float64{0.2, 0.25, 0.3, 0.4}[s.Values[Reaction]]
}

// SpeedPercent returns 100 for full speed.
func (s *Settings) SpeedPercent() int { return SpeedPercents[s.Values[Speed]] }

// Wants resolves Motion or Contrast, given whether the system asks for the accessible form.
func (s *Settings) Wants(setting Setting, system bool) bool {
	return s.Values[setting] == Overridden || s.Values[setting] == AsSystem && system
}

func (s *Settings) read(doc *document) {
	for setting := range settingCount {
		s.Values[setting] = doc.choice(setting.Key(), setting.Options())
	}
	s.Name = doc.get("name")
}

// Choose changes a setting.
func (s *Store) Choose(setting Setting, value int) {
	s.Settings.Values[setting] = value
	s.saveSetting(setting.Key(), setting.Options()[value])
}

// SetName changes the player's name, which has no line break.
func (s *Store) SetName(name string) {
	s.Settings.Name = name
	s.saveSetting("name", name)
}

// saveSetting writes one field only, so that what another tab chose for the others stands.
func (s *Store) saveSetting(key, value string) {
	doc := s.load(settingsName)
	var stored Settings
	stored.read(doc)
	for setting := range settingCount {
		doc.set(setting.Key(), setting.Options()[stored.Values[setting]]) // mends any junk
	}
	doc.set(key, value)
	s.save(doc)
}
