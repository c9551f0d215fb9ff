package languages_test

import (
	"strings"
	"testing"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/base/words/languages"
)

func TestEveryLineIsASentenceOrANote(t *testing.T) {
	for _, code := range languages.Codes() {
		for line := range strings.Lines(languages.Text(code)) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && len(words.Parse(line)) == 0 {
				t.Errorf("%s: %q is not of the form key = sentence", code, line)
			}
		}
	}
}
