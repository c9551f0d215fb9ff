package site_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"strings"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/tools/testenv"
)

func TestOnlyAServerGetsTheOnlineModule(t *testing.T) {
	files := dressed(t, brand.None())
	plain, module := files.Address("game.wasm"), files.Address("online.wasm")
	files[module+".br"] = []byte("packed")
	static, online := files.Split()
	for name, content := range static {
		if strings.Contains(name+string(content), "online-") {
			t.Errorf("the static site has a trace of the online module in %s", name)
		}
	}
	testenv.Expect(t, "the static page names the plain module", bytes.Contains(static["index.html"], []byte(plain)), true)
	testenv.Expect(t, "the server's page", string(online["index.html"]), strings.ReplaceAll(string(static["index.html"]), plain, module))
	testenv.Expect(t, "the server's module", string(online[module])+" "+string(online[module+".br"]), "built packed")
}

func TestTheSingleFileHasThePlainModule(t *testing.T) {
	files := dressed(t, brand.None())
	files.SetAsset("online.wasm", []byte("online"))
	packed := between(testenv.Must(files.SingleFile(brand.None())), `type="application/gzip">`, "<")
	module := testenv.Must(gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed))))
	testenv.Expect(t, "the module", string(testenv.Must(io.ReadAll(module))), "built")
}

func TestANewOnlineModuleIsANewVersion(t *testing.T) {
	files := dressed(t, brand.None())
	build := func() string { return between(files["index.html"], `"flappy-build" content="`, `"`) }
	before := build()
	files.SetAsset("online.wasm", []byte("changed"))
	testenv.Check(t, files.Dress(brand.None()))
	testenv.Expect(t, "the build differs", build() != before, true)
}
