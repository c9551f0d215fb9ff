// Package website serves the game's files in a brand, and a server's own pages in each language.
package website

import (
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"strings"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/internal/publish/site"
	"example.com/flappy/internal/server"
)

const indexName = "index.html"

// Site serves a fixed set of files from memory. A request only looks a name up in a map, so no path can reach any
// other file, and folders are never listed.
type Site struct {
	files  map[string]*server.File
	online map[string]*server.File // the online module and its page, which only [Site.WithPages] serves
	brand  *brand.Brand

	icon, logo string
}

// New reads the files of fsys to which [headers.For] gives a type.
func New(fsys fs.FS) (*Site, error) {
	files, err := site.Read(fsys)
	if err != nil {
		return nil, fmt.Errorf("reading the site: %w", err)
	}
	static, online := files.Split()
	return &Site{files: servable(static), online: servable(online), brand: brand.None()}, nil
}

func servable(files site.Files) map[string]*server.File {
	served := map[string]*server.File{}
	for name, content := range files {
		if header := headers.For(name); header.Get("Content-Type") != "" {
			served[name] = server.NewStaticFile(header, content, files[name+".br"])
		}
	}
	return served
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	maps.Copy(w.Header(), headers.Security())
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = indexName
	}
	switch file := s.files[name]; {
	case file == nil:
		http.NotFound(w, r)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
	case name == indexName:
		withAbsolutePreview(file, r).ServeHTTP(w, r)
	default:
		file.ServeHTTP(w, r)
	}
}
