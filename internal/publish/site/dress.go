package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"example.com/flappy/internal/publish/brand"
)

// Branded returns a built site, dressed in a brand.
func Branded(built fs.FS, b *brand.Brand) (Files, error) {
	files, err := Read(built)
	if err != nil {
		return nil, err
	}
	return files, files.Dress(b)
}

// Dress adds all that a brand may change to the program: the modules, game.js, game.css, the
// languages, sw.js and embed.js.
func (f Files) Dress(b *brand.Brand) error {
	if b.ChangesLook() || f.Address("preview.png") == "" {
		if err := f.setPictures(b); err != nil {
			return err
		}
	}
	if err := f.setMedia(b); err != nil {
		return err
	}
	linked := Linked{
		Module: f.Address(plainModule), Script: f.Address("game.js"), Style: f.Address("game.css"),
		Favicon: f.Address("favicon.png"), TouchIcon: f.Address("icon-192.png"), Preview: string(b.FilesAt()) + f.Address("preview.png"),
	}
	asItIs := func(address string) string { return address }
	page := Page{Linked: &linked, Brand: b, Media: f.media(b, asItIs, asItIs), Languages: f.languages()}

	// The page names every asset but the online module by its hash, so these two name the version.
	unnamed, err := page.HTML()
	if err != nil {
		return err
	}
	linked.Build = shortHash(append(unnamed, f.Address(onlineModule)...))

	var pageErr, manifestErr error
	f["index.html"], pageErr = page.HTML()
	f["manifest.webmanifest"], manifestErr = f.manifest(b)
	f["_headers"] = f.headersFile()
	f.hideOnlineFromCloudflare()
	return errors.Join(pageErr, manifestErr)
}

func (f Files) manifest(b *brand.Brand) ([]byte, error) {
	icon := func(side int, purpose string) map[string]string {
		address := f.Address(fmt.Sprintf("icon-%d.png", side))
		return map[string]string{"src": address, "sizes": fmt.Sprintf("%dx%[1]d", side), "type": "image/png", "purpose": purpose}
	}
	say, sky := b.Catalogue(), brand.Hex(b.Sky())
	return json.MarshalIndent(map[string]any{
		"name": b.Title, "short_name": b.Title, "description": say.Text("page.description"), "lang": say.Language(),
		"start_url": "./", "scope": "./", "display": "standalone",
		"background_color": sky, "theme_color": sky,
		"icons": []any{icon(192, "any"), icon(512, "any"), icon(512, "maskable")},
	}, "", " ")
}
