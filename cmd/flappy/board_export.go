package main

import (
	"bufio"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"time"

	"example.com/flappy/internal/board"
)

type boardExportCommand struct {
	Boards boardFlags `embed:""`
	Format choice     `default:"csv" enum:"csv,json" placeholder:"csv|json" help:"The form of the output (default: ${default})."`
}

// exportedEntry is a JSON object, or a row of CSV with the same names in the same order.
type exportedEntry struct {
	Game      string `json:"game"`
	Board     string `json:"board"`
	Day       string `json:"day,omitempty"`
	Rank      int    `json:"rank"`
	Name      string `json:"name"`
	Score     int    `json:"score"`
	ID        int64  `json:"id"`
	Submitted string `json:"submitted"`
	Replay    string `json:"replay"`
}

// entryWalk visits entries one at a time, so that a board of any size can be written.
type entryWalk func(visit func(exportedEntry) error) error

func (c *boardExportCommand) Validate() error { return c.Boards.choose() }

func (c *boardExportCommand) Run(ctx context.Context, con *console, parent *boardCommand) error {
	write := writeEntriesCSV
	if c.Format == "json" {
		write = writeEntriesJSON
	}
	return parent.Database.use(ctx, func(store *board.Store) error {
		return write(con.out, walkBoards(ctx, store, c.Boards.chosen))
	})
}

func walkBoards(ctx context.Context, store *board.Store, boards []board.Board) entryWalk {
	return func(visit func(exportedEntry) error) error {
		for _, b := range boards {
			err := store.Walk(ctx, b, board.NoLimit, func(e board.Entry) error {
				return visit(exportedEntry{
					b.Game.String(), b.Kind(), b.Day.String(),
					e.Rank, inert(e.Name), e.Score, e.ID, e.Submitted.Format(time.RFC3339), e.Replay,
				})
			})
			if err != nil {
				return err
			}
		}
		return nil
	}
}

func writeEntriesCSV(out io.Writer, walk entryWalk) error {
	table := csv.NewWriter(out)
	if err := table.Write([]string{"game", "board", "day", "rank", "name", "score", "id", "submitted", "replay"}); err != nil {
		return err
	}
	err := walk(func(e exportedEntry) error {
		return table.Write([]string{
			e.Game, e.Board, e.Day, strconv.Itoa(e.Rank), defuseFormulas(e.Name), strconv.Itoa(e.Score),
			strconv.FormatInt(e.ID, 10), e.Submitted, e.Replay,
		})
	})
	if err != nil {
		return err
	}
	table.Flush()
	return table.Error()
}

// formulaStart matches where a spreadsheet might see a formula begin. In much of Europe it starts a
// new cell at a semicolon.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])`)

// defuseFormulas adds the apostrophe by which spreadsheets know text.
func defuseFormulas(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }

// writeEntriesJSON writes {"scores": [...]}, as the API does, with one entry on each line.
func writeEntriesJSON(out io.Writer, walk entryWalk) error {
	text := bufio.NewWriter(out) // keeps its first error for Flush
	_, _ = text.WriteString(`{"scores": [`)
	separator := ""
	err := walk(func(e exportedEntry) error {
		object, err := json.Marshal(e)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(text, "%s\n  %s", separator, object)
		separator = ","
		return err
	})
	if err != nil {
		return err
	}
	_, _ = text.WriteString("\n]}\n")
	return text.Flush()
}
