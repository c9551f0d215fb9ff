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

// fact is one of the host's decisions, such as a ban. Facts are only added, and none changes another. A fact
// "stands" until it is undone, and then stays in the table with no effect.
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
	removeFact = "remove" // none of the player's runs count, up to and including the run
	spareFact  = "spare"  // the run counts in spite of an earlier removal
	clearFact  = "clear"  // nobody's runs count up to the run; with a day, only those of the day that began at sinceMs
	banFact    = "ban"    // the name is refused, and so is the player who had it, if any
	barFact    = "bar"    // the name, which a rename took from the player, is refused
	renameFact = "rename" // the player has the name; if that has no key, it is shown but not reserved
	joinFact   = "join"   // the player ranks as the other
)

// changes lists what an order did: the ID of each fact that it put in force, and the negated ID of each that it
// lifted.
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

// record stores new facts. Like lift and turn, it changes only the facts: call [transaction.follow] afterwards to
// update the boards and names.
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

// lift undoes the standing facts that meet a condition.
func (t transaction) lift(ctx context.Context, condition string, args ...any) (changes, error) {
	return readColumn[int64](ctx, t, `UPDATE facts SET stands = 0 WHERE stands = 1 AND (`+condition+`) RETURNING -id`, args...)
}

// turn applies the changes of an undo, and returns those that had an effect. It skips any that are in place
// already, so repeating an undo does no harm.
func (t transaction) turn(ctx context.Context, wanted changes) (changes, error) {
	statement := overSets(`UPDATE facts SET stands = 1 - stands
		WHERE id IN (SELECT abs(NUMBER(0)) FROM SET($1)) AND id * (1 - 2 * stands)` + inNumbers + ` RETURNING id * (2 * stands - 1)`)
	return readColumn[int64](ctx, t, statement, setOf(wanted...))
}

// follow updates all that is computed from the facts (names, roots and bests) after some have changed. A clear can
// affect every player, so for that it only begins a sweep, which [Store.finishSweep] completes.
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

// decide records facts, and updates all that is computed from them.
func (t transaction) decide(ctx context.Context, facts ...fact) error {
	made, err := t.record(ctx, facts...)
	if err != nil {
		return err
	}
	return t.follow(ctx, made)
}
