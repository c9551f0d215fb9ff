// Package save keeps what a player has earned and chosen.
//
// It assumes the worst of storage: it may fail, hold junk, or be changed by another tab at any time.
// So every change reads, merges and writes, and what is in memory lasts until the game closes.
package save

import "example.com/flappy/sim"

// Storage holds named texts. The browser has localStorage behind it, and the desktop has files.
type Storage interface {
	// Load returns "" if there is no such text or it cannot be read.
	Load(name string) string
	// Save reports whether the text was stored.
	Save(name, text string) bool
	// SetAside keeps a damaged text under another name, before it is replaced.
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

	nameUnsaved bool
	unsavedRuns []KeptRun
}

// Open reads the settings. Records are read when they are asked for.
func Open(storage Storage) *Store {
	s := &Store{storage: storage}
	s.Settings.read(s.load(settingsName))
	return s
}

// Failing reports whether the last attempt to save came to nothing.
func (s *Store) Failing() bool { return s.failed }

func (s *Store) load(name string) *document { return parseDocument(name, s.storage.Load(name)) }

// Changes grows whenever anything is saved, or another tab may have saved something.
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
