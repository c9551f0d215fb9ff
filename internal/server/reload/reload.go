// Package reload is for people who are editing what a server shows. It notices when they save, and has
// their open pages reload, or show what went wrong.
package reload

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"sync"

	"example.com/flappy/internal/publish/site"
	"example.com/flappy/internal/server"
)

//go:embed reload.js
var script []byte

// Site serves the latest good version of the game. Its zero value is ready, but [Site.Show] or
// [Site.ShowMistake] must be called before it serves.
type Site struct {
	mutex   sync.Mutex
	current http.Handler // nil while there has been no good version
	news    news
}

// news is what reload.js asks for.
type news struct {
	Version string `json:"version"` // of the latest good page
	Mistake string `json:"mistake"` // what keeps a later version from being shown
}

// Show replaces the site, and so reloads the open pages if it differs.
func (s *Site) Show(files site.Files) error {
	// The page names its files by their hashes, so it changes whenever one of them does.
	page := files["index.html"]
	version := fmt.Sprintf("%x", sha256.Sum256(page))
	files = maps.Clone(files)
	files["index.html"] = bytes.Replace(page, []byte("</body>"), []byte(scriptTag(version)+"</body>"), 1)
	files["sw.js"] = []byte("// No offline copy is kept of a game that is being edited.\n")
	handler, err := server.NewSite(files.FS())
	if err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.current, s.news = handler, news{Version: version}
	return nil
}

// ShowMistake has the open pages show an error over the last good version.
func (s *Site) ShowMistake(mistake error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.news.Mistake = mistake.Error()
}

func scriptTag(version string) string {
	return `<script type="module" src="reload.js" data-version="` + version + `"></script>`
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	current, news := s.current, s.news
	s.mutex.Unlock()

	switch {
	case r.URL.Path == "/reload.js":
		server.NewFile("text/javascript; charset=utf-8", script).ServeHTTP(w, r)
	case r.URL.Path == "/reload.json":
		answer, _ := json.Marshal(news) // strings cannot fail
		server.NewFile("application/json", answer).ServeHTTP(w, r)
	case current == nil:
		server.NewFile("text/html; charset=utf-8", []byte("<!doctype html><title>Flappy</title>"+scriptTag(""))).ServeHTTP(w, r)
	default:
		current.ServeHTTP(w, r)
	}
}
