package web

import (
	"bytes"
	"io"
	"io/fs"
	"testing"

	"github.com/andybalholm/brotli"

	"example.com/flappy/web/reactor"
)

func TestTheDownloadIsLittleMoreThanGoItself(t *testing.T) {
	empty := len(must(reactor.Brotli(must(reactor.Build(reactor.Empty)))))
	module := len(must(Asset("game", ".wasm.br")))
	all := module + len(must(Asset("game", ".js.br"))) + len(must(Asset("game", ".css.br"))) +
		len(must(Asset("favicon", ".png"))) + len(must(fs.ReadFile(Site(), "index.html")))
	t.Logf("empty reactor %d, module %d, everything %d bytes", empty, module, all)
	if float64(all) > 1.2*float64(empty) {
		t.Errorf("playing takes %d bytes, over 1.2 times the %d of an empty module", all, empty)
	}
}

func TestBrotliFilesMatchTheirOriginals(t *testing.T) {
	for _, extension := range []string{".wasm", ".js", ".css"} {
		unpacked := must(io.ReadAll(brotli.NewReader(bytes.NewReader(must(Asset("game", extension+".br"))))))
		if !bytes.Equal(unpacked, must(Asset("game", extension))) {
			t.Errorf("game%s.br holds something else", extension)
		}
	}
}

func TestTheSingleFileIsUnderAMegabyte(t *testing.T) {
	if size := len(must(SingleFile())); size >= 1_000_000 {
		t.Errorf("it is %d bytes", size)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
