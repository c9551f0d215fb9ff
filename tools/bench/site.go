package main

import (
	"cmp"
	"mime"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strings"

	"github.com/andybalholm/brotli"
)

const indexName = "index.html"

// files is content by name.
type files map[string][]byte

// site serves files on loopback, with Brotli. Every subject gets this same server, so that only the
// pages differ.
type site struct {
	url   *url.URL
	files files
}

func newSite(content files) *site {
	s := &site{files: content}
	s.url = &url.URL{Scheme: "http", Host: httptest.NewServer(s).Listener.Addr().String()}
	return s
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexName)
	body, ok := s.files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	w.Header().Set("Cache-Control", "max-age=3600")
	// Errors in writing are ignored, since a tab may close at any time.
	if packed, ok := s.files[name+".br"]; ok {
		w.Header().Set("Content-Encoding", "br")
		_, _ = w.Write(packed)
		return
	}
	packer := brotli.HTTPCompressor(w, r)
	_, _ = packer.Write(body)
	_ = packer.Close()
}
