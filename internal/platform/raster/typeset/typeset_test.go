package typeset

import (
	"testing"

	"golang.org/x/image/font/gofont/gobold"

	"example.com/flappy/tools/testenv"
)

var bold = New(gobold.TTF, true)

func TestRunsAreInTheOrderInWhichTheyAreRead(t *testing.T) {
	for text, want := range map[string]string{"Ana שלום!": "Ana םולש!", "שלום Ana": "Ana םולש"} {
		var seen []rune
		for _, run := range bold.shape(text) {
			for _, glyph := range run.Glyphs {
				seen = append(seen, []rune(text)[glyph.TextIndex()])
			}
		}
		testenv.Expect(t, text, string(seen), want)
	}
}
