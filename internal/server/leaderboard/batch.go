package leaderboard

import (
	"context"

	"example.com/flappy/internal/server/database"
)

// batch holds everything from the database that is needed to decide on some runs, and the changes that they cause.
// It is read in one go and saved in one go, so it costs the same few round trips however many runs it has.
type batch struct {
	*registry
	copies  map[string]storedRun // by fingerprint
	scores  map[series][]int     // of the runs that count
	choices latestChoices

	runs     set
	bests    map[place]newBest
	contacts []givenContact
}

type storedRun struct {
	root         string
	day, flownOn Day
	counts       bool
}

// series is the runs of one player that are for the same boards.
type series struct {
	player, game string
	day, flownOn Day
}

func seriesOf(p *pending, sender *Player) series {
	return series{sender.id, p.game.String(), p.day, p.FlownOn}
}

type newBest struct {
	fingerprint []byte
	score       int
}

var (
	selectCopies = overSets(`SELECT fingerprint, coalesce((SELECT root FROM players WHERE players.id = runs.player), ''), day, flown_day,
		player IS NOT NULL AND ` + counts + ` FROM SET($1) CROSS JOIN runs WHERE fingerprint = BLOB(0)`)

	selectScores = overSets(`SELECT player, game, day, flown_day, score FROM SET($1) CROSS JOIN runs
		WHERE player = TEXT(0) AND game = TEXT(1) AND day = NUMBER(2) AND flown_day = NUMBER(3) AND ` + counts)

	// The runs get their IDs in the order of the set. SQLite needs "WHERE true", or it would take the ON of ON
	// CONFLICT for part of a join.
	insertRuns = overSets(`INSERT INTO runs (fingerprint, game, day, flown_day, score, received_ms, player, name, replay)
		SELECT BLOB(0), TEXT(1), NUMBER(2), NUMBER(3), NUMBER(4), NUMBER(5), TEXT(6), TEXT(7), TEXT(8) FROM SET($1) WHERE true ORDER BY key
		ON CONFLICT DO NOTHING`)

	raiseBests = overSets(`INSERT INTO bests (board, player, run_id, score)
		SELECT TEXT(0), TEXT(1), runs.id, runs.score FROM SET($1) CROSS JOIN runs WHERE fingerprint = BLOB(2) AND runs.player IS NOT NULL
		ON CONFLICT (player, board) DO UPDATE SET run_id = excluded.run_id, score = excluded.score WHERE excluded.score > bests.score`)
)

func readBatch(ctx context.Context, t transaction, runs []*pending) (b *batch, err error) {
	b = &batch{copies: map[string]storedRun{}, scores: map[series][]int{}, choices: latestChoices{}, bests: map[place]newBest{}}
	senders, sequences := make([]claimant, len(runs)), make([]Sequence, len(runs))
	for i, p := range runs {
		senders[i], sequences[i] = claimant{p.name, p.Device}, p.Sequence
	}
	if b.registry, err = readRegistry(ctx, t, senders...); err != nil {
		return nil, err
	}
	fingerprints, allSeries := b.toLookUp(runs)
	return b, t.Together(ctx, fingerprints.step(selectCopies, b.scanCopy), allSeries.step(selectScores, b.scanScore), b.choices.read(sequences...))
}

func (b *batch) scanCopy(row database.Row) error {
	var fingerprint []byte
	var run storedRun
	err := row.Scan(&fingerprint, &run.root, &run.day, &run.flownOn, &run.counts)
	b.copies[string(fingerprint)] = run
	return err
}

func (b *batch) scanScore(row database.Row) error {
	var of series
	var score int
	err := row.Scan(&of.player, &of.game, &of.day, &of.flownOn, &score)
	b.scores[of] = append(b.scores[of], score)
	return err
}

// toLookUp lists the fingerprints and series to read. Whose run it is has not been decided yet, so it lists them
// for every player who could turn out to be the sender.
func (b *batch) toLookUp(runs []*pending) (fingerprints, allSeries set) {
	listed := map[any]bool{}
	isNew := func(item any) bool {
		defer func() { listed[item] = true }()
		return !listed[item]
	}
	for _, p := range runs {
		ids := []string{p.name.Key()}
		for _, sender := range []*Player{b.byDevice[p.Device], b.byKey[p.name.Key()]} {
			if sender == nil {
				continue
			}
			ids = append(ids, sender.id)
			if of := seriesOf(p, sender); isNew(of) {
				allSeries.add(of.player, of.game, int(of.day), int(of.flownOn))
			}
		}
		for _, id := range ids {
			byDevice, byPlayer := p.fingerprints(id)
			for _, fingerprint := range [][]byte{byDevice, byPlayer} {
				if isNew(string(fingerprint)) {
					fingerprints.add(blob(fingerprint))
				}
			}
		}
	}
	return fingerprints, allSeries
}

// betterThan counts the runs of the same series that are at least as good.
func (b *batch) betterThan(p *pending, sender *Player) (better int) {
	for _, score := range b.scores[seriesOf(p, sender)] {
		if score >= p.score {
			better++
		}
	}
	return better
}

func (b *batch) insert(p *pending, sender *Player, spelling string, fingerprint []byte) {
	p.isNew, b.rootOf(sender).emptied = true, false
	of := seriesOf(p, sender)
	b.scores[of] = append(b.scores[of], p.score)
	b.copies[string(fingerprint)] = storedRun{sender.root, p.day, p.FlownOn, true}
	b.runs.add(blob(fingerprint), of.game, int(p.day), int(p.FlownOn), p.score, p.received.UnixMilli(), sender.id, spelling, p.code)
	for _, board := range p.boards() {
		if best, has := b.bests[place{board, sender.root}]; !has || p.score > best.score {
			b.bests[place{board, sender.root}] = newBest{fingerprint, p.score}
		}
	}
}

func (b *batch) save(ctx context.Context, t transaction) error {
	var bests set
	for at, best := range b.bests {
		bests.add(at.board.key(), at.player, blob(best.fingerprint))
	}
	return b.registry.save(ctx, t, append(contactSteps(b.contacts), b.runs.step(insertRuns, nil), bests.step(raiseBests, nil))...)
}
