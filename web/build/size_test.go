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
	rest := weigh("index.html") + weigh("assets/game-*.js") + weigh("assets/game-*.css") + weigh("assets/favicon-*.png") + weigh("assets/words-*.txt")
	for _, module := range []string{"game", "online"} {
		all := rest + weigh("assets/"+module+"-*.wasm")
		if t.Logf("%7d in all, with that module", all); all > budget {
			t.Errorf("a first visit with the %s module takes %d bytes, over the budget of %d", module, all, budget)
		}
	}
}

func TestBrotliFilesMatchTheirOriginals(t *testing.T) {
	files := testenv.Must(site.Read(web.Site()))
	for _, name := range []string{"game.wasm", "online.wasm", "game.js", "game.css"} {
		unpacked := testenv.Must(io.ReadAll(brotli.NewReader(bytes.NewReader(files[files.Address(name+".br")]))))
		if !bytes.Equal(unpacked, files[files.Address(name)]) {
			t.Errorf("%s.br holds something else", name)
		}
	}
}

func TestTheEmbeddingScriptIsUnderThreeKilobytes(t *testing.T) {
	if size := len(testenv.Must(fs.ReadFile(web.Site(), "embed.js"))); size >= 3000 {
		t.Errorf("it is %d bytes", size)
	}
}
