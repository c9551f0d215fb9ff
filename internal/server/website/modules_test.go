package website

import (
	"net/http"
	"testing"
	"testing/fstest"

	"example.com/flappy/tools/testenv"
)

func TestOnlyAServerWithPagesServesTheOnlineModule(t *testing.T) {
	const plain, online = "assets/game-1a.wasm", "assets/online-2b.wasm"
	site := testenv.Must(New(fstest.MapFS{
		"index.html": {Data: []byte(`<html lang="en"><link href="` + plain + `">`)},
		plain:        {Data: []byte("plain")}, online: {Data: []byte("online")}, online + ".br": {Data: []byte("packed")},
	}))
	pages := testenv.Must(site.WithPages("contest"))
	for _, path := range []string{"/", "/index.html", "/stage", "/watch"} {
		page := ask(pages, "GET", path).Body.String()
		expectBody(t, page, online, true)
		expectBody(t, page, plain, false)
	}
	testenv.Expect(t, "the module", ask(pages, "GET", "/"+online, "Accept-Encoding", "br").Body.String(), "packed")

	expectBody(t, ask(site, "GET", "/").Body.String(), plain, true)
	testenv.Expect(t, "the online module, with no pages", ask(site, "GET", "/"+online).Code, http.StatusNotFound)
}
