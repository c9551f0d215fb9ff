package main

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/flappy/web/headers"
	"example.com/flappy/web/page"
	"example.com/flappy/web/reactor"
)

// site is files by their slash-separated names.
type site map[string][]byte

func buildSite() (site, error) {
	module, moduleErr := reactor.BuildSmall(reactor.Game)
	script, scriptErr := bundle("src/main.js")
	style, styleErr := bundle("src/style.css")
	pictures, picturesErr := drawPictures()
	if err := errors.Join(moduleErr, scriptErr, styleErr, picturesErr); err != nil {
		return nil, err
	}

	s := site{}
	links := page.Linked{
		Module: s.addAsset("game.wasm", module), Script: s.addAsset("game.js", script), Style: s.addAsset("game.css", style),
		Favicon: s.addAsset("favicon.png", pictures.favicon), TouchIcon: s.addAsset("icon-192.png", pictures.smallIcon),
		Preview: s.addAsset("preview.png", pictures.preview),
	}
	largeIcon := s.addAsset("icon-512.png", pictures.largeIcon)

	// The page names every asset by its hash, so a hash of the page names the version.
	unnamed, err := links.HTML()
	if err != nil {
		return nil, err
	}
	links.Build = shortHash(unnamed)

	var pageErr, workerErr, manifestErr error
	s["index.html"], pageErr = links.HTML()
	s["sw.js"], workerErr = bundle("src/worker/sw.js")
	s["manifest.webmanifest"], manifestErr = manifest(links.TouchIcon, largeIcon)
	s["_headers"] = headersFile()
	return s, errors.Join(pageErr, workerErr, manifestErr)
}

// addAsset puts a hash of the content in the file's name, so that it can be cached for ever.
func (s site) addAsset(name string, content []byte) (address string) {
	extension := path.Ext(name)
	address = headers.AssetDir + "/" + strings.TrimSuffix(name, extension) + "-" + shortHash(content) + extension
	s[address] = content
	return address
}

func shortHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}

func (s site) precompress() (err error) {
	for _, name := range slices.Collect(maps.Keys(s)) {
		if slices.Contains([]string{".wasm", ".js", ".css"}, path.Ext(name)) && path.Dir(name) == headers.AssetDir {
			if s[name+".br"], err = reactor.Brotli(s[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

func manifest(smallIcon, largeIcon string) ([]byte, error) {
	icon := func(address, sizes, purpose string) map[string]string {
		return map[string]string{"src": address, "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	return json.MarshalIndent(map[string]any{
		"name": "Flappy", "short_name": "Flappy", "description": "One button, three games.",
		"start_url": "./", "scope": "./", "display": "standalone",
		"background_color": "#d9eefb", "theme_color": "#d9eefb",
		"icons": []any{icon(smallIcon, "192x192", "any"), icon(largeIcon, "512x512", "any"), icon(largeIcon, "512x512", "maskable")},
	}, "", " ")
}

// headersFile is in the form that Cloudflare and Netlify read. They add up every rule that matches,
// so each header is given once for any file.
func headersFile() []byte {
	file := []byte("/*\n")
	security := headers.Security()
	for _, key := range slices.Sorted(maps.Keys(security)) {
		file = fmt.Appendf(file, "  %s: %s\n", key, security.Get(key))
	}
	for _, name := range []string{"", "index.html", "sw.js", "manifest.webmanifest", headers.AssetDir + "/*"} {
		file = fmt.Appendf(file, "/%s\n  Cache-Control: %s\n", name, headers.For(name).Get("Cache-Control"))
	}
	return file
}
