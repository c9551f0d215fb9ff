package leaderboard

import (
	"context"
	"database/sql"
	"slices"

	"example.com/flappy/internal/server/identity"
)

// yield returns the fact that frees a player's name for somebody else. "Sam" becomes "Sam (2)", so that their runs
// have a name to be shown under if the host brings them back.
func yield(p *Player) fact {
	return fact{kind: renameFact, player: p.id, name: identity.StoredName(p.Name.String()+" (2)", "")}
}

// rename carries out the host's order to rename a player. It bars the old name, or the player could change back
// with one tap.
func (t transaction) rename(ctx context.Context, p Player, typed string) (changes, error) {
	name, err := identity.ParseName(typed)
	if err != nil || name == p.Name {
		return nil, err
	}
	known, err := readRegistry(ctx, t, claimant{name, identity.NoDevice})
	if err != nil {
		return nil, err
	}
	known.bars = slices.DeleteFunc(known.bars, func(b bar) bool { return b.takenFrom == p.id })
	found := known.obstaclesTo(name, &p)
	switch {
	case found.barred:
		return nil, ErrNameBanned
	case found.holder != nil, found.alike:
		return nil, ErrNameTaken
	}
	facts := []fact{{kind: renameFact, player: p.id, name: name}}
	for _, yielder := range found.yielders {
		facts = append(facts, yield(yielder))
	}
	if p.hasName() && name.Key() != p.Name.Key() {
		facts = append(facts, fact{kind: barFact, player: p.id, name: p.Name})
	}
	return t.record(ctx, facts...)
}

var (
	selectNamings = `SELECT players.id, players.name, coalesce(facts.name, ''), coalesce(facts.name_key, '') FROM players
		LEFT JOIN facts ON facts.id = (SELECT max(id) FROM facts
			WHERE player = players.id AND kind = 'rename' AND stands = 1 AND id > players.named_after)
		WHERE players.id` + inTexts

	updateNamings = overSets(`UPDATE players SET given_name = nullif(TEXT(1), ''), name_key = nullif(TEXT(2), ''), likeness = TEXT(3),
		named_in = (SELECT number FROM revision) FROM SET($1) WHERE players.id = TEXT(0)`)
)

// nameAgain recomputes the names of some players. Each has the name from the host's latest rename that has not
// been undone, unless they have chosen another since. It returns [ErrNameTaken] if somebody else has one of those
// names by now.
func (t transaction) nameAgain(ctx context.Context, players ...string) error {
	var rows set
	var keys []string
	chosen := setOf(players...)
	err := t.Query(ctx, selectNamings, []any{chosen}, func(row *sql.Rows) error {
		var id, own, given, key, likeness string
		err := row.Scan(&id, &own, &given, &key)
		name := identity.StoredName(given, key)
		if given == "" {
			name = identity.StoredName(own, identity.KeyOf(own))
		}
		if name.Key() != "" {
			keys, likeness = append(keys, name.Key()), name.Likeness()
		}
		rows.add(id, given, name.Key(), likeness)
		return err
	})
	if err != nil {
		return err
	}
	if err := t.exec(ctx, `UPDATE players SET name_key = NULL WHERE id`+inTexts, chosen); err != nil {
		return err
	}
	holders, err := readColumn[string](ctx, t, `SELECT id FROM players WHERE name_key`+inTexts, setOf(keys...))
	if err != nil {
		return err
	}
	if slices.Sort(keys); len(holders) > 0 || len(slices.Compact(keys)) < len(keys) {
		return ErrNameTaken
	}
	return t.Together(ctx, rows.step(updateNamings, nil))
}
