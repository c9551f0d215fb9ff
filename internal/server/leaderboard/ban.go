package leaderboard

import (
	"context"
	"database/sql"
	"slices"

	"example.com/flappy/internal/server/identity"
)

// orderBan bans or unbans a player. An order may give a name in place of a player, even a name that nobody has. A
// ban hides the player's runs, and refuses their name and their device.
func (t transaction) orderBan(ctx context.Context, order Order) (changes, error) {
	p, name, err := t.subjectOf(ctx, order)
	if err != nil {
		return nil, err
	}
	const ofNameAlone = `name_key = $2 AND (kind = 'bar' OR kind = 'ban' AND player IS NULL)`
	const inForce = `kind = 'ban' AND player IN (` + membersOfFirst + `) OR ` + ofNameAlone
	if order.Do == "unban" {
		return t.lift(ctx, inForce, p.id, name.Key())
	}
	if p.id != "" {
		name = p.Name
	} else if err := readRow(ctx, t, `SELECT true FROM facts WHERE stands = 1 AND kind = 'ban' AND (`+inForce+`)`, []any{"", name.Key()}, &p.Banned); err != nil {
		return nil, err
	}
	if p.Banned {
		return nil, nil
	}
	return t.record(ctx, fact{kind: banFact, player: p.id, name: name})
}

// Knows reports whether a player has a name.
func (s *Store) Knows(ctx context.Context, name identity.Name) (bool, error) {
	p, err := findPlayer(ctx, s, "name_key", name.Key())
	return p.id != "", err
}

// Banned returns the names that are banned, or barred by a rename.
func (s *Store) Banned(ctx context.Context) (names []identity.Name, err error) {
	query := `SELECT coalesce(players.name_key, facts.name_key, ''), coalesce(` + playersName + `, facts.name)
		FROM facts LEFT JOIN players ON players.id = facts.player AND kind = 'ban' WHERE kind IN ('ban', 'bar') AND stands = 1 ORDER BY 1, 2`
	err = s.Query(ctx, query, nil, func(row *sql.Rows) error {
		var key, text string
		err := row.Scan(&key, &text)
		names = append(names, identity.StoredName(text, key))
		return err
	})
	return slices.CompactFunc(names, func(a, b identity.Name) bool { return a.Key() == b.Key() }), err
}

// barred returns the refused names that belong to no banned player: those that a rename barred, and those that
// were banned while nobody had them.
func (s *Store) barred(ctx context.Context) ([]string, error) {
	return readColumn[string](ctx, s, `SELECT min(name) FROM facts
		WHERE kind IN ('ban', 'bar') AND stands = 1 AND (kind = 'bar' OR player IS NULL) GROUP BY name_key ORDER BY name_key`)
}
