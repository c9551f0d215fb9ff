// Package reload is for people who are editing what a server shows. It notices when they save, and has
// their open pages reload, or show what went wrong.
package reload

import (
	"bytes"
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"slices"
	"sync"

	"example.com/flappy/internal/server"
)

//go:embed reload.js
var script []byte

// Site serves the latest good version of the game. [Site.Show] or [Site.ShowMistake] must be called
// before it serves.
type Site struct {
	// IsEditor says whose pages reload and show mistakes. Anyone else just gets the latest good version
	// when they next load a page. If it is nil, everyone is an editor.
	IsEditor func(*http.Request) bool

	mutex   sync.Mutex
	current http.Handler // nil while there has been no good version
	news    news
}

// news is what reload.js asks for.
type news struct {
	Version string `json:"version"` // differs after each call of Show
	Mistake string `json:"mistake"` // the error in a later version, which therefore is not shown
}

// reloading lists the pages that reload after an edit. A host's page and a kiosk do not, since somebody may be in
// the middle of something there.
var reloading = []string{"/", "/index.html", "/board"}

// Show replaces the site, and so reloads the editors' open pages.
func (s *Site) Show(site http.Handler) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.current, s.news = site, news{Version: rand.Text()}
}

// ShowMistake has the open pages show an error over the last good version. Nil takes it away.
func (s *Site) ShowMistake(mistake error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.news.Mistake = ""
	if mistake != nil {
		s.news.Mistake = mistake.Error()
	}
}

// IsLocal reports whether a request was made on this computer, to an address such as localhost. A request that a
// proxy or a tunnel passes on also comes from this computer, but it is for another domain or has a header that
// gives it away.
func IsLocal(r *http.Request) bool {
	from, _ := netip.ParseAddrPort(r.RemoteAddr)
	host := (&url.URL{Host: r.Host}).Hostname()
	to, _ := netip.ParseAddr(host)
	passedOn := slices.ContainsFunc([]string{"Forwarded", "X-Forwarded-For", "X-Real-Ip", "Via"}, func(name string) bool { return r.Header.Get(name) != "" })
	// By default nginx adds no such header, but it has long used HTTP/1.0, where a browser uses 1.1.
	return from.Addr().IsLoopback() && (host == "localhost" || to.IsLoopback()) && !passedOn && r.ProtoAtLeast(1, 1)
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	current, news := s.current, s.news
	s.mutex.Unlock()

	tag := `<script type="module" src="reload.js" data-version="` + news.Version + `"></script>`
	switch isEditor := s.IsEditor == nil || s.IsEditor(r); {
	case isEditor && r.URL.Path == "/reload.js":
		server.NewFile("text/javascript; charset=utf-8", script).ServeHTTP(w, r)
	case isEditor && r.URL.Path == "/reload.json":
		answer, _ := json.Marshal(news) // strings cannot fail
		server.NewFile("application/json", answer).ServeHTTP(w, r)
	case current == nil:
		server.NewFile("text/html; charset=utf-8", []byte("<!doctype html><title>Flappy</title>"+tag)).ServeHTTP(w, r)
	case isEditor && r.Method == http.MethodGet && slices.Contains(reloading, r.URL.Path):
		serveWithTag(w, r, current, tag)
	default:
		current.ServeHTTP(w, r)
	}
}

// serveWithTag adds a tag to the end of a page.
func serveWithTag(w http.ResponseWriter, r *http.Request, site http.Handler, tag string) {
	r = r.Clone(r.Context())
	for _, name := range []string{"Accept-Encoding", "If-None-Match", "Range"} { // the page is needed whole, and as text
		r.Header.Del(name)
	}
	page := httptest.NewRecorder()
	site.ServeHTTP(page, r)

	maps.Copy(w.Header(), page.Header())
	w.Header().Del("Content-Length")
	w.Header().Del("Etag")
	w.WriteHeader(page.Code)
	_, _ = w.Write(bytes.Replace(page.Body.Bytes(), []byte("</body>"), []byte(tag+"</body>"), 1)) // the browser may have gone
}
