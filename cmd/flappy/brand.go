package main

import (
	"cmp"
	"fmt"
	"io"
	"log/slog"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/site"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/web"
)

// brandCommand groups the commands that help to write a brand.
type brandCommand struct {
	Init brandInitCommand `cmd:"" help:"Write an example brand to edit."`
	Text brandTextCommand `cmd:"" help:"Print every sentence that a brand may replace, with its key."`
}

type brandInitCommand struct {
	Dir string `arg:"" help:"The folder, which is created if need be. No file is replaced."`
}

func (c *brandInitCommand) Run(con *console) error {
	if err := brand.Init(c.Dir); err != nil {
		return err
	}
	_, _ = fmt.Fprintf(con.err, "Wrote an example brand to %s. Edit its brand.toml, and try it with: flappy serve --brand \"%[1]s\"\n", c.Dir)
	return nil
}

type brandTextCommand struct {
	Language string `default:"en" placeholder:"CODE" help:"The language of the sentences (default: ${default})."`
}

func (c *brandTextCommand) Validate() (err error) {
	c.Language, err = brand.ParseLanguage(c.Language)
	return err
}

func (c *brandTextCommand) Run(con *console) error {
	_, err := io.WriteString(con.out, brand.Template(c.Language))
	return err
}

// brandFlag is --brand.
type brandFlag struct {
	Dir string `name:"brand" placeholder:"DIR" help:"A folder with your own name, pictures, sounds, colours and words. See \"flappy brand init\"."`
}

// load reads the brand, and passes on each of its warnings.
func (f brandFlag) load(warn func(line string)) (*brand.Brand, error) {
	b, err := brand.Load(f.Dir)
	if err != nil {
		return nil, err
	}
	for _, line := range b.Warnings {
		warn(line)
	}
	return b, nil
}

// loadFor reads the brand for a server. If the brand has no url, the server's --public-url is used for it.
func (f brandFlag) loadFor(publicURL network.PublicURL, log *slog.Logger) (*brand.Brand, error) {
	b, err := f.load(func(line string) { log.Warn(line) })
	if err == nil {
		b.URL = cmp.Or(b.URL, brand.URL(publicURL))
	}
	return b, err
}

// serve returns the game to serve.
func (f brandFlag) serve(publicURL network.PublicURL, log *slog.Logger) (*website.Site, error) {
	b, err := f.loadFor(publicURL, log)
	if err != nil {
		return nil, err
	}
	return website.NewBranded(web.Site(), b)
}

// exportBranding is the flags that both exports take.
type exportBranding struct {
	Brand brandFlag `embed:""`
	URL   brand.URL `placeholder:"URL" help:"Where shared links lead: the game's address on the web, or that of a page that embeds it. It replaces a brand's url."`
}

func (f exportBranding) site(con *console, filesURL brand.URL) (site.Files, *brand.Brand, error) {
	b, err := f.Brand.load(func(line string) { _, _ = fmt.Fprintln(con.err, "flappy:", line) })
	if err != nil {
		return nil, nil, err
	}
	b.URL, b.FilesURL = cmp.Or(f.URL, b.URL), filesURL
	files, err := site.Branded(web.Site(), b)
	return files, b, err
}
