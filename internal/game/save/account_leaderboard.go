package save

import (
	"slices"
	"strconv"
	"strings"
)

// maxOthers is how many earlier players a shared browser remembers, so that they can return to it.
const maxOthers = 50

// LeaderboardAccount is what a player's own device keeps for one leaderboard.
type LeaderboardAccount struct {
	PlayerAccount
	Choices

	// Sequence goes with every request that carries a name, so that the server can tell the player's
	// latest choice from an earlier one that arrives late. See [LeaderboardAccount.Choose].
	Sequence string

	Others []Player // the earlier players on this device, the latest first
}

// Choices is what a player has decided about their name and contact, and how far the server has heard of it.
type Choices struct {
	Wanted  string // a name that they have asked for, until the server answers
	Refused string // the code of the server's refusal of the last name, until they ask for another
	Leaving bool   // they have asked to be taken off the boards, and the server has not answered yet
	Asked   string // the host's question, once they have answered or skipped it
	Contact string // their answer to it, until the server has it
}

// LeaderboardAccount opens the account with the leaderboard at an address, which includes its path.
func (s *Store) LeaderboardAccount(address string) *LeaderboardAccount {
	a := &LeaderboardAccount{}
	a.open(s, "leaderboard@"+address, a)
	a.migrate()
	return a
}

// Choose is [Account.Change] for a choice that will be sent to the server. It also raises the Sequence,
// which has the form "SERIES.NUMBER". The series is random, because two devices may hold the same key
// and each counts by itself. The number is never less than the time in seconds, so that it still rises
// after a visit in which nothing could be stored.
func (a *LeaderboardAccount) Choose(random func() uint32, seconds int64, change func()) {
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

// HandOver gives the device to the next player. If the present player has a name, they are added to Others.
// The runs that they asked to send will still be sent under their name, and their held runs are dropped.
func (a *LeaderboardAccount) HandOver(next Player) {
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
		a.Player, a.Choices = next, Choices{}
	})
}

func (a *LeaderboardAccount) read(doc *document) {
	a.PlayerAccount.read(doc)
	a.Choices = Choices{
		Wanted: doc.get("wanted-name"), Refused: doc.get("refused"), Leaving: doc.get("leaving") != "",
		Asked: doc.get("asked"), Contact: doc.get("contact"),
	}
	a.Sequence, a.Others = doc.get("sequence"), nil
	for _, line := range doc.list("other-") {
		key, name, _ := strings.Cut(line, " ")
		a.Others = append(a.Others, Player{key, name})
	}
}

func (a *LeaderboardAccount) write(doc *document) {
	a.PlayerAccount.write(doc)
	doc.set("wanted-name", a.Wanted)
	doc.set("refused", a.Refused)
	doc.set("asked", a.Asked)
	doc.set("contact", a.Contact)
	doc.set("sequence", a.Sequence)
	doc.set("leaving", wordIf(a.Leaving, "yes"))
	var others []string
	for _, other := range a.Others {
		others = append(others, other.Key+" "+other.Name)
	}
	doc.setList("other-", others)
}
