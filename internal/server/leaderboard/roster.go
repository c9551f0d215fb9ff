package leaderboard

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
)

// Row is a player as the host sees them.
type Row struct {
	Player  string `json:"player"` // Stands for the player, under any name.
	Name    string `json:"name"`
	Rank    int    `json:"rank"` // 0, like `score` and `run`, if the player is not on the board.
	Score   int    `json:"score"`
	Run     int64  `json:"run"`
	Status  string `json:"status" enum:"playing,removed,banned,withdrawn"`
	Owner   string `json:"owner" enum:"phone,kiosk,none,released"`
	Contact string `json:"contact"`
	// It came from a returning visitor, or with no key, and so may be a stranger's.
	ContactAddedLater bool `json:"contactAddedLater"`
}

var rowColumns = playerColumns + `, ` + hasRemovedRuns + ` AND NOT ` + hasCountingRuns + `,
	coalesce(` + contactOf("answer") + `, ''), coalesce(` + contactOf("added_later") + `, 0)`

// rankedRows lists the first players of a board among some bests, up to the limit in $2.
func rankedRows(bests string) string {
	return `SELECT ` + rowColumns + `, score, run_id
		FROM (SELECT player, score, run_id, merit FROM ` + bests + ` ORDER BY merit DESC LIMIT CAST($2 AS bigint)) AS top
		JOIN players ON players.id = top.player ORDER BY merit DESC`
}

// unrankedRows lists the roots who meet a condition.
func unrankedRows(condition string) string {
	return `SELECT ` + rowColumns + `, 0, 0 FROM players WHERE players.id = players.root AND ` + condition + ` ORDER BY coalesce(name_key, id)`
}

func (s *Store) rows(ctx context.Context, query string, args ...any) ([]Row, error) {
	list := []Row{}
	err := s.Query(ctx, query, args, func(rows *sql.Rows) error {
		var row Row
		var removed bool
		p, err := scanPlayer(rows, &removed, &row.Contact, &row.ContactAddedLater, &row.Score, &row.Run)
		row.Player, row.Name, row.Status, row.Owner = p.id, p.Name.String(), p.status(removed), p.owner()
		list = append(list, row)
		return err
	})
	return list, err
}

func (p Player) status(removed bool) string {
	switch {
	case p.Banned:
		return "banned"
	case p.Withdrawn:
		return "withdrawn"
	case removed:
		return "removed"
	}
	return "playing"
}

func (p Player) owner() string {
	switch {
	case p.released:
		return "released"
	case p.device == identity.NoDevice:
		return "none"
	case isVisitor(p.device):
		return "kiosk"
	}
	return "phone"
}

// Roster is the part of a board that a host's page lists.
type Roster struct {
	Players int `json:"players"` // On the whole board.
	// The board; then the banned and those whose runs are all removed or struck out, or all others that `find`
	// matches. A player whose whole name is `find` is listed even past the limit.
	Rows     []Row `json:"rows"`
	MoreRows int   `json:"moreRows"` // It may be too high when `find` matches over 1,000 names.
}

// Roster lists up to limit of a board's players, and then as many of those whom the host has put off the
// boards. With a search, it lists those who match, on the board and then off it.
func (s *Store) Roster(ctx context.Context, board Board, search string, limit int) (roster Roster, err error) {
	if roster.Players, err = s.Players(ctx, board); err != nil {
		return roster, err
	}
	if search != "" {
		err = s.search(ctx, &roster, board, search, limit)
		return roster, err
	}
	others, err := s.listTop(ctx, &roster, board, limit)
	roster.add(others, limit)
	return roster, err
}

// add lists up to limit more rows, and counts the rest.
func (r *Roster) add(rows []Row, limit int) {
	listed := min(len(rows), limit)
	r.Rows, r.MoreRows = append(r.Rows, rows[:listed]...), r.MoreRows+len(rows)-listed
}

// search lists a player whose whole name is sought even if they are past the limit. No longer text could single
// out "Al" from every "Alex" and "Sally".
func (s *Store) search(ctx context.Context, roster *Roster, board Board, text string, limit int) error {
	matches, named, err := s.catalogue.find(ctx, s, text)
	if err != nil {
		return err
	}
	others, err := s.listMatches(ctx, roster, board, matches, limit)
	if roster.add(others, limit); err != nil || roster.MoreRows == 0 || len(named) == 0 {
		return err
	}
	var whole Roster
	others, err = s.listMatches(ctx, &whole, board, named, len(named))
	for _, row := range append(whole.Rows, others...) {
		if !slices.ContainsFunc(roster.Rows, func(listed Row) bool { return listed.Player == row.Player }) {
			roster.Rows, roster.MoreRows = append(roster.Rows, row), roster.MoreRows-1
		}
	}
	return err
}

