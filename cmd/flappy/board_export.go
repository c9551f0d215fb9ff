package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"example.com/flappy/internal/server/leaderboard"
)

type boardExportCommand struct {
	Boards boardFlags `embed:""`
	Format choice     `default:"csv" enum:"csv,xlsx,excel,json" placeholder:"csv|xlsx|excel|json" help:"The form of the output (default: ${default}). xlsx is a workbook, and needs --output; excel is CSV that Excel on Windows reads as UTF-8."`
	Output string     `placeholder:"FILE" help:"A new file to write, in place of standard output."`
}

func (c *boardExportCommand) Validate() error {
	if c.Format == "xlsx" && c.Output == "" {
		return errors.New("a workbook is not text: name its file with --output")
	}
	return c.Boards.choose()
}

func (c *boardExportCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	return parent.Database.use(ctx, func(store *leaderboard.Store) error {
		export := leaderboard.Export{Store: store, Boards: c.Boards.chosen, Zone: c.Boards.Zone.location(), Clean: inert}
		if c.Output == "" {
			return c.write(ctx, export, con.out)
		}
		file, err := os.OpenFile(c.Output, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return fmt.Errorf("--output must name a new file: %w", err)
		}
		return errors.Join(c.write(ctx, export, file), file.Close())
	})
}

func (c *boardExportCommand) write(ctx context.Context, export leaderboard.Export, out io.Writer) error {
	switch c.Format {
	case "json":
		return export.WriteJSON(ctx, out)
	case "xlsx":
		return export.Table(ctx).WriteXLSX(out)
	case "excel":
		return export.Table(ctx).WriteExcelCSV(out)
	}
	return export.Table(ctx).WriteCSV(out)
}
