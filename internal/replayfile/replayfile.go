// Package replayfile reads the text of a replay as people save it.
package replayfile

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/flappy/replay"
)

// Read stops one byte over the limit, which is enough for [replay.Verify] to refuse the text.
func Read(from io.Reader) (string, error) {
	decoded := transform.NewReader(from, unicode.BOMOverride(transform.Nop)) // PowerShell writes UTF-16
	text, err := io.ReadAll(io.LimitReader(decoded, replay.MaxTextBytes+1))
	return string(text), err
}
