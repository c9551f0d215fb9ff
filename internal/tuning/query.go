// Package tuning reads the keys of the page's address: which game and course to play, and any rule
// or look that is to differ from the standard. A value that cannot be used gives a notice and is
// left out, so there is always a game to play.
package tuning

import (
	"math"

	"example.com/flappy/internal/text"
	"example.com/flappy/sim"
)

// Param is one key and value of a query, with any escapes undone.
type Param struct {
	Key, Value string
}

// Query is what a list of parameters asks for.
type Query struct {
	Game    sim.Game
	HasGame bool
	Seed    uint32
	HasSeed bool
	Daily   bool

	wishes  [len(Keys)]wish
	notices []string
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
		q.read(text.Trim(param.Key), text.Trim(param.Value))
	}
	if q.Daily && q.HasSeed {
		q.HasSeed = false
		q.refuse("seed", text.Number(float64(q.Seed)), "the daily course has its own")
	}
	return q
}

// IsKey reports whether [Parse] reads a key, in any letter case.
func IsKey(name string) bool {
	name = text.Upper(name)
	for i := range Keys {
		if Keys[i].Name == name {
			return true
		}
	}
	return name == "GAME" || name == "SEED" || name == "DAILY"
}

func (q *Query) read(name, value string) {
	number, isNumber := text.ParseNumber(value)
	switch text.Lower(name) {
	case "game":
		if game, ok := sim.GameNamed(text.Lower(value)); ok {
			q.Game, q.HasGame = game, true
		} else {
			q.refuse("game", value, "use ghost, bird or arcade")
		}
	case "seed":
		if isNumber && number >= 0 && number <= math.MaxUint32 && number == math.Floor(number) {
			q.Seed, q.HasSeed = uint32(number), true
		} else {
			q.refuse("seed", value, "use a whole number from 0 to 4294967295")
		}
	case "daily":
		value = text.Lower(value)
		q.Daily = value != "0" && value != "false" && value != "no" && value != "off"
	}
	for i := range Keys {
		if key := &Keys[i]; key.Name == text.Upper(name) {
			if least, greatest := key.Range(); isNumber && least <= number && number <= greatest {
				q.wishes[i] = wish{number, true}
			} else {
				q.refuse(key.Name, value, useRange(least, greatest))
			}
		}
	}
}

func (q *Query) refuse(name, value, advice string) {
	const mostNotices = 8 // an address can hold thousands of keys
	if len(q.notices) < mostNotices {
		q.notices = append(q.notices, ignored(name, value, advice))
	}
}

func ignored(name, value, advice string) string {
	return name + "=" + text.Shorten(value, 24) + " was ignored: " + advice + "."
}

func useRange(least, greatest float64) string {
	return "use a number from " + text.Number(least) + " to " + text.Number(greatest)
}
