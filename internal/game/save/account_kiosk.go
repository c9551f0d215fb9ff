package save

// KioskAccount is what a kiosk keeps for its leaderboard. It has no player of its own: each run in the
// outbox names the visitor who flew it. The host's choices are stored so that they survive a reload
// while the server cannot be reached.
type KioskAccount struct {
	Account
	Question string // what the host asks each visitor, such as for an email address, or ""
	Stand    string // the game and the board that the host has chosen, with a space between them
}

// KioskAccount opens a kiosk's account with the leaderboard at an address, which includes its path.
func (s *Store) KioskAccount(address string) *KioskAccount {
	a := &KioskAccount{}
	a.open(s, "kiosk@"+address, a)
	return a
}

func (a *KioskAccount) read(doc *document) { a.Question, a.Stand = doc.get("asked"), doc.get("stand") }

func (a *KioskAccount) write(doc *document) {
	doc.set("asked", a.Question)
	doc.set("stand", a.Stand)
}
