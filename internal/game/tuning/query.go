// Package tuning reads the keys of the page's address: which game and course to play, and any rule
// or look that is to differ from the standard. A value that cannot be used gives a notice and is
// left out, so there is always a game to play.
package tuning

import (
	"math"
	"strings"

	"example.com/flappy/internal/base/text"
	"example.com/flappy/sim"
)

// Param is one key and value of a query, with any escapes undone.
type Param struct {
	Key, Value string
}

// Query is what a list of parameters asks for.
type Query struct {
	Game     sim.Game
	HasGame  bool
	Seed     uint32
	HasSeed  bool
	Daily    bool
	HasDaily bool
	Together bool
	Study    bool // a link opens as its bot saw it, and not as a race

	wishes   [len(Keys)]wish
	refusals []refusal
}

// wish is the value given for a key.
type wish struct {
	value float64
	given bool
}

// Parse reads parameters in any letter case. It ignores keys that are not the game's, and of a key
// that is given twice the last good value counts.
func Parse(params []Param) *Query {
	q := new(Query)
	for _, param := range params {
		q.read(strings.TrimSpace(param.Key), strings.TrimSpace(param.Value))
	}
	if q.Daily && q.HasSeed {
		q.HasSeed = false
		q.refuse("seed", text.Number(float64(q.Seed)), "tuning.daily-seed")
	}
	return q
}

// IsKey reports whether [Parse] reads a key, in any letter case.
func IsKey(name string) bool {
	name = strings.ToUpper(name)
	for i := range Keys {
		if Keys[i].Name == name {
			return true
		}
	}
	return name == "GAME" || name == "SEED" || name == "DAILY" || name == "TOGETHER" || name == "STUDY"
}

func (q *Query) read(name, value string) {
	number, isNumber := text.ParseNumber(value)
	switch strings.ToLower(name) {
	case "game":
		if game, ok := sim.GameNamed(strings.ToLower(value)); ok {
			q.Game, q.HasGame = game, true
		} else {
			q.refuse("game", value, "tuning.game")
		}
	case "seed":
		if isNumber && number >= 0 && number <= math.MaxUint32 && number == math.Floor(number) {
			q.Seed, q.HasSeed = uint32(number), true
		} else {
			q.refuse("seed", value, "tuning.seed")
		}
	case "daily":
		q.Daily, q.HasDaily = isOn(value), true
	case "together":
		q.Together = isOn(value)
	case "study":
		q.Study = isOn(value)
	}
	for i := range Keys {
		if key := &Keys[i]; key.Name == strings.ToUpper(name) {
			if least, greatest := key.Range(); isNumber && least <= number && number <= greatest {
				q.wishes[i] = wish{number, true}
			} else {
				q.refuse(key.Name, value, "tuning.range", rangePlaces(least, greatest)...)
			}
		}
	}
}

// isOn reads the value of a switch, which is on when it has none.
func isOn(value string) bool {
	value = strings.ToLower(value)
	return value != "0" && value != "false" && value != "no" && value != "off"
}

// refusal is a sentence of the catalogue that says why a parameter was ignored.
type refusal struct {
	sentence string
	places   []string
}

func (q *Query) refuse(name, value, sentence string, places ...string) {
	const mostRefusals = 8 // an address can hold thousands of keys
	if len(q.refusals) < mostRefusals {
		q.refusals = append(q.refusals, refusal{sentence, append(places, "key", name, "value", text.Shorten(value, 24))})
	}
}

func rangePlaces(least, greatest float64) []string {
	return []string{"least", text.Number(least), "greatest", text.Number(greatest)}
}
