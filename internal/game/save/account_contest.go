package save

// ContestAccount is what a player's device keeps for one contest.
type ContestAccount struct {
	PlayerAccount
	Round string // the round that is being flown, in a form that the contest's client defines
}

// ContestAccount opens the account with the contest at an address, which includes its path.
func (s *Store) ContestAccount(address string) *ContestAccount {
	a := &ContestAccount{}
	a.open(s, "contest@"+address, a)
	a.migrate()
	return a
}

func (a *ContestAccount) read(doc *document) {
	a.PlayerAccount.read(doc)
	a.Round = doc.get("round")
}

func (a *ContestAccount) write(doc *document) {
	a.PlayerAccount.write(doc)
	doc.set("round", a.Round)
}
