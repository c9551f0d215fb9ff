package website

import (
	"strings"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

func expectBody(t *testing.T, body, part string, want bool) {
	t.Helper()
	if strings.Contains(body, part) != want {
		t.Errorf("having %q should be %v in:\n%s", part, want, body)
	}
}

func TestThePreviewIsAtTheAddressThatWasAskedFor(t *testing.T) {
	b := brand.None()
	site := testenv.Must(NewBranded(web.Site(), b))
	expectBody(t, ask(site, "GET", "http://a.example:8080/?game=bird").Body.String(), `content="http://a.example:8080/assets/preview-`, true)
	expectBody(t, ask(site, "GET", "http://b.example/", "X-Forwarded-Proto", "https").Body.String(), `content="https://b.example/assets/preview-`, true)

	b.URL = "https://c.example/play/"
	site = testenv.Must(NewBranded(web.Site(), b))
	expectBody(t, ask(site, "GET", "http://a.example/").Body.String(), `content="https://c.example/play/assets/preview-`, true)
}

func TestPagesWearTheBrand(t *testing.T) {
	t.Parallel()
	site := testenv.Must(NewBranded(web.Site(), brandtest.Load(t, "title = 'A <b>'\ngame = 'bird'\ncolors.sky = 'navy'")))
	pages := testenv.Must(site.WithPages("contest", Page{Path: "host", Folder: "contest/host"}))
	page := ask(pages, "GET", "/host").Body.String()
	for _, part := range []string{"A &lt;b&gt;", site.Icon(), "brand.css"} {
		expectBody(t, page, part, true)
	}
	testenv.Expect(t, "style", ask(pages, "GET", "/brand.css").Body.String(), ":root {\n  --sky: #000080;\n  --on-sky: #ffffff;\n}\n")
}
