package leaderboard

import (
	"encoding/hex"
	"fmt"
	"regexp"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"
)

// set is any number of rows that are sent to the database as one parameter, in JSON. A statement over a set costs
// one round trip and is compiled once, however many rows there are.
type set [][]any

func (s *set) add(cells ...any) { *s = append(*s, cells) }

func (s set) json() string {
	if s == nil {
		return "[]"
	}
	return string(server.Encode(s))
}

// step returns a statement over the set, which does nothing if that is empty. Only a query needs visit.
func (s set) step(statement string, visit func(database.Row) error) database.Step {
	if len(s) == 0 {
		return database.Step{}
	}
	return database.Step{SQL: statement, Args: []any{s.json()}, Visit: visit}
}

// setOf returns the parameter for a set with one column.
func setOf[Cell any](cells ...Cell) string {
	var rows set
	for _, cell := range cells {
		rows.add(cell)
	}
	return rows.json()
}

// blob returns the cell for some bytes, which is NULL for none.
func blob[Bytes ~string | ~[]byte](bytes Bytes) any {
	if len(bytes) == 0 {
		return nil
	}
	return hex.EncodeToString([]byte(bytes))
}

var setTerm = regexp.MustCompile(`\b(SET|TEXT|NUMBER|BLOB)\((\$?\d+)\)`)

// overSets turns our shorthand for sets into SQL that both databases run. SET($1) is the set in the first
// parameter, as a table whose column "key" numbers its rows. TEXT(0), NUMBER(0) and BLOB(0) are the first cell of
// such a row, as that type.
func overSets(statement string) string {
	forms := map[string]string{
		"SET": `jsonb_each(CAST(%s AS text))`, "TEXT": `(value ->> %s)`, "NUMBER": `CAST(value ->> %s AS bigint)`, "BLOB": `unhex(value ->> %s)`,
	}
	return setTerm.ReplaceAllStringFunc(statement, func(term string) string {
		parts := setTerm.FindStringSubmatch(term)
		return fmt.Sprintf(forms[parts[1]], parts[2])
	})
}

// inTexts and inNumbers follow a column's name in a condition. They test whether its value is in $1, which is a
// set with one column.
var inTexts, inNumbers = overSets(` IN (SELECT TEXT(0) FROM SET($1))`), overSets(` IN (SELECT NUMBER(0) FROM SET($1))`)
