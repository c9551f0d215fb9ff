package website

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/flappy/internal/publish/headers"
)

const modulePath = "/assets/game.1a2b.wasm"

var module = strings.Repeat("\x00asm", 1000)

func testSite(t testing.TB) *Site {
	t.Helper()
	site, err := New(fstest.MapFS{
		"index.html":               {Data: []byte(`<!doctype html><html lang="en">`)},
		"index.html.br":            {Data: []byte("brotli page")},
		"_headers":                 {Data: []byte("for other hosts")},
		"brand.css":                {},
		"assets/game.1a2b.wasm":    {Data: []byte(module)},
		"assets/game.1a2b.wasm.br": {Data: []byte("brotli module")},
		"assets/tiny.3c4d.js":      {Data: []byte("0")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func TestSiteSendsEachFileWithItsHeaders(t *testing.T) {
	for path, name := range map[string]string{"/": indexName, "/?game=bird": indexName, modulePath: modulePath[1:]} {
		got := ask(testSite(t), "GET", path)
		if got.Code != http.StatusOK || got.Header().Get("Vary") != "Accept-Encoding" {
			t.Errorf("%s: status %d, header %v", path, got.Code, got.Header())
		}
		for key, want := range headers.For(name) {
			if got := got.Header().Get(key); got != want[0] {
				t.Errorf("%s: %s is %q, want %q", path, key, got, want[0])
			}
		}
	}
}

func TestSiteSendsTheSmallestAcceptedEncoding(t *testing.T) {
	site := testSite(t)
	for accepted, want := range map[string]string{
		"":                        "",
		"identity":                "",
		"gzip, deflate":           "gzip",
		"gzip, deflate, br, zstd": "br",
		" GZip ; q=0.5":           "gzip",
		"br;q=0, gzip":            "gzip",
		"*":                       "br",
		"*, br;q=0.0":             "gzip",
		"*;q=0":                   "",
	} {
		got := ask(site, "GET", modulePath, "Accept-Encoding", accepted)
		if encoding := got.Header().Get("Content-Encoding"); encoding != want {
			t.Errorf("accepting %q got %q, want %q", accepted, encoding, want)
			continue
		}
		if length := got.Header().Get("Content-Length"); length != strconv.Itoa(got.Body.Len()) {
			t.Errorf("accepting %q: Content-Length is %q for %d bytes", accepted, length, got.Body.Len())
		}
		body, wantBody := got.Body.String(), module
		switch want {
		case "br":
			wantBody = "brotli module"
		case "gzip":
			body = gunzip(t, got.Body)
		}
		if body != wantBody {
			t.Errorf("accepting %q got the wrong body", accepted)
		}
	}
	if got := ask(site, "GET", "/assets/tiny.3c4d.js", "Accept-Encoding", "gzip"); got.Body.String() != "0" {
		t.Errorf("a file that gzip makes larger came as %q", got.Body)
	}
}

func gunzip(t *testing.T, packed io.Reader) string {
	t.Helper()
	r, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestSiteRevalidatesEachEncodingByItsOwnTag(t *testing.T) {
	site := testSite(t)
	tag := ask(site, "GET", modulePath, "Accept-Encoding", "br").Header().Get("ETag")
	same := ask(site, "GET", modulePath, "Accept-Encoding", "br", "If-None-Match", tag)
	if same.Code != http.StatusNotModified || same.Body.Len() != 0 {
		t.Errorf("the same encoding: status %d with %d bytes", same.Code, same.Body.Len())
	}
	if other := ask(site, "GET", modulePath, "If-None-Match", tag); other.Code != http.StatusOK {
		t.Errorf("another encoding: status %d", other.Code)
	}
}

func TestSiteAnswersOnlyGetAndHead(t *testing.T) {
	head := ask(testSite(t), "HEAD", modulePath)
	if head.Code != http.StatusOK || head.Body.Len() != 0 || head.Header().Get("Content-Length") != "4000" {
		t.Errorf("HEAD: status %d, %d bytes, header %v", head.Code, head.Body.Len(), head.Header())
	}
	if post := ask(testSite(t), "POST", "/"); post.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", post.Code)
	}
}

func TestSiteHasNothingElse(t *testing.T) {
	for _, path := range []string{
		"/_headers", "/assets", "/assets/", modulePath + ".br", "/assets/../index.html", "/missing.js",
		"/board", "/api/v1/scores",
	} {
		got := ask(testSite(t), "GET", path)
		if got.Code != http.StatusNotFound || got.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("%s: status %d, header %v", path, got.Code, got.Header())
		}
	}
}

// ask sends a request with no body. The header is given as names and values in turn.
func ask(handler http.Handler, method, path string, header ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, path, nil)
	for i := 0; i < len(header); i += 2 {
		request.Header.Add(header[i], header[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}
