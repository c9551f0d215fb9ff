package board

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"example.com/flappy/sim"
)

// ErrNotFound is the error for removing what is not there.
var ErrNotFound = errors.New("not on the leaderboard")

// forgetRuns keeps only what stops a run from being sent again.
const forgetRuns = `UPDATE runs SET player = NULL, name = NULL, replay = NULL WHERE `

// RemoveRuns takes runs off their boards for good: all of them or, after an error, none. Where one
// was a player's best, that player's next best takes its place.
func (s *Store) RemoveRuns(ctx context.Context, ids ...int64) (removed int64, err error) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	err = s.write(ctx, func(tx *sql.Tx) error {
		for _, id := range ids {
			if err := removeRun(ctx, tx, id); err != nil {
				return fmt.Errorf("run %d: %w", id, err)
			}
		}
		return nil
	})
	return int64(len(ids)), err
}

func removeRun(ctx context.Context, tx *sql.Tx, id int64) error {
	var player, gameName string
	var day Day
	err := tx.QueryRowContext(ctx, `SELECT player, game, day FROM runs WHERE id = $1 AND player IS NOT NULL`, id).
		Scan(&player, &gameName, &day)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	if err != nil {
		return err
	}
	game, ok := sim.GameNamed(gameName)
	if !ok {
		return ErrNewerSchema
	}
	if _, err := tx.ExecContext(ctx, forgetRuns+`id = $1`, id); err != nil {
		return err
	}
	for _, board := range boardsOf(game, day) {
		if err := findBestAgain(ctx, tx, board, player); err != nil {
			return err
		}
	}
	return nil
}

func findBestAgain(ctx context.Context, tx *sql.Tx, board Board, player string) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM bests WHERE board = $1 AND player = $2`, board.key(), player); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO bests (board, player, run_id, score)
		SELECT $1, player, id, score FROM runs WHERE player = $2 AND game = $3 AND $4 IN (0, day)
		ORDER BY score DESC, id LIMIT 1`,
		board.key(), player, board.Game.String(), int(board.Day))
	return err
}

// RemovePlayer takes all of a player's runs off every board for good, and returns their number. It
// does not stop new runs under that name.
func (s *Store) RemovePlayer(ctx context.Context, name Name) (removed int64, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM bests WHERE player = $1`, name.player); err != nil {
			return err
		}
		result, err := tx.ExecContext(ctx, forgetRuns+`player = $1`, name.player)
		if err != nil {
			return err
		}
		if removed, err = result.RowsAffected(); err == nil && removed == 0 {
			return fmt.Errorf("player %q: %w", name, ErrNotFound)
		}
		return err
	})
	return removed, err
}
