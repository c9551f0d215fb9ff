package save

import (
	"slices"
	"strconv"
	"strings"
)

// ServerKind is what a server is to this device.
type ServerKind string

// The kinds of server.
const (
	Leaderboard ServerKind = "leaderboard"
	Contest     ServerKind = "contest"
	Kiosk       ServerKind = "kiosk"
)

// maxOthers is how many former players a shared browser can hand back to.
const maxOthers = 50

// Player is who somebody is to one server.
type Player struct {
	Key  string // proves that the name is theirs, and so is a secret
	Name string // the last that the server was known to have for them
}

// Account is all that this device keeps for one server. Change it only inside [Account.Change].
type Account struct {
	Player
	Wanted  string // a name that the server has not answered yet
	Refused string // the code with which it refused one, until another is wanted
	Leaving bool   // the player wants their name off the server, which has not answered yet
	Asked   string // the host's question that the player has answered or skipped
	Contact string // their answer, until the server has it

	// Sequence goes with every request that carries a name, so that the server can tell the player's
	// latest choice from an earlier one that was slow. See [Account.Choose].
	Sequence string

	Round string // the contest's round that is being flown, in its client's own form

	Stand string // at a kiosk, the game and the board that the host has chosen; Asked is then the question to ask

	Others []Player // who played on this device before, the latest first
	Outbox []Run    // oldest first

	store   *Store
	name    string
	unsaved bool
}

// Account opens the account with the server at an address, which includes its path.
func (s *Store) Account(kind ServerKind, address string) *Account {
	a := &Account{store: s, name: string(kind) + "@" + address}
	s.account = a
	a.Reload()
	a.inherit(kind)
	return a
}

// Saved reports whether the account will still be there after the game closes.
func (a *Account) Saved() bool { return !a.unsaved }

// Reload takes up what other tabs have changed. Two tabs may send the same run, which counts once.
func (a *Account) Reload() { a.read() }

// Change changes the latest that any tab has stored.
func (a *Account) Change(change func()) {
	doc := a.read()
	change()
	for _, f := range a.texts() {
		doc.set(f.key, *f.value)
	}
	doc.set("leaving", wordIf(a.Leaving, "yes"))
	var others, runs []string
	for _, other := range a.Others {
		others = append(others, other.Key+" "+other.Name)
	}
	for _, run := range a.Outbox {
		runs = append(runs, run.line())
	}
	doc.setList("other-", others)
	doc.setList("run-", runs)
	a.store.save(doc)
	a.unsaved = a.store.failed
}

// Choose is [Account.Change] for a choice that the server is to hear of. It raises the Sequence, which is
// "SERIES.NUMBER". The series is random, since a key may be on two devices, and each counts by itself. The
// number keeps up with the clock, so that it still rises after a visit in which storage was full.
func (a *Account) Choose(random func() uint32, seconds int64, change func()) {
	a.Change(func() {
		series, last, _ := strings.Cut(a.Sequence, ".")
		number, err := strconv.ParseInt(last, 10, 64)
		if err != nil {
			series, number = strconv.FormatUint(uint64(random()), 10), 0
		}
		a.Sequence = series + "." + strconv.FormatInt(max(number+1, seconds), 10)
		change()
	})
}

// EnsureKey returns the player's key, which it makes when first asked.
func (a *Account) EnsureKey(random func() uint32) string {
	if a.Reload(); a.Key == "" {
		a.Change(func() { a.Key = NewKey(random) })
	}
	return a.Key
}

// HandOver makes the device another player's. One who had a name keeps it, and the runs that wait.
func (a *Account) HandOver(next Player) {
	a.Change(func() {
		if a.Name != "" {
			a.Outbox = slices.DeleteFunc(a.Outbox, func(run Run) bool { return run.Held })
			for i, run := range a.Outbox {
				if run.By == (Player{}) {
					a.Outbox[i].By = a.Player
				}
			}
			a.Others = append([]Player{a.Player}, a.Others[:min(len(a.Others), maxOthers-1)]...)
		}
		a.Others = slices.DeleteFunc(a.Others, func(other Player) bool { return other.Key == next.Key })
		*a = Account{Player: next, Sequence: a.Sequence, Others: a.Others, Outbox: a.Outbox, store: a.store, name: a.name}
	})
}

type textField struct {
	key   string
	value *string
}

func (a *Account) texts() []textField {
	return []textField{
		{"key", &a.Key}, {"name", &a.Name}, {"wanted-name", &a.Wanted}, {"refused", &a.Refused},
		{"asked", &a.Asked}, {"contact", &a.Contact}, {"round", &a.Round}, {"stand", &a.Stand},
		{"sequence", &a.Sequence},
	}
}

func (a *Account) read() *document {
	doc := a.store.load(a.name)
	if a.unsaved {
		return doc // storage may still hold what has been answered, and that would be sent for ever
	}
	for _, f := range a.texts() {
		*f.value = doc.get(f.key)
	}
	a.Leaving, a.Others, a.Outbox = doc.get("leaving") != "", nil, nil
	for _, line := range doc.list("other-") {
		key, name, _ := strings.Cut(line, " ")
		a.Others = append(a.Others, Player{key, name})
	}
	for _, line := range doc.list("run-") {
		a.Outbox = append(a.Outbox, parseRun(doc, line))
	}
	return doc
}
