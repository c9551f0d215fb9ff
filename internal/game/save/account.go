package save

// Player is a person's identity on one server.
type Player struct {
	Key  string // proves to the server that the name is theirs, and so is a secret
	Name string // the name that the server last reported for them
}

// Account is the part that [LeaderboardAccount], [ContestAccount] and [KioskAccount] have in common. It holds
// the outbox, which is the runs that one server has not answered yet.
//
// All tabs share the stored account, so change its fields only inside [Account.Change].
type Account struct {
	Outbox []Run // oldest first

	store   *Store
	name    string    // the name of the stored text
	own     ownFields // the type that embeds this one
	unsaved bool      // the latest change could not be stored
}

// ownFields reads and writes what one kind of account stores beside its outbox.
type ownFields interface {
	read(doc *document)
	write(doc *document)
}

func (a *Account) open(s *Store, name string, own ownFields) {
	a.store, a.name, a.own = s, name, own
	a.Reload()
}

// Saved reports whether the account will still be there after the game closes.
func (a *Account) Saved() bool { return !a.unsaved }

// Reload reads what other tabs have changed. Two tabs may then send the same run, which the server counts once.
func (a *Account) Reload() { a.load() }

// Change reloads the account, calls change, and stores the result.
func (a *Account) Change(change func()) {
	doc := a.load()
	change()
	a.own.write(doc)
	writeOutbox(doc, a.Outbox)
	a.store.save(doc)
	a.unsaved = a.store.failed
}

// load fills the fields from storage, unless the latest change could not be stored. In that case storage
// may still hold runs that the server has answered, and reading them back would send them for ever.
func (a *Account) load() *document {
	doc := a.store.load(a.name)
	if !a.unsaved {
		a.own.read(doc)
		a.Outbox = readOutbox(doc)
	}
	return doc
}

// PlayerAccount is an [Account] that belongs to one player, as it does everywhere but at a kiosk.
type PlayerAccount struct {
	Account
	Player
}

func (a *PlayerAccount) open(s *Store, name string, own ownFields) {
	a.Account.open(s, name, own)
	s.player = &a.Player
	if key := s.LooseKey(); a.Key == "" && key != "" {
		a.Change(func() { a.Key = key })
	}
}

// EnsureKey returns the player's key, and makes one first if they have none.
func (a *PlayerAccount) EnsureKey(random func() uint32) string {
	if a.Reload(); a.Key == "" {
		a.Change(func() { a.Key = NewKey(random) })
	}
	return a.Key
}

func (a *PlayerAccount) read(doc *document) { a.Player = Player{doc.get("key"), doc.get("name")} }

func (a *PlayerAccount) write(doc *document) {
	doc.set("key", a.Key)
	doc.set("name", a.Name)
}
