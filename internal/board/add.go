package board

import (
	"context"
	"database/sql"
	"errors"
)

// The causes for which a store refuses a run that it has seen before, in words for a player.
var (
	ErrTaken   = errors.New("this run has already been counted under another name")
	ErrRemoved = errors.New("the host has removed this run from the board")
)

// Receipt says what became of a submission.
type Receipt struct {
	New       bool       // false if the same player had sent the run before
	Standings []Standing // the daily board first, if the run is on one
}

// Add counts a run once, for whoever sends it first. When it returns no error, the run is on the
// disk. After an error other than [ErrTaken] or [ErrRemoved] it may be, and sending it again is safe.
func (s *Store) Add(ctx context.Context, submission Submission) (Receipt, error) {
	added, err := s.enqueue(ctx, submission)
	if err != nil {
		return Receipt{}, err
	}
	receipt := Receipt{New: added.isNew}
	for _, board := range boardsOf(added.game, added.day) {
		standing, err := s.standing(ctx, board, added.name)
		if err != nil {
			return Receipt{}, err
		}
		receipt.Standings = append(receipt.Standings, standing)
	}
	return receipt, nil
}

const (
	insertRun = `
		INSERT INTO runs (fingerprint, game, day, score, received_ms, player, name, replay)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (fingerprint) DO NOTHING RETURNING id`

	raiseBest = `
		INSERT INTO bests (board, player, run_id, score) VALUES ($1, $2, $3, $4)
		ON CONFLICT (player, board) DO UPDATE SET run_id = excluded.run_id, score = excluded.score
		WHERE excluded.score > bests.score`
)

func (s *Store) addAll(ctx context.Context, batch []*pending) error {
	insert, err := s.statement(ctx, insertRun)
	if err != nil {
		return err
	}
	raise, err := s.statement(ctx, raiseBest)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		a := adder{tx, tx.StmtContext(ctx, insert), tx.StmtContext(ctx, raise)}
		for _, p := range batch {
			if err := a.add(ctx, p); err != nil {
				return err
			}
		}
		return nil
	})
}

// adder adds runs within one transaction. Its errors fail the whole batch; the refusal of one run
// goes into that run's [pending].
type adder struct {
	tx                   *sql.Tx
	insertRun, raiseBest *sql.Stmt
}

func (a adder) add(ctx context.Context, p *pending) error {
	var id int64
	err := a.insertRun.QueryRowContext(ctx,
		p.fingerprint(), p.game.String(), int(p.day), p.score, p.received.UnixMilli(), p.name.player, p.name.text, p.code,
	).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return a.recognise(ctx, p)
	}
	if err != nil {
		return err
	}
	p.isNew = true
	for _, board := range boardsOf(p.game, p.day) {
		if _, err := a.raiseBest.ExecContext(ctx, board.key(), p.name.player, id, p.score); err != nil {
			return err
		}
	}
	return nil
}

// recognise deals with a run that is already stored. It keeps the day on which it first counted.
func (a adder) recognise(ctx context.Context, p *pending) error {
	var owner sql.NullString
	err := a.tx.QueryRowContext(ctx, `SELECT player, day FROM runs WHERE fingerprint = $1`, p.fingerprint()).
		Scan(&owner, &p.day)
	switch {
	case err != nil:
		return err
	case !owner.Valid:
		p.err = ErrRemoved
	case owner.String != p.name.player:
		p.err = ErrTaken
	}
	return nil
}
