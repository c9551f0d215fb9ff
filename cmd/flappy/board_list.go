package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"example.com/flappy/internal/server/leaderboard"
)

type boardListCommand struct {
	Boards boardFlags `embed:""`
	Limit  uint16     `default:"50" placeholder:"N" help:"Entries from each board (default: ${default}; 0 for all)."`
}

func (c *boardListCommand) Validate() error { return c.Boards.choose() }

func (c *boardListCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	return parent.Database.use(ctx, func(store *leaderboard.Store) error {
		var tables []string
		for _, which := range c.Boards.chosen {
			table, err := c.table(ctx, store, which)
			if err != nil {
				return err
			}
			tables = append(tables, table)
		}
		_, err := io.WriteString(con.out, strings.Join(tables, "\n"))
		return err
	})
}

// table puts the name in the last column. There a name in wide letters, or in a right-to-left script, cannot push
// the other columns out of line.
func (c *boardListCommand) table(ctx context.Context, store *leaderboard.Store, which leaderboard.Board) (string, error) {
	limit := cmp.Or(int(c.Limit), leaderboard.NoLimit-1)
	title := fmt.Sprintf("%s, %s", which.Game, cmp.Or(which.Day.String(), "all time"))
	if which.AnyCourse {
		title += ", any course"
	}
	rows := []string{"RANK\tSCORE\tID\tSUBMITTED (UTC)\tNAME"}
	err := store.Walk(ctx, which, limit+1, leaderboard.WithoutReplays, func(e leaderboard.Entry) error {
		row := fmt.Sprintf("%d\t%d\t%d\t%s\t%s", e.Rank, e.Score, e.ID, e.Submitted.Format(time.DateTime), inert(e.Name))
		if e.Rank > limit {
			row = "(there are more: --limit 0 lists them all)"
		}
		rows = append(rows, row)
		return nil
	})
	if err != nil || len(rows) == 1 {
		return title + ": no entries\n", err
	}
	return title + "\n" + inColumns(rows), nil
}

// inColumns lines up rows whose cells are parted by tabs.
func inColumns(rows []string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(columns, strings.Join(rows, "\n")) // writing to a strings.Builder cannot fail
	_ = columns.Flush()
	return text.String()
}
