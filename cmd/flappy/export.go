package main

import (
	"fmt"
	"os"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/export"
)

// exportCommand groups the ways of writing the game out.
type exportCommand struct {
	HTML exportHTMLCommand `cmd:"" help:"Write the game as one file that plays from disk."`
	Site exportSiteCommand `cmd:"" help:"Write the game as a static site, for any web server."`
}

type exportHTMLCommand struct {
	File string `arg:"" help:"The file to write or replace, or - for standard output."`

	Branding exportBranding `embed:""`
}

func (c *exportHTMLCommand) Run(con *console) error {
	files, b, err := c.Branding.site(con, "")
	if err != nil {
		return err
	}
	page, err := files.SingleFile(b)
	if err != nil {
		return err
	}
	if c.File == "-" {
		_, err = con.out.Write(page)
		return err
	}
	if err := os.WriteFile(c.File, page, 0o644); err != nil {
		return err
	}
	_, _ = fmt.Fprintf(con.err, "Wrote the game to %s (%d KB).\n", c.File, len(page)/1000)
	return nil
}

type exportSiteCommand struct {
	Dir string `arg:"" help:"The folder, which is created if need be. Files that are not Flappy's own are never replaced."`

	Branding exportBranding `embed:""`
	FilesURL brand.URL      `placeholder:"URL" help:"Where the folder will be on the web, if --url is a page that embeds the game. Link previews need it."`
}

func (c *exportSiteCommand) Run(con *console) error {
	files, b, err := c.Branding.site(con, c.FilesURL)
	if err != nil {
		return err
	}
	if err := export.Site(files.FS(), c.Dir); err != nil {
		return err
	}
	_, _ = fmt.Fprintf(con.err, "Wrote the site to %s.\n", c.Dir)
	if c.FilesURL == "" && b.FilesAt() != "" {
		_, _ = fmt.Fprintf(con.err, "Link previews expect it at %s. If that is a page that embeds the game, give the folder's own address with --files-url.\n", b.FilesAt())
	}
	return nil
}
