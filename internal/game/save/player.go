package save

// ReloadName reads the player's name for links again, since another tab may have changed it.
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

// SuggestedName returns a name with which to fill in a name field: the one in the player's links, or else the
// one that they have on this page's server. It must not be sent anywhere until the player submits the field.
func (s *Store) SuggestedName() string {
	if s.Settings.Name == "" && s.player != nil {
		return s.player.Name
	}
	return s.Settings.Name
}

// LooseKey returns a player's key that is not tied to one server, or "". A new [PlayerAccount] starts with it.
//
// Such a key arrives in a link that moves records, when the page that opens it has no leaderboard. The first
// two releases also kept one key for all servers.
func (s *Store) LooseKey() string { return s.load(settingsName).get("key") }

// SetLooseKey stores the key that [Store.LooseKey] returns.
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
