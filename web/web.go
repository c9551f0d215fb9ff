// Package web embeds this folder's files for the command, since Go embeds only from below. It is no
// library, and may change.
//
// dist is committed, so that playing and deploying need no tool but Go. After changing anything that
// goes into it, run "go generate ./web".
package web

import (
	"embed"
	"io/fs"
)

//go:generate go generate ../internal/platform/bridge
//go:generate go run ./bundle
//go:generate go run ./build

//go:embed all:dist
var dist embed.FS

// Pages holds a server's own pages, with the modules that they share with the game. Only a host or a
// big screen loads them, so they are served as they are written, except that the hosts' scripts are bundled
// with Preact, in pages/bundles.
//
//go:embed pages src/bridge.js src/dom.js src/fullscreen.js src/words.js
var Pages embed.FS

// Site returns the static site: index.html and the files that it needs. Beside a file there may be
// its Brotli encoding, with ".br" added to the name, which takes too long to make at start-up.
func Site() fs.FS {
	site, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // only for a malformed name
	}
	return site
}
