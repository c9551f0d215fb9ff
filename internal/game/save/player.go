package save

// ReloadName takes up the name in links, which another tab may have changed.
func (s *Store) ReloadName() {
	if !s.nameUnsaved {
		s.Settings.Name = s.load(settingsName).get("name")
	}
}

// SetName changes the name in the player's links. No server is told of it.
func (s *Store) SetName(name string) {
	s.Settings.Name = name
	s.saveSetting("name", name)
	s.nameUnsaved = s.failed
}

// SuggestedName returns a name that the player has given before, in links or else to this page's server.
// It may fill a field for a new audience, and goes there only if the player sends that field.
func (s *Store) SuggestedName() string {
	if s.Settings.Name == "" && s.player != nil {
		return s.player.Name
	}
	return s.Settings.Name
}

// LooseKey returns a key that belongs to no server yet, or "". Releases kept one key for all servers,
// and a link that moves records carries one in the same way. A new [PlayerAccount] starts with it.
func (s *Store) LooseKey() string { return s.load(settingsName).get("key") }

// SetLooseKey stores it.
func (s *Store) SetLooseKey(key string) { s.saveSetting("key", key) }

// NewKey returns 128 random bits in hex.
func NewKey(random func() uint32) string {
	var key []byte
	for range 4 {
		for bits, digit := random(), 0; digit < 8; bits, digit = bits>>4, digit+1 {
			key = append(key, "0123456789abcdef"[bits&15])
		}
	}
	return string(key)
}
