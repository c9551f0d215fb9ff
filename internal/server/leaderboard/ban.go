package leaderboard

import (
	"context"
	"database/sql"
	"slices"

	"example.com/flappy/internal/server/identity"
)

// Ban hides a name's runs, and refuses the name and its device, until [Store.Unban]. A name that
// nobody has can be banned too.
func (s *Store) Ban(ctx context.Context, name identity.Name) error {
	_, err := s.carryOut(ctx, Order{Do: "ban", Name: name.String()})
	return err
}

// Unban lifts a name's ban or bar, or returns [ErrNotFound].
func (s *Store) Unban(ctx context.Context, name identity.Name) error {
	outcome, err := s.carryOut(ctx, Order{Do: "unban", Name: name.String()})
	if err == nil && outcome.Changed == 0 {
		return ErrNotFound
	}
	return err
}

// orderBan bans or unbans a player, or else a name with whoever has it.
func (t transaction) orderBan(ctx context.Context, order Order) (changes, error) {
	p, name, err := t.subjectOfBan(ctx, order)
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

func (t transaction) subjectOfBan(ctx context.Context, order Order) (p Player, name identity.Name, err error) {
	if order.Player != "" || order.Name == "" {
		p, err = findRoot(ctx, t, order.Player)
		return p, name, err
	}
	if name, err = identity.ParseName(order.Name); err != nil {
		return p, name, err
	}
	p, err = findPlayer(ctx, t, "name_key", name.Key())
	return p, name, err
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

// barred returns the names that are refused with no banned player behind them.
func (s *Store) barred(ctx context.Context) ([]string, error) {
	return readColumn[string](ctx, s, `SELECT min(name) FROM facts
		WHERE kind IN ('ban', 'bar') AND stands = 1 AND (kind = 'bar' OR player IS NULL) GROUP BY name_key ORDER BY name_key`)
}
