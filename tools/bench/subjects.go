package main

import (
	"embed"
	"fmt"
	"io/fs"

	"example.com/flappy/sim"
)

// seed is the course of every flight.
const seed = 1

//go:embed pages
var pages embed.FS

// subject is a page to measure: a game, or a floor, which is the least that some job can cost.
type subject struct {
	name     string
	site     *site
	query    string
	isGame   bool
	watched  bool // its query is a link, which is watched and not flown
	together bool // four play it
	game     sim.Game
}

func gameSubjects(built fs.FS, names []string) (all []*subject, err error) {
	content := files{}
	err = fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			content[name], err = fs.ReadFile(built, name)
		}
		return err
	})
	served := newSite(content)
	for _, name := range names {
		game, ok := sim.GameNamed(name)
		if !ok {
			return nil, fmt.Errorf("there is no game %q", name)
		}
		all = append(all, &subject{name: name, site: served, query: fmt.Sprintf("?game=%s&seed=%d", name, seed), isGame: true, game: game})
	}
	return all, err
}

// fillPage is the floor of a frame.
func fillPage() *subject {
	page, _ := pages.ReadFile("pages/fill.html") // embedded, so it cannot fail
	script, _ := pages.ReadFile("pages/fill.js")
	return &subject{name: "one fill", site: newSite(files{indexName: page, "fill.js": script})}
}
