package leaderboard

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
)

// fact is one of the host's decisions. None overwrites another, and an undo only stops one from standing.
type fact struct {
	kind          string
	player, other string
	run           int64
	day           Day
	sinceMs       int64
	name          identity.Name
}

// The kinds of fact.
const (
	strikeFact = "strike" // the run does not count
	removeFact = "remove" // nor do the player's, up to the run
	spareFact  = "spare"  // but for this run, which the host has counted again
	clearFact  = "clear"  // nor do anybody's up to the run, of the day that began at sinceMs or of all time
	banFact    = "ban"    // the name is refused, and so is the player, if it had one
	barFact    = "bar"    // the name, which a rename took from the player, is refused
	renameFact = "rename" // the player has the name; one that has no key is only for show
	joinFact   = "join"   // the player ranks as the other
)

// changes are the IDs of facts that have come to stand, and the negated IDs of those that no longer do.
type changes []int64

// undo returns the order that reverses the changes, or nil if there are none.
func (c changes) undo() *Order {
	if len(c) == 0 {
		return nil
	}
	var words []string
	for _, id := range slices.Sorted(slices.Values(c)) {
		words = append(words, fmt.Sprintf("%+d", -id))
	}
	return &Order{Do: "undo", Facts: strings.Join(words, " ")}
}

func parseChanges(text string) (parsed changes, err error) {
	for word := range strings.FieldsSeq(text) {
		id, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			return nil, server.ErrMalformed
		}
		parsed = append(parsed, id)
	}
	if parsed == nil {
		return nil, server.ErrMalformed
	}
	return parsed, nil
}

var insertFacts = overSets(`INSERT INTO facts (kind, player, other, run, day, since_ms, name, name_key, bar_key)
	SELECT TEXT(0), nullif(TEXT(1), ''), nullif(TEXT(2), ''), NUMBER(3), NUMBER(4), NUMBER(5), nullif(TEXT(6), ''), nullif(TEXT(7), ''), TEXT(8)
	FROM SET($1) ORDER BY key RETURNING id`)

// record stores new facts. Like lift and turn, it leaves the caches to [transaction.follow].
func (t transaction) record(ctx context.Context, facts ...fact) (changes, error) {
	var rows set
	for _, f := range facts {
		var barred any
		if f.kind == banFact || f.kind == barFact {
			barred = f.name.BarKey()
		}
		rows.add(f.kind, f.player, f.other, f.run, int(f.day), f.sinceMs, f.name.String(), f.name.Key(), barred)
	}
	return readColumn[int64](ctx, t, insertFacts, rows.json())
}

// lift takes away the facts that meet a condition.
func (t transaction) lift(ctx context.Context, condition string, args ...any) (changes, error) {
	return readColumn[int64](ctx, t, `UPDATE facts SET stands = 0 WHERE stands = 1 AND (`+condition+`) RETURNING -id`, args...)
}

// turn makes those of some changes that are not made yet.
func (t transaction) turn(ctx context.Context, wanted changes) (changes, error) {
	statement := overSets(`UPDATE facts SET stands = 1 - stands
		WHERE id IN (SELECT abs(NUMBER(0)) FROM SET($1)) AND id * (1 - 2 * stands)` + inNumbers + ` RETURNING id * (2 * stands - 1)`)
	return readColumn[int64](ctx, t, statement, setOf(wanted...))
}

// follow brings all that is worked out from the facts in line with some changes. For a clear, it only
// begins a sweep.
func (t transaction) follow(ctx context.Context, made changes) error {
	if len(made) == 0 {
		return nil
	}
	about := map[string][]string{} // the players, by the kind of fact
	var everyone []string
	query := overSets(`SELECT kind, coalesce(player, ''), coalesce(other, '') FROM facts WHERE id IN (SELECT abs(NUMBER(0)) FROM SET($1))`)
	err := t.Query(ctx, query, []any{setOf(made...)}, func(row *sql.Rows) error {
		var f fact
		err := row.Scan(&f.kind, &f.player, &f.other)
		about[f.kind], everyone = append(about[f.kind], f.player, f.other), append(everyone, f.player, f.other)
		return err
	})
	if err == nil && about[clearFact] != nil {
		err = t.beginSweep(ctx)
	}
	if err == nil && about[renameFact] != nil {
		err = t.nameAgain(ctx, about[renameFact]...)
	}
	if err == nil && about[joinFact] != nil {
		err = t.groupAgain(ctx, about[joinFact])
	}
	if err != nil {
		return err
	}
	return t.rankAgain(ctx, everyone...)
}

// decide records facts and follows them.
func (t transaction) decide(ctx context.Context, facts ...fact) error {
	made, err := t.record(ctx, facts...)
	if err != nil {
		return err
	}
	return t.follow(ctx, made)
}
