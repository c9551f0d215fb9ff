package leaderboard

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/spreadsheet"
)

// Export is some whole boards, to be written out.
type Export struct {
	Store    *Store
	Boards   []Board
	Zone     *time.Location      // the stand's, in which a table gives its times; UTC if it is nil
	Contacts bool                // which only the host's page may ask for
	Clean    func(string) string // of each name, if it is set
}

// exportedEntry is a JSON object, or a row of a table with the same names in the same order.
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
	Contact   string `json:"contact,omitempty"`
	Note      string `json:"note,omitempty"` // about the contact
}

func (e Export) heading() []any {
	heading := []any{"game", "board", "day", "rank", "name", "score", "id", "submitted", "replay"}
	if e.Contacts {
		heading = append(heading, "contact", "note")
	}
	return heading
}

func (e Export) cells(entry exportedEntry) []any {
	cells := []any{entry.Game, entry.Board, entry.Day, entry.Rank, entry.Name, entry.Score, entry.ID, entry.Submitted, entry.Replay, entry.Contact, entry.Note}
	return cells[:len(e.heading())]
}

// walk visits the entries one at a time, so that a board of any size can be written.
func (e Export) walk(ctx context.Context, visit func(exportedEntry) error) error {
	query := `SELECT ` + WithReplays.columns() + `, coalesce(CASE WHEN $3 THEN ` + contactOf("answer") + ` END, ''),
		CASE WHEN $3 AND ` + contactOf("added_later") + ` = 1 THEN 'added on a later visit' ELSE '' END` + fromTop
	for _, board := range e.Boards {
		rank := 0
		err := e.Store.Query(ctx, query, []any{board.key(), NoLimit, e.Contacts}, func(row *sql.Rows) error {
			var contact, note string
			entry, err := scanEntry(row, &contact, &note)
			if err != nil {
				return err
			}
			if e.Clean != nil {
				entry.Name = e.Clean(entry.Name)
			}
			rank++
			return visit(exportedEntry{
				board.Game.String(), board.Kind(), board.Day.String(),
				rank, entry.Name, entry.Score, entry.ID, entry.Submitted.In(cmp.Or(e.Zone, time.UTC)).Format(time.RFC3339), entry.Replay, contact, note,
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Write writes the boards as "json", "xlsx", "csv", or "excel", which is CSV for Excel on Windows.
func (e Export) Write(ctx context.Context, out io.Writer, format string) error {
	switch format {
	case "json":
		return e.writeJSON(ctx, out)
	case "xlsx":
		return e.writeXLSX(ctx, out)
	case "excel":
		table, err := spreadsheet.NewCSV(out)
		if err != nil {
			return err
		}
		return e.writeCSV(ctx, table)
	}
	return e.writeCSV(ctx, csv.NewWriter(out))
}

func (e Export) writeCSV(ctx context.Context, table *csv.Writer) error {
	write := func(cells []any) error {
		record := make([]string, len(cells))
		for i, cell := range cells {
			record[i] = spreadsheet.AsCell(fmt.Sprint(cell))
		}
		return table.Write(record)
	}
	if err := write(e.heading()); err != nil {
		return err
	}
	if err := e.walk(ctx, func(entry exportedEntry) error { return write(e.cells(entry)) }); err != nil {
		return err
	}
	table.Flush()
	return table.Error()
}

// writeXLSX gives each kind of board a sheet.
func (e Export) writeXLSX(ctx context.Context, out io.Writer) error {
	titles := map[string]string{"today": "Days", "daily": "Daily course", "all": "All time"}
	var sheets []spreadsheet.Sheet
	err := e.walk(ctx, func(entry exportedEntry) error {
		i := slices.IndexFunc(sheets, func(sheet spreadsheet.Sheet) bool { return sheet.Name == titles[entry.Board] })
		if i < 0 {
			i, sheets = len(sheets), append(sheets, spreadsheet.Sheet{Name: titles[entry.Board], Rows: [][]any{e.heading()}})
		}
		sheets[i].Rows = append(sheets[i].Rows, e.cells(entry))
		return nil
	})
	if err != nil {
		return err
	}
	return spreadsheet.WriteXLSX(out, sheets...)
}

// writeJSON writes {"scores": [...]}, as the API does, with one entry on each line.
func (e Export) writeJSON(ctx context.Context, out io.Writer) error {
	e.Zone = time.UTC            // as in the API
	text := bufio.NewWriter(out) // keeps its first error for Flush
	_, _ = text.WriteString(`{"scores": [`)
	separator := ""
	err := e.walk(ctx, func(entry exportedEntry) error {
		_, err := fmt.Fprintf(text, "%s\n  %s", separator, server.Encode(entry))
		separator = ","
		return err
	})
	if err != nil {
		return err
	}
	_, _ = text.WriteString("\n]}\n")
	return text.Flush()
}
