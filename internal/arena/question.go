package arena

import (
	"strconv"

	"example.com/flappy/internal/game/botview"
)

// appendQuestion appends a bird as a line of JSON. Its numbers have no exponents, which runner.py relies on.
func appendQuestion(line []byte, bird botview.Bird) []byte {
	separator := byte('{')
	for i, name := range botview.Fields {
		line = append(append(append(line, separator, '"'), name...), '"', ':')
		line = strconv.AppendFloat(line, bird[i], 'f', -1, 64)
		separator = ','
	}
	return append(line, '}', '\n')
}
