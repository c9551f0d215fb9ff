package main

import (
	"bytes"
	"io"
	"io/fs"
	"testing"

	"github.com/andybalholm/brotli"

	"example.com/flappy/internal/publish/reactor"
	"example.com/flappy/internal/publish/site"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

// budget is for all that a first visit needs to play, in bytes of Brotli.
const budget = 350_000

func TestAFirstVisitFitsTheBudget(t *testing.T) {
	// weigh returns the size in which the largest of some files is sent.
	weigh := func(pattern string) (size int) {
		for _, name := range testenv.Must(fs.Glob(web.Site(), pattern)) {
			packed, err := fs.ReadFile(web.Site(), name+".br")
			if err != nil {
				packed = testenv.Must(reactor.Brotli(testenv.Must(fs.ReadFile(web.Site(), name))))
			}
			size = max(size, len(packed))
		}
		if size == 0 {
			t.Errorf("the site has no %s", pattern)
		}
		t.Logf("%7d %s", size, pattern)
		return size
	}
	all := weigh("index.html") + weigh("assets/game-*.wasm") + weigh("assets/game-*.js") + weigh("assets/game-*.css") +
		weigh("assets/favicon-*.png") + weigh("assets/words-*.txt")
	if t.Logf("%7d in all", all); all > budget {
		t.Errorf("a first visit takes %d bytes, over the budget of %d", all, budget)
	}
}

func TestBrotliFilesMatchTheirOriginals(t *testing.T) {
	files := testenv.Must(site.Read(web.Site()))
	for _, extension := range []string{".wasm", ".js", ".css"} {
		unpacked := testenv.Must(io.ReadAll(brotli.NewReader(bytes.NewReader(files[files.Address("game"+extension+".br")]))))
		if !bytes.Equal(unpacked, files[files.Address("game"+extension)]) {
			t.Errorf("game%s.br holds something else", extension)
		}
	}
}

func TestTheEmbeddingScriptIsUnderThreeKilobytes(t *testing.T) {
	if size := len(testenv.Must(fs.ReadFile(web.Site(), "embed.js"))); size >= 3000 {
		t.Errorf("it is %d bytes", size)
	}
}
