package leaderboard

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/flappy/internal/server/identity"
)

// ErrNotFound is the error for a run or a player that does not exist.
var ErrNotFound = errors.New("not on the leaderboard")

// Filter picks runs by who sent them and when they arrived. A zero field leaves none out.
type Filter struct {
	Name          identity.Name
	Since, Before time.Time
}

func (f Filter) where() (condition string, args []any) {
	before := int64(math.MaxInt64)
	if !f.Before.IsZero() {
		before = f.Before.UnixMilli()
	}
	condition, args = `runs.received_ms >= $1 AND runs.received_ms < $2 AND runs.player `, []any{f.Since.UnixMilli(), before}
	if f.Name == (identity.Name{}) {
		return condition + `IS NOT NULL`, args
	}
	return condition + `IN (SELECT id FROM players WHERE root = (SELECT root FROM players WHERE name_key = $3))`, append(args, f.Name.Key())
}

// RemoveRuns takes runs off their boards for good: all of them or, after an error, none. Where one
// was a player's best, that player's next best takes its place.
func (s *Store) RemoveRuns(ctx context.Context, ids ...int64) (removed int64, err error) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	err = s.change(ctx, func(t transaction) error {
		found, err := readColumn[int64](ctx, t, `SELECT id FROM runs WHERE player IS NOT NULL AND id`+inNumbers+` ORDER BY id`, setOf(ids...))
		if err != nil {
			return err
		}
		for i, id := range ids {
			if i == len(found) || found[i] != id {
				return fmt.Errorf("run %d: %w", id, ErrNotFound)
			}
		}
		return t.erase(ctx, ids)
	})
	return int64(len(ids)), err
}

// RemoveAll removes for good the runs that [Store.Runs] returns for a filter. It does not stop new ones from
// arriving. There may be very many, so it works in steps, and after an error some may be left.
func (s *Store) RemoveAll(ctx context.Context, filter Filter) (removed int64, err error) {
	condition, args := filter.where()
	ids, err := readColumn[int64](ctx, s, `SELECT id FROM runs WHERE `+condition, args...)
	if err == nil && len(ids) == 0 {
		err = ErrNotFound
	}
	if err != nil {
		return 0, err
	}
	left := ids
	return int64(len(ids)), s.inSteps(ctx, func(t transaction, ctx context.Context) (more bool, err error) {
		step := left[:min(stepRuns, len(left))]
		left = left[len(step):]
		return len(left) > 0, t.erase(ctx, step)
	})
}

// erase deletes some runs for good. Their rows stay, with no player, name or replay, so that their fingerprints
// refuse them if they are sent again.
func (t transaction) erase(ctx context.Context, ids []int64) error {
	chosen := setOf(ids...)
	players, err := readColumn[string](ctx, t, `SELECT DISTINCT player FROM runs WHERE player IS NOT NULL AND id`+inNumbers, chosen)
	if err != nil {
		return err
	}
	if err := t.exec(ctx, `UPDATE runs SET player = NULL, name = NULL, replay = NULL WHERE id`+inNumbers, chosen); err != nil {
		return err
	}
	if err := t.rankAgain(ctx, players...); err != nil {
		return err
	}
	return t.forgetUnused(ctx, players)
}

// forgetUnused deletes those of some players who have no device, no runs and no ban, along with their facts and
// contacts. Names that were barred when the host renamed them stay barred.
func (t transaction) forgetUnused(ctx context.Context, players []string) error {
	unused, err := readColumn[string](ctx, t, `SELECT gone.id FROM players CROSS JOIN players AS gone
		WHERE players.id IN (`+rootsOfSet+`) AND gone.root = players.id AND NOT `+isBanned+` AND NOT EXISTS (SELECT 1 `+runsOfPlayer+`)
		AND NOT EXISTS (SELECT 1 FROM players AS member WHERE member.root = players.id AND member.device IS NOT NULL)`, setOf(players...))
	if err != nil || len(unused) == 0 {
		return err
	}
	for _, statement := range []string{
		`UPDATE facts SET player = NULL WHERE kind = 'bar' AND player`,
		`DELETE FROM facts WHERE player`,
		`DELETE FROM facts WHERE kind = 'join' AND other`,
		`DELETE FROM contacts WHERE player`,
		`DELETE FROM players WHERE id`,
	} {
		if err := t.exec(ctx, statement+inTexts, setOf(unused...)); err != nil {
			return err
		}
	}
	return nil
}
