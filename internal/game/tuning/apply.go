package tuning

import (
	"example.com/flappy/internal/base/text"
	"example.com/flappy/internal/base/words"
	"example.com/flappy/sim"
)

// wishes holds, for each of [Keys], the value that the address asks for, if any.
type wishes = [len(Keys)]wish

// For returns a game's tuning. The rules are always valid.
func (q *Query) For(game sim.Game) Tuning {
	granted := grant(game, &q.wishes)
	tuning, _ := apply(game, &granted)
	return tuning
}

// Notices says why each parameter that [Query.For] leaves out could not be used.
func (q *Query) Notices(game sim.Game, say *words.Catalogue) (notices []string) {
	for _, refused := range q.refusals {
		notices = append(notices, say.Text(refused.sentence, refused.places...))
	}
	granted := grant(game, &q.wishes)
	for i, wish := range q.wishes {
		if wish.given && !granted[i].given {
			notices = append(notices, explain(game, granted, i, wish.value, say))
		}
	}
	return notices
}

// grant returns as many of the wishes as make valid rules together.
func grant(game sim.Game, wanted *wishes) wishes {
	if _, err := apply(game, wanted); err == nil {
		return *wanted
	}
	// One key may make room for another, so go round until no more fit.
	var granted wishes
	for grew := true; grew; {
		grew = false
		for i := range wanted {
			if wanted[i].given && !granted[i].given {
				granted[i] = wanted[i]
				_, err := apply(game, &granted)
				granted[i].given = err == nil
				grew = grew || err == nil
			}
		}
	}
	return granted
}

func apply(game sim.Game, values *wishes) (Tuning, error) {
	tuning := Standard(game)
	for i := range values {
		if values[i].given {
			Keys[i].set(&tuning, values[i].value)
		}
	}
	return tuning, tuning.Rules.Validate()
}

// explain says why a key's value conflicts with the granted ones, and which values would work. It finds those
// by trying them on [sim.Rules.Validate], so that the conditions are written only there.
func explain(game sim.Game, granted wishes, index int, value float64, say *words.Catalogue) string {
	key := &Keys[index]
	standing, _ := apply(game, &granted)
	try := func(value float64) error {
		granted[index] = wish{value, true}
		_, err := apply(game, &granted)
		return err
	}
	// Each condition is a threshold, so the values that work form one range around the present value. A binary
	// search finds each end of it.
	edge := func(limit float64) float64 {
		unit := max(key.scale, 1)
		good, bad := round(key.Get(&standing)*unit), round(limit*unit)
		if try(limit) == nil {
			return limit
		}
		for middle := (good + bad) / 2; middle != good && middle != bad; middle = (good + bad) / 2 {
			if try(float64(middle)/unit) == nil {
				good = middle
			} else {
				bad = middle
			}
		}
		return float64(good) / unit
	}
	least, greatest := key.Range()
	return say.Text(conflictOf(try(value)), "key", key.Name, "value", text.Number(value)) + " " +
		say.Text("tuning.instead", rangePlaces(edge(least), edge(greatest))...)
}

// conflictOf returns the catalogue's key for an error of the rules.
func conflictOf(err error) string {
	conflict, _ := err.(sim.RuleError) //nolint:errorlint // sim wraps no errors, and errors.Is would add reflection to what players download
	switch conflict {
	case sim.ErrFloorBelowField:
		return "tuning.floor"
	case sim.ErrStartBelowFloor:
		return "tuning.start-below"
	case sim.ErrStartBeyondPipe:
		return "tuning.start-beyond"
	case sim.ErrGapTooSmall:
		return "tuning.gap"
	case sim.ErrGapTooLarge:
		return "tuning.margins"
	case sim.ErrPipesTooClose:
		return "tuning.spacing"
	}
	return "tuning.conflict" // the rest name a field of sim.Rules, which nobody typed
}
