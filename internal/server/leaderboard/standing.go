package leaderboard

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"
)

// Standing is where a player's best run is on a board.
type Standing struct {
	Board      Board
	Rank       int
	Players    int
	Neighbours []Entry // some above, the player's own, and up to two below
}

// neighboursAbove is how many better entries a standing usually has.
const neighboursAbove = 2

// byMerit is the order of a board.
func byMerit(a, b Entry) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.ID, b.ID)) }

// enquiry asks for a player's standings on some boards. The answer has one for each of those boards that the
// player is on.
type enquiry struct {
	player    string
	boards    []Board
	standings []Standing
}

// standingsQuery reads ranks and neighbours in one statement, so that they are from the same moment. It gives
// three kinds of row: 'entry' for a neighbour, 'own' for a player who was asked about, and 'at least' for the
// number of players with a score or more. A row that several players need comes only once.
//
// A rank is the number of players with at least this score, less those with the same score whose runs came later.
// Those later ties are counted without reading them all: tie_counts has their number for each block of 1,024 run
// IDs. So the query reads a row for each higher score, a row for each later block, and at most 1,023 bests in the
// run's own block.
func standingsQuery(detail Detail) string {
	return overSets(`
	WITH own AS MATERIALIZED (
		SELECT board, player, run_id, score,
			(SELECT coalesce(sum(players), 0) FROM tie_counts WHERE board = best.board AND score = best.score AND block > best.run_id / 1024)
			+ (SELECT count(*) FROM bests
				WHERE board = best.board AND merit < best.merit AND merit >= best.merit - (1023 - best.run_id % 1024)) AS later_ties,
			coalesce((SELECT merit FROM bests WHERE board = best.board AND merit < best.merit
				ORDER BY merit DESC LIMIT 1 OFFSET 1), -9000000000000000000) AS lowest,
			coalesce((SELECT merit FROM bests WHERE board = best.board AND merit > best.merit
				ORDER BY merit LIMIT 1 OFFSET CAST($2 AS bigint) - 1), 9000000000000000000) AS highest
		FROM SET($1) CROSS JOIN bests AS best WHERE best.board = TEXT(0) AND best.player = TEXT(1)
	), near AS MATERIALIZED (
		SELECT string_agg(bests.board, ',') AS boards, bests.player, bests.merit FROM own CROSS JOIN bests
		WHERE bests.board = own.board AND bests.merit BETWEEN own.lowest AND own.highest GROUP BY bests.merit, bests.player
	)
	SELECT ` + detail.columns() + `, 'entry', near.boards, 0
		FROM near CROSS JOIN runs CROSS JOIN players WHERE runs.id = (-near.merit) & ((CAST(1 AS bigint) << 40) - 1) AND players.id = near.player
	UNION ALL SELECT run_id, player, score, 0, '', 'own', board, later_ties FROM own
	UNION ALL SELECT 0, '', score, 0, '', 'at least', board,
		(SELECT sum(players) FROM score_counts WHERE board = level.board AND score >= level.score)
		FROM (SELECT board, score FROM own UNION SELECT board, 0 FROM own) AS level`)
}

var selectStandings = map[Detail]string{WithReplays: standingsQuery(WithReplays), WithoutReplays: standingsQuery(WithoutReplays)}

// excerpt is what was read of one board.
type excerpt struct {
	entries []Entry
	own     map[string]Entry // by player; Rank holds the number of later ties, from which the rank is worked out
	atLeast map[int]int      // how many players have a score or more
}

// answer fills in any number of enquiries, with one round trip.
func (s *Store) answer(ctx context.Context, mostAbove int, detail Detail, enquiries ...*enquiry) error {
	var wanted set
	keys, excerpts := map[Board]string{}, map[string]*excerpt{}
	for _, asked := range enquiries {
		for _, board := range asked.boards {
			if keys[board] == "" {
				keys[board], excerpts[board.key()] = board.key(), &excerpt{own: map[string]Entry{}, atLeast: map[int]int{}}
			}
			wanted.add(keys[board], asked.player)
		}
	}
	err := s.Query(ctx, selectStandings[detail], []any{wanted.json(), mostAbove}, func(row *sql.Rows) error {
		var kind, board string
		var count int
		entry, err := scanEntry(row, &kind, &board, &count)
		switch of := excerpts[board]; {
		case err != nil:
		case kind == "entry":
			for key := range strings.SplitSeq(board, ",") {
				excerpts[key].entries = append(excerpts[key].entries, entry)
			}
		case kind == "own":
			of.own[entry.Name] = Entry{ID: entry.ID, Score: entry.Score, Rank: count}
		default:
			of.atLeast[entry.Score] = count
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, of := range excerpts {
		slices.SortFunc(of.entries, byMerit)
		of.entries = slices.CompactFunc(of.entries, func(a, b Entry) bool { return a.ID == b.ID })
	}
	for _, asked := range enquiries {
		for _, board := range asked.boards {
			if standing, isOn := excerpts[keys[board]].standing(asked.player, mostAbove); isOn {
				standing.Board = board
				asked.standings = append(asked.standings, standing)
			}
		}
	}
	return nil
}

func (e *excerpt) standing(player string, mostAbove int) (standing Standing, isOn bool) {
	const below = 2
	own, isOn := e.own[player]
	if !isOn {
		return standing, false
	}
	at, _ := slices.BinarySearchFunc(e.entries, own, byMerit)
	first := max(at-mostAbove, 0)
	standing = Standing{Rank: e.atLeast[own.Score] - own.Rank, Players: e.atLeast[0], Neighbours: slices.Clone(e.entries[first:min(at+below+1, len(e.entries))])}
	for i := range standing.Neighbours {
		standing.Neighbours[i].Rank = standing.Rank - (at - first) + i
	}
	return standing, true
}

// Standings returns a player's places on those of some boards that they are on, each with up to
// mostAbove better entries.
func (s *Store) Standings(ctx context.Context, p Player, mostAbove int, detail Detail, boards ...Board) ([]Standing, error) {
	asked := &enquiry{player: p.root, boards: boards}
	err := s.answer(ctx, mostAbove, detail, asked)
	return asked.standings, err
}
