package leaderboard

import (
	"context"
	"database/sql"
	"net/http"

	"example.com/flappy/internal/server"
)

var errCannotJoin = server.Refuse(http.StatusConflict, "cannot_join")

// membersOfFirst selects the IDs of a root's members: the root itself, whose ID is $1, and all who are joined to
// it.
const membersOfFirst = `SELECT id FROM players WHERE root = $1`

// join has one player rank as another. Each keeps their own runs, so that they can be parted again.
func (t transaction) join(ctx context.Context, p Player, into string) (changes, error) {
	other, err := findRoot(ctx, t, into)
	switch {
	case err != nil || other.id == p.id:
		return nil, err
	case p.Banned || p.Withdrawn || other.Banned || other.Withdrawn:
		return nil, errCannotJoin
	}
	return t.record(ctx, fact{kind: joinFact, player: p.id, other: other.id})
}

// groupAgain recomputes the roots of some players, and of all who are or were joined with them. Undoing and
// redoing joins out of order could join a player to two others, or join players in a circle. It refuses both.
func (t transaction) groupAgain(ctx context.Context, players []string) error {
	joinedTo := map[string]string{}
	query := `SELECT players.id, coalesce(facts.other, '') FROM players
		LEFT JOIN facts ON facts.player = players.id AND facts.kind = 'join' AND facts.stands = 1
		WHERE players.root IN (` + rootsOfSet + `)`
	err := t.Query(ctx, query, []any{setOf(players...)}, func(row *sql.Rows) error {
		var player, other string
		if err := row.Scan(&player, &other); err != nil {
			return err
		}
		if _, twice := joinedTo[player]; twice {
			return errCannotJoin
		}
		joinedTo[player] = other
		return nil
	})
	if err != nil {
		return err
	}
	for player := range joinedTo {
		root := player
		for steps := 0; joinedTo[root] != ""; steps++ {
			if root = joinedTo[root]; steps > len(joinedTo) {
				return errCannotJoin
			}
		}
		if err := t.exec(ctx, `UPDATE players SET root = $2 WHERE id = $1`, player, root); err != nil {
			return err
		}
	}
	return nil
}
