package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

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

// withName runs a job on one name, which may have been typed without quotes, and prints its report.
func (c *boardCommand) withName(ctx context.Context, con *console, typed []string, job func(*leaderboard.Store, identity.Name) (string, error)) error {
	name, err := identity.ParseName(strings.Join(typed, " "))
	if err != nil {
		return err
	}
	return c.Database.use(ctx, func(store *leaderboard.Store) error {
		report, err := job(store, name)
		if err == nil {
			_, err = fmt.Fprintln(con.out, report)
		}
		return err
	})
}

func (c *boardBanCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	if len(c.Name) == 0 {
		return parent.Database.use(ctx, func(store *leaderboard.Store) error { return listBans(ctx, con, store) })
	}
	return parent.withName(ctx, con, c.Name, func(store *leaderboard.Store, name identity.Name) (string, error) {
		known, err := store.Knows(ctx, name)
		if err != nil {
			return "", err
		}
		if err := store.Ban(ctx, name); err != nil {
			return "", err
		}
		if !known {
			return fmt.Sprintf("Nobody has the name “%s”, so nothing was hidden: check the spelling with 'flappy board list'. "+
				"The name is now refused; 'flappy board unban' undoes that.", name), nil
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
	return parent.withName(ctx, con, c.Name, func(store *leaderboard.Store, name identity.Name) (string, error) {
		err := store.Unban(ctx, name)
		if errors.Is(err, leaderboard.ErrNotFound) {
			err = fmt.Errorf("“%s” is not banned: 'flappy board ban' lists those who are", name)
		}
		return fmt.Sprintf("“%s” may play again, and any runs are back.", name), err
	})
}

func (c *boardReleaseCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	return parent.withName(ctx, con, c.Name, func(store *leaderboard.Store, name identity.Name) (string, error) {
		err := store.Release(ctx, name)
		if errors.Is(err, leaderboard.ErrNotFound) {
			err = fmt.Errorf("no device owns the name “%s”", name)
		}
		return fmt.Sprintf("Released “%s”. Unless it is banned, the next device to use the name owns it, with its runs.", name), err
	})
}
