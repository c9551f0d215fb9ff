package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/flappy/internal/board"
)

type boardRemoveCommand struct {
	IDs  []runID `arg:"" optional:"" name:"id" help:"Runs to remove, as 'flappy board list' shows them. A player's next best run takes the place of each."`
	Name string  `placeholder:"NAME" help:"Remove all of this player's runs instead."`
}

// runID is decimal even with a leading zero, where kong would read octal and remove the wrong run.
type runID int64

func (id *runID) UnmarshalText(text []byte) error {
	number, err := strconv.ParseInt(strings.Trim(string(text), " #,"), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not an ID from 'flappy board list'; to remove a player, use --name", text)
	}
	*id = runID(number)
	return nil
}

func (c *boardRemoveCommand) Validate() error {
	if (len(c.IDs) == 0) == (c.Name == "") {
		return errors.New("give either IDs from 'flappy board list', or --name")
	}
	return nil
}

func (c *boardRemoveCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	return parent.Database.use(ctx, func(store *board.Store) error {
		removed, err := c.remove(ctx, store)
		if errors.Is(err, board.ErrNotFound) {
			return fmt.Errorf("%w, so nothing was removed", err)
		}
		if err != nil {
			return err
		}
		report := fmt.Sprintf("Removed %d runs.", removed)
		if removed == 1 {
			report = "Removed 1 run."
		}
		if c.Name == "" {
			report += " A player's other runs still count; --name removes them all."
		}
		_, err = fmt.Fprintln(con.out, report)
		return err
	})
}

func (c *boardRemoveCommand) remove(ctx context.Context, store *board.Store) (removed int64, err error) {
	if c.Name != "" {
		name, err := board.ParseName(c.Name)
		if err != nil {
			return 0, err
		}
		return store.RemovePlayer(ctx, name)
	}
	ids := make([]int64, len(c.IDs))
	for i, id := range c.IDs {
		ids[i] = int64(id)
	}
	return store.RemoveRuns(ctx, ids...)
}
