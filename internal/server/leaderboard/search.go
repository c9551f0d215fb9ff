package leaderboard

import (
	"context"
	"database/sql"
	"math"
	"strings"
	"sync"

	"example.com/flappy/internal/server/identity"
)

// catalogue keeps the players' names in memory, for the host's search. An ordinary index cannot find part of a
// name, and one that could would slow down every new player's first run. After the first search, it reads only the
// names that have changed since the previous one. It may still list players who have been deleted.
type catalogue struct {
	mutex  sync.Mutex
	unread int64 // the first revision that has not been read
	names  []listedName
	places map[string]int // in names, by player
}

type listedName struct{ player, searchKey string }

// find returns the players whose names hold a text, and those among them whose whole name it is.
func (c *catalogue) find(ctx context.Context, s *Store, text string) (players, named []string, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if err := c.refresh(ctx, s); err != nil {
		return nil, nil, err
	}
	sought := identity.SearchKey(text)
	for _, name := range c.names {
		if strings.Contains(name.searchKey, sought) {
			players = append(players, name.player)
		}
		if name.searchKey == sought {
			named = append(named, name.player)
		}
	}
	return players, named, nil
}

func (c *catalogue) refresh(ctx context.Context, s *Store) error {
	revision, err := s.Revision(ctx)
	if err != nil {
		return err
	}
	if c.places == nil || revision+1 < c.unread { // as when the database has been restored from a backup
		c.unread, c.names, c.places = 0, nil, map[string]int{}
	}
	err = s.Query(ctx, `SELECT id, `+playersName+` FROM players WHERE named_in >= $1`, []any{c.unread}, func(row *sql.Rows) error {
		var player, name string
		if err := row.Scan(&player, &name); err != nil {
			return err
		}
		if _, listed := c.places[player]; !listed {
			c.places[player], c.names = len(c.names), append(c.names, listedName{player: player})
		}
		c.names[c.places[player]].searchKey = identity.SearchKey(name)
		return nil
	})
	if err == nil {
		c.unread = revision + 1
	}
	return err
}

// maxCandidates is how many of a search's matches are looked up in the database.
const maxCandidates = 1000

// narrow chooses which matches of a search to look up, when there are too many: first those who are highest on a
// board, and then any others.
func (s *Store) narrow(ctx context.Context, board Board, matches []string, limit int) (candidates []string, err error) {
	left := make(map[string]bool, len(matches))
	for _, player := range matches {
		left[player] = true
	}
	const query = `SELECT player, merit FROM bests WHERE board = $1 AND merit < $2 ORDER BY merit DESC LIMIT CAST($3 AS bigint)`
	for merit, read := int64(math.MaxInt64), maxCandidates; read == maxCandidates && len(candidates) < limit; {
		read = 0
		err := s.Query(ctx, query, []any{board.key(), merit, maxCandidates}, func(row *sql.Rows) error {
			var player string
			err := row.Scan(&player, &merit)
			if read++; left[player] {
				candidates, left[player] = append(candidates, player), false
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	for _, player := range matches {
		if left[player] && len(candidates) < maxCandidates {
			candidates = append(candidates, player)
		}
	}
	return candidates, nil
}
