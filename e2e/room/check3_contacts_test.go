package room_test

import (
	"bytes"
	"os"
	"strconv"
	"strings"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/ui"
)

// Check 3, for what a player answers to the host's question: it reaches the host, and nobody else.

const (
	question      = "Your email, if you win"
	contactDomain = "@private.example" // every contact ends so, and nothing else does
)

func (p *phone) giveContact() string {
	contact := "visitor" + strconv.Itoa(len(p.room.contacts)) + contactDomain
	p.room.contacts[contact] = p.owner
	p.note("answers the host's question with %s", contact)
	return contact
}

// checkHasNoContact is for anything that is meant for others than the host.
func (p *phone) checkHasNoContact(what, text string) {
	if p.judge(strings.Contains(text, contactDomain)) {
		p.fail(3, "a contact is in %s", what)
	}
}

// checkContacts looks at every screen and public board, and at whom the host would write to.
func (l *ledger) checkContacts() {
	s, r := l.site, l.site.room
	if len(r.contacts) == 0 {
		return
	}
	for _, p := range r.phones {
		apptest.Walk(&p.screen.Root, func(c *ui.Control) { p.checkHasNoContact("a screen", c.Label+c.Value) })
	}
	if r.judge(bytes.Contains(s.ask(request{method: "GET", path: "api/v1/boards"}).body, []byte(contactDomain))) {
		r.fail(3, nil, "a contact is on the big screen")
	}
	for _, row := range l.roster() {
		giver := r.contacts[row.Contact]
		if giver != nil && r.typed[fold(row.Name)] && !l.model.isShared(row.Name) && r.judge(!giver.agreedTo(audience{aBoard, s.address}, row.Name)) {
			r.fail(3, nil, "to reach %q, the host would write to %s", row.Name, giver.names[0])
		}
	}
	if l.kioskKey != "" && r.judge(s.ask(request{method: "GET", path: "api/v1/host/export", token: l.kioskKey}).ok()) {
		r.fail(3, nil, "the kiosk's key opens the host's export")
	}
}

// checkErased expects a text to be gone from the database's files, and not just from its tables.
func (s *site) checkErased(text string) {
	for _, file := range []string{s.database, s.database + "-wal"} {
		if content, _ := os.ReadFile(file); s.room.judge(bytes.Contains(content, []byte(text))) { // there may be no log
			s.room.fail(3, nil, "%q has been erased, and is still in the database's file", text)
		}
	}
}
