// Package save stores the player's records, settings, friends' runs and accounts with servers.
//
// Storage may fail, hold junk, or be changed by another tab at any time. So each change reads the stored text
// again, merges into it, and writes it back. If writing fails, the change still holds in memory until the game
// closes.
//
// It assumes the worst of storage: it may fail, hold junk, or be changed by another tab at any time.
// So every change reads, merges and writes, and what is in memory lasts until the game closes.
package save

import "example.com/flappy/sim"

// Storage holds named texts. In a browser they are items of localStorage, and on the desktop they are files.
type Storage interface {
	// Load returns "" if there is no such text or it cannot be read.
	Load(name string) string
	// Save reports whether the text was stored.
	Save(name, text string) bool
	// SetAside keeps a damaged text under another name. It is called just before that text is replaced.
	SetAside(name string)
}

// Store is the player's settings, records, friends and accounts.
type Store struct {
	Settings Settings

	changes int

	storage Storage
	records []*Records
	streaks [sim.Arcade + 1]knownStreak
	player  *Player // who the player is to this page's server, or nil
	failed  bool

	// What could not be stored. While these are set, they are used instead of what storage holds.
	nameUnsaved bool
	unsavedRuns []KeptRun
}

// Open reads the settings. Records are read when they are asked for.
func Open(storage Storage) *Store {
	s := &Store{storage: storage}
	s.Settings.read(s.load(settingsName))
	return s
}

// Failing reports whether the latest attempt to save failed.
func (s *Store) Failing() bool { return s.failed }

func (s *Store) load(name string) *document { return parseDocument(name, s.storage.Load(name)) }

// Changes returns a count that rises whenever this tab saves something, or hears that another tab has.
// Whatever is worked out from the store can be cached until it does.
func (s *Store) Changes() int { return s.changes }

func (s *Store) save(doc *document) {
	s.changes++
	if doc.newer {
		s.failed = true // writing our older form could lose what the newer version stored
		return
	}
	if doc.damaged {
		s.storage.SetAside(doc.name)
	}
	s.failed = !s.storage.Save(doc.name, doc.String())
}
