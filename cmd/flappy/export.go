package main

import (
	"fmt"

	"example.com/flappy/internal/export"
	"example.com/flappy/web"
)

// exportCommand groups the ways of writing the game out.
type exportCommand struct {
	Site exportSiteCommand `cmd:"" help:"Write the game as a site for any static host."`
}

type exportSiteCommand struct {
	Dir string `arg:"" help:"The folder, which is created if need be. Files that are not Flappy's own are never replaced."`
}

func (c *exportSiteCommand) Run(con *console) error {
	if err := export.Site(web.Site(), c.Dir); err != nil {
		return err
	}
	_, _ = fmt.Fprintf(con.err, "Wrote the site to %s.\n", c.Dir)
	return nil
}
