package site

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/sim"
)

//go:embed index.html
var source string

// The functions mark what is the project's own. All that comes from a brand is escaped.
var layout = template.Must(template.New("index.html").Funcs(template.FuncMap{
	"ownScript":  func(s string) template.JS { return template.JS(s) },
	"ownStyle":   func(s string) template.CSS { return template.CSS(s) },
	"ownText":    func(s string) template.HTML { return template.HTML(s) },
	"ownAddress": func(s string) template.URL { return template.URL(s) },
}).Parse(source))

// Page is the game's HTML page, in one of two forms: linked to the site's files, or with all of them
// inside it.
type Page struct {
	Linked *Linked
	Inline *Inline
	Brand  *brand.Brand

	Media     Media             // inline, the pictures are data: addresses, and the sounds are packed like the languages
	Languages map[string]string // by code: an address or, inline, the file gzipped and in base 64
}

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

// Policy returns a Content-Security-Policy under which the page can make no request.
func (i Inline) Policy() string {
	return "default-src 'none'; script-src " + hashSource(i.Script) + " 'wasm-unsafe-eval'; style-src " +
		hashSource(i.Style) + "; img-src data:; base-uri 'none'; form-action 'none'"
}

func hashSource(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// HTML returns the page.
func (p Page) HTML() ([]byte, error) {
	var html bytes.Buffer
	err := layout.Execute(&html, map[string]any{
		"Linked": p.Linked, "Inline": p.Inline, "Title": p.Brand.Title, "Say": p.Brand.Catalogue(),
		"Splash": p.splash(), "Settings": p.settings(),
	})
	return html.Bytes(), err
}

// splash is what shows while the game loads.
type splash struct {
	Sky         string
	Dark        bool
	Flyer, Logo string
	Ghost       bool // there is no flyer, and the game opens with the ghost

	// Of a title other than the lettered one:
	TitleLines []string
	TitleSize  int
}

func (p Page) splash() splash {
	const largestTitle, titleRoom = 44, 470 // the room is for the size times the width in narrow letters
	b := p.Brand
	s := splash{Sky: brand.Hex(b.Sky()), Dark: brand.IsDark(b.Sky()), Ghost: b.Games()[0] == sim.Ghost}
	s.Flyer, s.Logo = p.Media.Pictures[gfx.FlyerPicture], p.Media.Pictures[gfx.LogoPicture]
	if b.Title != brand.DefaultTitle {
		s.TitleLines, s.TitleSize = titleLines(b.Title), largestTitle
		for _, line := range s.TitleLines {
			s.TitleSize = min(s.TitleSize, titleRoom/max(1, uniseg.StringWidth(line)))
		}
	}
	return s
}

// titleLines breaks a long title at the first space past its middle, since SVG wraps no text.
func titleLines(title string) []string {
	const longestLine = 20
	middle := len(title) / 2
	end, rest, broken := strings.Cut(title[middle:], " ")
	if !broken || uniseg.StringWidth(title) <= longestLine {
		return []string{title}
	}
	return []string{title[:middle] + end, rest}
}

// settings is what web/src/site.js reads.
func (p Page) settings() map[string]any {
	b, game := p.Brand, ""
	if b.Game != nil {
		game = b.Game.String()
	}
	return map[string]any{
		"title": b.Title, "game": game, "language": b.Language, "url": b.URL, "text": b.Text, "languages": orEmpty(p.Languages),
		"look": b.ForThemes(), "pictures": p.Media.Pictures[gfx.ObstaclePicture:], "sounds": p.Media.Sounds,
	}
}

// orEmpty keeps a map from becoming null.
func orEmpty(m map[string]string) map[string]string {
	if m == nil {
		return map[string]string{}
	}
	return m
}
