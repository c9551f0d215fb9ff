package website

import (
	"bytes"
	"cmp"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"sync"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/internal/server"
	"example.com/flappy/web"
)

// Page is one of a server's own pages. Its links are all relative, so it works under any path behind a proxy.
type Page struct {
	Path   string         // at which it is served, such as "host"
	Folder string         // in web/pages, which holds its index.html.tmpl
	Data   map[string]any // for its template, beside what every page has
}

var pageFiles = sync.OnceValues(func() (*Site, error) { return New(web.Pages) })

// WithPages serves the game's online module, with some of a server's own pages beside it. It marks the game's page
// with the kind of server, such as "leaderboard". A page without that mark does not connect to a server.
func (s *Site) WithPages(kind string, pages ...Page) (*http.ServeMux, error) {
	shared, err := pageFiles()
	if err != nil {
		return nil, err
	}
	site := &Site{files: maps.Clone(shared.files)}
	maps.Copy(site.files, s.files)
	maps.Copy(site.files, s.online)
	if index := site.files[indexName]; index != nil {
		site.files[indexName] = marked(index, kind)
		site.files["stage"] = marked(index, "screen") // what a big screen frames
		site.files["watch"] = index                   // in which a host watches a run
	}
	mux := http.NewServeMux()
	mux.Handle("/", site)
	for _, page := range pages {
		if worker := site.files["pages/"+page.Folder+"/worker/sw.js"]; worker != nil {
			site.files[page.Path+"-sw.js"] = worker // a service worker controls only pages at or below its own folder
		}
		mux.Handle("GET /"+page.Path, s.translated(page))
		mux.HandleFunc("/"+page.Path+"/{$}", func(w http.ResponseWriter, r *http.Request) {
			target := url.URL{Path: "../" + page.Path, RawQuery: r.URL.RawQuery}
			w.Header().Set("Location", target.String()) // http.Redirect would make it absolute
			w.WriteHeader(http.StatusFound)
		})
	}
	return mux, nil
}

func marked(index *server.File, kind string) *server.File {
	return index.Replace("<html ", "<html data-"+kind+" ")
}

// translated answers with a page in the language of the address, the brand or the browser, in that
// order. It is made when it is first asked for.
func (s *Site) translated(page Page) http.HandlerFunc {
	header := headers.For("page.html")
	header.Set("Content-Security-Policy", headers.ContentSecurityPolicy+"; frame-src 'self'") // the big screen frames the game
	files := map[string]func() (*server.File, error){}
	for _, language := range languages.Codes() {
		files[language] = sync.OnceValues(func() (*server.File, error) {
			text, err := s.render(page, language)
			return server.NewStaticFile(header, text, nil), err
		})
	}
	return func(w http.ResponseWriter, r *http.Request) {
		asked := languages.Match(r.URL.Query().Get("lang"), s.brand.Language)
		file, err := files[cmp.Or(asked, languages.Accepted(r.Header.Get("Accept-Language")), languages.English)]()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		file.ServeHTTP(w, r)
	}
}

func (s *Site) render(page Page, language string) ([]byte, error) {
	branded := s.brand.Sentences()
	layout, err := template.New("index.html.tmpl").Funcs(template.FuncMap{
		"say": languages.Catalogue(language, branded).Text,
		// words gives a page's script the sentences whose keys start with one of the prefixes.
		"words": func(prefixes ...string) string {
			prefixes = append(prefixes, "title", "refusal.")
			return languages.Section(languages.English, prefixes...) + languages.Section(language, prefixes...) + branded
		},
	}).ParseFS(web.Pages, "pages/"+page.Folder+"/index.html.tmpl", "pages/shared/parts.tmpl")
	if err != nil {
		return nil, err
	}
	data := map[string]any{"Site": s, "Language": language}
	maps.Copy(data, page.Data)
	var text bytes.Buffer
	err = layout.Execute(&text, data)
	return text.Bytes(), err
}
