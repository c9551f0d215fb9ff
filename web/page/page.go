// Package page writes the game's HTML page, in its two forms: linked to the site's files, or with
// all of them inside it.
package page

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"text/template"
)

//go:embed index.html
var source string

// Everything that goes into the page is the project's own, so nothing needs escaping.
var layout = template.Must(template.New("index.html").Parse(source))

// Linked is the addresses of the site's files.
type Linked struct {
	Build                                              string // names the version
	Module, Script, Style, Favicon, TouchIcon, Preview string
}

// Inline is the contents of the files that the game needs.
type Inline struct {
	Script, Style   string
	Module, Favicon string // in base 64; the module is gzipped first
}

// HTML returns the page.
func (l Linked) HTML() ([]byte, error) { return render(&l, nil) }

// HTML returns the page.
func (i Inline) HTML() ([]byte, error) { return render(nil, &i) }

// Policy returns a Content-Security-Policy under which the page can make no request.
func (i Inline) Policy() string {
	return "default-src 'none'; script-src " + hashSource(i.Script) + " 'wasm-unsafe-eval'; style-src " +
		hashSource(i.Style) + "; img-src data:; base-uri 'none'; form-action 'none'"
}

func hashSource(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func render(linked *Linked, inline *Inline) ([]byte, error) {
	var html bytes.Buffer
	err := layout.Execute(&html, map[string]any{"Linked": linked, "Inline": inline})
	return html.Bytes(), err
}
