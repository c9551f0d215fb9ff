package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/flappy/internal/server/identity"
	"example.com/flappy/internal/server/leaderboard"
)

type boardBanCommand struct {
	Name []string `arg:"" optional:"" help:"The player's name."`
}

type boardUnbanCommand struct {
	Name []string `arg:"" help:"The player's name."`
}

type boardReleaseCommand struct {
	Name []string `arg:"" help:"The player's name."`
}

// giveOrder carries out an order about a name, just as the host's page does, and prints the text that report
// returns. The name comes as several words if it was typed without quotes.
func (c *boardCommand) giveOrder(ctx context.Context, con *console, do leaderboard.OrderKind, typed []string, report reportOnOrder) error {
	name, err := identity.ParseName(strings.Join(typed, " "))
	if err != nil {
		return err
	}
	return c.Database.use(ctx, func(store *leaderboard.Store) error {
		outcome, err := store.CarryOut(ctx, leaderboard.Order{Do: do, Name: name.String()}, time.Now())
		if err != nil {
			return err
		}
		text, err := report(store, name, outcome.Changed > 0)
		if err == nil {
			_, err = fmt.Fprintln(con.out, text)
		}
		return err
	})
}

type reportOnOrder func(store *leaderboard.Store, name identity.Name, changed bool) (string, error)

func (c *boardBanCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	if len(c.Name) == 0 {
		return parent.Database.use(ctx, func(store *leaderboard.Store) error { return listBans(ctx, con, store) })
	}
	return parent.giveOrder(ctx, con, leaderboard.BanOrder, c.Name, func(store *leaderboard.Store, name identity.Name, _ bool) (string, error) {
		if known, err := store.Knows(ctx, name); !known {
			return fmt.Sprintf("Nobody has the name “%s”, so nothing was hidden: check the spelling with 'flappy board list'. "+
				"The name is now refused; 'flappy board unban' undoes that.", name), err
		}
		runs, err := store.Runs(ctx, leaderboard.Filter{Name: name})
		return fmt.Sprintf("Banned “%s” and any device that owns the name, and hid %s. 'flappy board unban' undoes it.",
			name, countRuns(len(runs))), err
	})
}

func listBans(ctx context.Context, con *console, store *leaderboard.Store) error {
	names, err := store.Banned(ctx)
	if err != nil {
		return err
	}
	var list strings.Builder
	for _, name := range names {
		list.WriteString(inert(name.String()) + "\n")
	}
	if len(names) == 0 {
		list.WriteString("Nobody is banned.\n")
	}
	_, err = io.WriteString(con.out, list.String())
	return err
}

func (c *boardUnbanCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	return parent.giveOrder(ctx, con, leaderboard.UnbanOrder, c.Name, func(_ *leaderboard.Store, name identity.Name, changed bool) (string, error) {
		if !changed {
			return "", fmt.Errorf("“%s” is not banned: 'flappy board ban' lists those who are", name)
		}
		return fmt.Sprintf("“%s” may play again, and any runs are back.", name), nil
	})
}

func (c *boardReleaseCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	return parent.giveOrder(ctx, con, leaderboard.ReleaseOrder, c.Name, func(_ *leaderboard.Store, name identity.Name, changed bool) (string, error) {
		if !changed {
			return "", fmt.Errorf("no device owns the name “%s”", name)
		}
		return fmt.Sprintf("Released “%s”. Unless it is banned, the next device to use the name owns it, with its runs.", name), nil
	})
}
