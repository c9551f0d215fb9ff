package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/flappy/internal/server/identity"
	"example.com/flappy/internal/server/leaderboard"
)

type boardRemoveCommand struct {
	IDs    []runID `arg:"" optional:"" name:"id" help:"Runs to remove, as 'flappy board list' shows them. A player's next best run takes the place of each."`
	Name   string  `placeholder:"NAME" help:"Remove all of this player's runs instead."`
	Since  moment  `placeholder:"TIME" help:"Remove the runs that arrived then or later: '2026-01-31 14:05' in UTC, or 10m for ten minutes ago."`
	Until  moment  `placeholder:"TIME" help:"Remove the runs that arrived in that second or earlier."`
	DryRun bool    `help:"List the runs that would be removed, and remove nothing."`
}

// runID is always read as a decimal number. Kong, which parses the command line, would read 017 as octal, and the
// wrong run would be removed.
type runID int64

func (id *runID) UnmarshalText(text []byte) error {
	number, err := strconv.ParseInt(strings.Trim(string(text), " #,"), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not an ID from 'flappy board list'; to remove a player, use --name", text)
	}
	*id = runID(number)
	return nil
}

// moment is a time as 'flappy board list' shows it, or a time ago.
type moment struct{ time.Time }

func (m *moment) UnmarshalText(text []byte) error {
	typed := strings.Join(strings.Fields(string(text)), " ")
	if ago, err := time.ParseDuration(strings.ToLower(typed)); err == nil && ago > 0 {
		m.Time = time.Now().Add(-ago)
		return nil
	}
	for _, layout := range []string{time.DateTime, "2006-01-02 15:04", "2006-01-02 15:04:05Z07:00"} {
		if parsed, err := time.Parse(layout, strings.Replace(strings.ToUpper(typed), "T", " ", 1)); err == nil {
			m.Time = parsed
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a time: write a date and time in UTC, such as '2026-01-31 14:05', or a time ago, such as 10m", text)
}

func (c *boardRemoveCommand) Validate() error {
	switch filtered := c.Name != "" || !c.Since.IsZero() || !c.Until.IsZero(); {
	case filtered == (len(c.IDs) > 0):
		return errors.New("give either IDs from 'flappy board list', or any of --name, --since and --until")
	case !c.Until.IsZero() && c.Until.Before(c.Since.Time):
		return errors.New("--until is earlier than --since")
	}
	return nil
}

func (c *boardRemoveCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	filter, err := c.filter()
	if err != nil {
		return err
	}
	job := c.remove
	if c.DryRun {
		job = c.preview
	}
	return parent.Database.use(ctx, func(store *leaderboard.Store) error {
		report, err := job(ctx, store, filter)
		if errors.Is(err, leaderboard.ErrNotFound) {
			if len(c.IDs) == 0 {
				err = fmt.Errorf("such runs are %w", err)
			}
			return fmt.Errorf("%w, so nothing was removed", err)
		}
		if err == nil {
			_, err = io.WriteString(con.out, report+"\n")
		}
		return err
	})
}

func (c *boardRemoveCommand) filter() (filter leaderboard.Filter, err error) {
	filter.Since = c.Since.Time
	if !c.Until.IsZero() {
		filter.Before = c.Until.Truncate(time.Second).Add(time.Second)
	}
	if c.Name != "" {
		filter.Name, err = identity.ParseName(c.Name)
	}
	return filter, err
}

func (c *boardRemoveCommand) ids() []int64 {
	ids := make([]int64, len(c.IDs))
	for i, id := range c.IDs {
		ids[i] = int64(id)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (c *boardRemoveCommand) remove(ctx context.Context, store *leaderboard.Store, filter leaderboard.Filter) (report string, err error) {
	if len(c.IDs) == 0 {
		removed, err := store.RemoveAll(ctx, filter)
		return "Removed " + countRuns(int(removed)) + ".", err
	}
	removed, err := store.RemoveRuns(ctx, c.ids()...)
	return "Removed " + countRuns(int(removed)) + ". A player's other runs still count; --name removes them all.", err
}

func (c *boardRemoveCommand) preview(ctx context.Context, store *leaderboard.Store, filter leaderboard.Filter) (report string, err error) {
	runs, err := c.find(ctx, store, filter)
	if err == nil && len(runs) == 0 {
		err = leaderboard.ErrNotFound
	}
	rows := []string{"ID\tGAME\tSCORE\tSUBMITTED (UTC)\tNAME"}
	for _, run := range runs {
		rows = append(rows, fmt.Sprintf("%d\t%s\t%d\t%s\t%s", run.ID, run.Game, run.Score, run.Submitted.Format(time.DateTime), inert(run.Name)))
	}
	return inColumns(rows) + "This would remove " + countRuns(len(runs)) + ". Nothing was changed.", err
}

func (c *boardRemoveCommand) find(ctx context.Context, store *leaderboard.Store, filter leaderboard.Filter) (runs []leaderboard.Run, err error) {
	if len(c.IDs) == 0 {
		return store.Runs(ctx, filter)
	}
	for _, id := range c.ids() {
		run, err := store.Run(ctx, id)
		if err != nil {
			return nil, fmt.Errorf("run %d: %w", id, err)
		}
		runs = append(runs, run)
	}
	return runs, nil
}

func countRuns(n int) string {
	if n == 1 {
		return "1 run"
	}
	return strconv.Itoa(n) + " runs"
}
