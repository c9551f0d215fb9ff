package leaderboard

import (
	"context"
	"database/sql"
	"time"

	"example.com/flappy/internal/server/database"

	"example.com/flappy/sim"
)

// place names one player's entry on one board.
type place struct {
	board  Board
	player string
}

var (
	rootsOfSet = `SELECT root FROM players WHERE id` + inTexts

	deleteBests = `DELETE FROM bests WHERE player IN (SELECT id FROM players WHERE id` + inTexts + ` UNION ` + rootsOfSet + `)`

	selectShownRuns = `SELECT players.id, runs.id, runs.score, runs.game, runs.day, runs.flown_day
		FROM players CROSS JOIN players AS member CROSS JOIN runs
		WHERE players.id IN (` + rootsOfSet + `) AND member.root = players.id AND runs.player = member.id AND ` + isShown

	insertBests = overSets(`INSERT INTO bests (board, player, run_id, score) SELECT TEXT(0), TEXT(1), NUMBER(2), NUMBER(3) FROM SET($1)`)
)

// rankAgain recomputes some players' bests from their runs and the facts, as rule.go defines them.
func (t transaction) rankAgain(ctx context.Context, players ...string) error {
	if len(players) == 0 {
		return nil
	}
	chosen, bests := setOf(players...), map[place]Entry{}
	err := t.Query(ctx, selectShownRuns, []any{chosen}, func(row *sql.Rows) error {
		var run Entry
		var player, gameName string
		var course, flown Day
		if err := row.Scan(&player, &run.ID, &run.Score, &gameName, &course, &flown); err != nil {
			return err
		}
		game, ok := sim.GameNamed(gameName)
		if !ok {
			return database.ErrNewerSchema
		}
		for _, board := range boardsOf(game, course, flown) {
			if best, has := bests[place{board, player}]; !has || byMerit(run, best) < 0 {
				bests[place{board, player}] = run
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	var rows set
	for at, best := range bests {
		rows.add(at.board.key(), at.player, best.ID, best.Score)
	}
	if err := t.exec(ctx, deleteBests, chosen); err != nil {
		return err
	}
	return t.Together(ctx, rows.step(insertBests, nil))
}

// A clear is one fact, but it may change every player's bests. So they are recomputed by a "sweep" through the
// players, in short steps between which new runs can be stored. Its progress is kept in the database, so any
// server can finish it.

// stepRuns is about how many runs one step of a long job deals with.
const stepRuns = 1000

func (t transaction) beginSweep(ctx context.Context) error {
	if err := t.exec(ctx, `DELETE FROM sweep`); err != nil {
		return err
	}
	return t.exec(ctx, `INSERT INTO sweep VALUES ('')`)
}

func (t transaction) sweepOn(ctx context.Context) (more bool, err error) {
	from, err := readColumn[string](ctx, t, `SELECT done_to FROM sweep`)
	if err != nil || len(from) == 0 {
		return false, err
	}
	players, err := readColumn[string](ctx, t, `SELECT player FROM runs WHERE player > $1 ORDER BY player LIMIT CAST($2 AS bigint)`, from[0], stepRuns)
	if err != nil {
		return false, err
	}
	if err := t.rankAgain(ctx, players...); err != nil {
		return false, err
	}
	if len(players) < stepRuns {
		return false, t.exec(ctx, `DELETE FROM sweep`)
	}
	return true, t.exec(ctx, `UPDATE sweep SET done_to = $1`, players[len(players)-1])
}

// finishSweep completes any sweep that has begun, so that the bests are up to date when it returns.
func (s *Store) finishSweep(ctx context.Context) error {
	if begun, err := s.isSweeping(ctx); !begun {
		return err
	}
	return s.inSteps(ctx, transaction.sweepOn)
}

func (s *Store) isSweeping(ctx context.Context) (bool, error) {
	begun, err := readColumn[string](ctx, s, `SELECT done_to FROM sweep`)
	return len(begun) > 0, err
}

// resumeSweep finishes in the background a sweep that was cut short by an outage, or because another server
// stopped. It starts a goroutine only if there is such a sweep, so that an ordinary request leaves nothing
// running.
func (s *Store) resumeSweep(ctx context.Context) {
	if begun, _ := s.isSweeping(ctx); begun && s.resuming.CompareAndSwap(false, true) {
		go func() {
			defer s.resuming.Store(false)
			_ = s.finishSweep(context.WithoutCancel(ctx)) // the next call tries again
		}()
	}
}

// inSteps does a long job as many short changes. It rests between them, since SQLite keeps no queue
// for the writers of other processes: they only try again now and then.
func (s *Store) inSteps(ctx context.Context, step func(transaction, context.Context) (more bool, err error)) error {
	for {
		var more bool
		var worked time.Duration
		bounded, cancel := context.WithTimeout(ctx, slowOrderTimeout)
		err := s.change(bounded, func(t transaction) (err error) {
			began := time.Now()
			more, err = step(t, bounded)
			worked = time.Since(began)
			return err
		})
		cancel()
		if err != nil || !more {
			return err
		}
		time.Sleep(worked / 2)
	}
}
