package leaderboard

import (
	"context"
	"database/sql"
	"strings"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
)

const visitorMark = "visitor of a kiosk: "

// Visitor returns a made-up device for one turn at a kiosk. It has a prefix, so it never equals a phone's.
func Visitor(turn string) identity.Device { return visitorMark + identity.DeviceOf(turn) }

func isVisitor(device identity.Device) bool { return strings.HasPrefix(string(device), visitorMark) }

func isPhone(device identity.Device) bool { return device != identity.NoDevice && !isVisitor(device) }

// Player is a row of the table of players. The zero value stands for no row.
type Player struct {
	Name      identity.Name // its key is "" if the name has passed to another player
	Banned    bool
	Withdrawn bool // the player has taken the name off the boards

	id       string
	root     string          // the ID of the player as whom this one ranks
	chosen   string          // the name that the player chose, which the host may have overridden
	device   identity.Device // that owns the name, if any does
	released bool            // by the host, for any device to take
	emptied  bool            // see [isEmptied]
	likeness string
}

func (p Player) hasName() bool { return p.Name.Key() != "" }

const playerColumns = `players.id, players.root, players.name, ` + playersName + `, coalesce(players.name_key, ''), coalesce(players.likeness, ''),
	players.device, ` + isBanned + `, players.withdrawn, players.released, ` + isEmptied

// scanPlayer reads playerColumns, and then any more.
func scanPlayer(row *sql.Rows, more ...any) (p Player, err error) {
	var key, text string
	var device []byte
	err = row.Scan(append([]any{&p.id, &p.root, &p.chosen, &text, &key, &p.likeness, &device, &p.Banned, &p.Withdrawn, &p.released, &p.emptied}, more...)...)
	p.Name, p.device = identity.StoredName(text, key), identity.Device(device)
	return p, err
}

// findPlayer looks up the player who has a value in a column, and returns their root, or the zero Player if there
// is none. The result is marked as banned or withdrawn if either the player or the root is.
func findPlayer(ctx context.Context, from reader, column string, value any) (root Player, err error) {
	var banned, withdrawn bool
	query := `SELECT ` + playerColumns + ` FROM players AS found JOIN players ON players.id IN (found.id, found.root) WHERE found.` + column + ` = $1`
	err = from.Query(ctx, query, []any{value}, func(row *sql.Rows) error {
		p, err := scanPlayer(row)
		if banned, withdrawn = banned || p.Banned, withdrawn || p.Withdrawn; p.id == p.root {
			root = p
		}
		return err
	})
	root.Banned, root.Withdrawn = banned, withdrawn
	return root, err
}

// findRoot returns the player whom the host means by an ID.
func findRoot(ctx context.Context, from reader, id string) (Player, error) {
	if id == "" {
		return Player{}, server.ErrMalformed
	}
	p, err := findPlayer(ctx, from, "id", id)
	if err == nil && p.id == "" {
		err = errNoSuchThing
	}
	return p, err
}

// PlayerOf returns the player as whom a device flies, or the zero one.
func (s *Store) PlayerOf(ctx context.Context, device identity.Device) (Player, error) {
	if device == identity.NoDevice {
		return Player{}, nil
	}
	return findPlayer(ctx, s, "device", []byte(device))
}
