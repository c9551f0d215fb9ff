package website

import (
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"slices"
	"strings"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/internal/publish/site"
	"example.com/flappy/internal/server"
	"example.com/flappy/sim"
)

// NewBranded serves the built game in a brand, and the brand's colours as /brand.css for the
// server's own pages.
func NewBranded(built fs.FS, b *brand.Brand) (*Site, error) {
	files, err := site.Branded(built, b)
	if err != nil {
		return nil, err
	}
	files["brand.css"] = styleOf(b.Colors)
	s, err := New(files.FS())
	if err != nil {
		return nil, err
	}
	s.brand, s.icon, s.logo = b, files.Address("favicon.png"), files.Address("logo.png")
	return s, nil
}

// Brand returns the site's brand, which may be [brand.None].
func (s *Site) Brand() *brand.Brand { return s.brand }

// Icon returns the relative address of the site's icon.
func (s *Site) Icon() string { return s.icon }

// Logo returns the relative address of the brand's logo, or "".
func (s *Site) Logo() string { return s.logo }

// styleOf sets a CSS variable, such as --sky, for each colour that a brand has, and another, such as
// --on-sky, for text that stands on it.
func styleOf(colors brand.Colors) []byte {
	style := []byte(":root {\n")
	add := func(name string, c gfx.Color) {
		ink := "#15181f"
		if brand.IsDark(c) {
			ink = "#ffffff"
		}
		if c != 0 {
			style = fmt.Appendf(style, "  --%s: %s;\n  --on-%[1]s: %[3]s;\n", name, brand.Hex(c), ink)
		}
	}
	add("sky", colors.Sky)
	add("pipes", colors.Pipes)
	add("ground", colors.Ground)
	add("accent", colors.Accent)
	return append(style, "}\n"...)
}

// withAbsolutePreview returns the page with an absolute address for its preview picture, made from the address
// that the request came to. Some chat apps show no picture for a relative one. If the brand has a url, the address
// is absolute already, and nothing changes.
func withAbsolutePreview(page *server.File, r *http.Request) *server.File {
	const tag, relative = `"og:image" content="`, headers.AssetDir + "/"
	if r.Host == "" {
		return page
	}
	origin := "http://" + r.Host
	// Anyone may send this header, but it can only change the scheme in their own answer.
	if scheme, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ","); strings.EqualFold(strings.TrimSpace(scheme), "https") {
		origin = "https://" + r.Host
	}
	absolute := tag + html.EscapeString(origin) + "/" + relative
	return page.Replace(tag+relative, absolute)
}

// AllowedGame reads the name of a game. It returns [server.ErrGame] if there is no such game, or the brand leaves
// it out.
func (s *Site) AllowedGame(name string) (sim.Game, error) {
	game, err := server.ParseGame(name)
	if err != nil || !slices.Contains(s.brand.Games(), game) {
		return 0, server.ErrGame
	}
	return game, nil
}
