package leaderboard

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/identity"
)

// The limits, in characters, of the host's question and of a player's answer, which is their contact.
const maxQuestion, maxContact = 100, 200

var (
	errQuestion = server.Refuse(http.StatusUnprocessableEntity, "bad_question")
	errContact  = server.Refuse(http.StatusUnprocessableEntity, "bad_contact")
)

// oneLine tidies a typed text, and reports whether it is within a limit.
func oneLine(typed string, limit int) (text string, fits bool) {
	text = strings.Join(strings.FieldsFunc(typed, func(char rune) bool {
		return unicode.IsSpace(char) || unicode.In(char, unicode.Cc, unicode.Bidi_Control)
	}), " ")
	return text, utf8.RuneCountInString(text) <= limit
}

// givenContact is a player's answer, on its way to being stored.
type givenContact struct {
	player     string
	from       identity.Device
	text       string
	addedLater bool
}

var upsertContacts = overSets(`INSERT INTO contacts SELECT TEXT(0), TEXT(1), BLOB(2), NUMBER(3) FROM SET($1) WHERE true
	ON CONFLICT (player) DO UPDATE SET answer = excluded.answer WHERE contacts.device = excluded.device`)

// contactSteps returns the statements that store some contacts. A player's first contact is kept, and only the
// device that sent it can change it. So a stranger who types a visitor's name at a kiosk cannot redirect their
// prize. If the first contact comes from anyone but the name's owner, it may be a stranger's, and is marked for
// the host.
func contactSteps(contacts []givenContact) (steps []database.Step) {
	var rows set
	for _, c := range contacts {
		if c.text == "" {
			continue
		}
		if c.from == identity.NoDevice {
			c.from = Visitor(rand.Text()) // a sender with no key cannot be recognised, so nobody may change this answer
		}
		addedLater := 0
		if c.addedLater {
			addedLater = 1
		}
		// One statement cannot write the same row twice, so if a sender has answered twice, only the later answer
		// is kept.
		rows = slices.DeleteFunc(rows, func(row []any) bool { return row[0] == c.player && row[2] == blob(c.from) })
		rows.add(c.player, c.text, blob(c.from), addedLater)
	}
	for len(rows) > 0 {
		var first, rivals set
		for _, row := range rows {
			if slices.ContainsFunc(first, func(other []any) bool { return other[0] == row[0] }) {
				rivals = append(rivals, row)
			} else {
				first = append(first, row)
			}
		}
		steps, rows = append(steps, first.step(upsertContacts, nil)), rivals
	}
	return steps
}

// contactOf returns SQL for one column of the contact of a root in the table players. If the root has no contact,
// that of a player who is joined to them is used.
func contactOf(column string) string {
	return `(SELECT ` + column + ` FROM players AS member CROSS JOIN contacts WHERE member.root = players.id AND contacts.player = member.id
		ORDER BY member.id <> member.root, member.id LIMIT 1)`
}

func (s *Store) hasContact(ctx context.Context, p Player) (has bool, err error) {
	err = readRow(ctx, s, `SELECT true FROM contacts WHERE player IN (`+membersOfFirst+`)`, []any{p.root}, &has)
	return has, err
}

// EraseContacts takes one player's contact, or with "" everyone's, out of the database's files.
func (s *Store) EraseContacts(ctx context.Context, player string) (erased int64, err error) {
	err = s.Erase(ctx, "contacts", func(tx *sql.Tx) error {
		erased, err = database.Tx{Tx: tx}.Count(ctx, `DELETE FROM contacts WHERE player IN (`+membersOfFirst+`) OR $1 = ''`, player)
		return err
	})
	return erased, err
}