func (s *Store) listTop(ctx context.Context, roster *Roster, board Board, limit int) (others []Row, err error) {
	if roster.Rows, err = s.rows(ctx, rankedRows(`bests WHERE board = $1`), board.key(), limit); err != nil {
		return nil, err
	}
	for i := range roster.Rows {
		roster.Rows[i].Rank = i + 1
	}
	roster.MoreRows = max(roster.Players-limit, 0)
	return s.rows(ctx, unrankedRows(`players.id IN (SELECT member.root FROM facts CROSS JOIN players AS member
			WHERE kind IN ('ban', 'remove', 'strike') AND stands = 1 AND member.id = facts.player)
		AND (`+isBanned+` OR `+hasRuns+` AND NOT `+hasCountingRuns+`)`))
}

func (s *Store) listMatches(ctx context.Context, roster *Roster, board Board, matches []string, limit int) (others []Row, err error) {
	candidates := matches
	if len(matches) > maxCandidates {
		if candidates, err = s.narrow(ctx, board, matches, limit); err != nil {
			return nil, err
		}
	}
	chosen, ranked := setOf(candidates...), 0
	if err := readRow(ctx, s, overSets(`SELECT count(*) FROM SET($2) CROSS JOIN bests WHERE board = $1 AND player = TEXT(0)`), []any{board.key(), chosen}, &ranked); err != nil {
		return nil, err
	}
	if roster.Rows, err = s.rows(ctx, overSets(rankedRows(`SET($3) CROSS JOIN bests WHERE board = $1 AND player = TEXT(0)`)), board.key(), limit, chosen); err != nil {
		return nil, err
	}
	roster.MoreRows = len(matches) - len(candidates) + max(ranked-limit, 0)
	if err := s.rankRows(ctx, board, roster.Rows); err != nil {
		return nil, err
	}
	return s.rows(ctx, unrankedRows(`players.id`+inTexts+`
		AND NOT EXISTS (SELECT 1 FROM bests WHERE bests.player = players.id AND board = $2) AND NOT `+isEmptied), chosen, board.key())
}

func (s *Store) rankRows(ctx context.Context, board Board, rows []Row) error {
	enquiries := make([]*enquiry, len(rows))
	for i, row := range rows {
		enquiries[i] = &enquiry{player: row.Player, boards: []Board{board}}
	}
	err := s.answer(ctx, 1, WithoutReplays, enquiries...)
	for i, asked := range enquiries {
		for _, standing := range asked.standings {
			rows[i].Rank = standing.Rank
		}
	}
	return err
}

// History is a player with their best runs.
type History struct {
	Row
	CanRestore bool      `json:"canRestore"` // Whether a removal hides any of the runs, even if the player has flown since.
	Joined     []Member  `json:"joined"`     // Those who are joined to this player.
	Runs       []PastRun `json:"runs"`
}

// Member is a player who is joined to another.
type Member struct {
	Player string `json:"player"`
	Name   string `json:"name"`
}

// PastRun is a run as the host sees it.
type PastRun struct {
	ID        int64       `json:"id"`
	Game      server.Game `json:"game"`
	Score     int         `json:"score"`
	Submitted time.Time   `json:"submitted"`
	Removed   bool        `json:"removed"` // Struck out, or removed with its player.
	Struck    bool        `json:"struck"`
	Replay    string      `json:"replay"`
}

// History returns a player's fifty best runs, with those that the host has removed.
func (s *Store) History(ctx context.Context, player string) (History, error) {
	history := History{Joined: []Member{}, Runs: []PastRun{}}
	rows, err := s.rows(ctx, unrankedRows(`players.id = (SELECT root FROM players WHERE id = $1)`), player)
	if err == nil && len(rows) == 0 {
		err = errNoSuchThing
	}
	if err != nil {
		return history, err
	}
	history.Row = rows[0]
	root := []any{history.Player}
	err = s.Query(ctx, `SELECT id, `+playersName+`, `+hasRemovedRuns+` FROM players WHERE root = $1 ORDER BY id`, root, func(row *sql.Rows) error {
		var member Member
		var canRestore bool
		err := row.Scan(&member.Player, &member.Name, &canRestore)
		if member.Player == history.Player {
			history.CanRestore = canRestore
		} else {
			history.Joined = append(history.Joined, member)
		}
		return err
	})
	if err != nil {
		return history, err
	}
	query := `SELECT ` + WithReplays.columns() + `, game, ` + isRemoved + `, ` + isStruck + ` ` + runsWithPlayers + `
		WHERE member.root = $1 AND NOT ` + isCleared + ` ORDER BY runs.score DESC, runs.id LIMIT 50`
	err = s.Query(ctx, query, root, func(row *sql.Rows) error {
		var game string
		var removed, struck bool
		entry, err := scanEntry(row, &game, &removed, &struck)
		history.Runs = append(history.Runs, PastRun{entry.ID, server.Game(game), entry.Score, entry.Submitted, removed || struck, struck, entry.Replay})
		return err
	})
	return history, err
}
