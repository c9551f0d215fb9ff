package site_test

import (
	"strings"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/tools/testenv"
)

func TestTheHeadersFileNamesOnlyTheGamesOwnFiles(t *testing.T) {
	files := dressed(t, brand.None())
	rules := string(files["_headers"])
	for line := range strings.Lines(rules) {
		if name, isRule := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "/"); isRule && name != "" && files[name] == nil {
			t.Errorf("there is a rule for /%s", name)
		}
	}
	testenv.Expect(t, "the page has its policy", strings.Contains(rules, "/\n  Cache-Control: no-cache\n  Content-Security-Policy: "), true)
	testenv.Expect(t, "the module is cached", strings.Contains(rules, files.Address("game.wasm")+"\n  Cache-Control: public"), true)
}
