package leaderboard

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"io"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/spreadsheet"
)

// Export is some whole boards, to be written out.
type Export struct {
	Store    *Store
	Boards   []Board
	Zone     *time.Location      // the stand's, in which a table gives its times; UTC if it is nil
	Contacts bool                // whether to include them; only the host's page does
	Clean    func(string) string // is applied to each name, if it is set
}

// exportJSON is every board, as from `flappy board export`.
type exportJSON struct {
	Scores []exportedEntry `json:"scores"`
}

// exportedEntry is one entry of an export. A table has the same names for its columns.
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
	Contact   string `json:"contact,omitempty"` // Where there is one.
	Note      string `json:"note,omitempty"`    // It says if the contact was added later.
}

func (entry exportedEntry) row() spreadsheet.Row {
	return spreadsheet.Row{
		"game": entry.Game, "board": entry.Board, "day": entry.Day, "rank": entry.Rank, "name": entry.Name, "score": entry.Score,
		"id": entry.ID, "submitted": entry.Submitted, "replay": entry.Replay, "contact": entry.Contact, "note": entry.Note,
	}
}

// walk visits a board's entries one at a time, so that a board of any size can be written.
func (e Export) walk(ctx context.Context, board Board, visit func(exportedEntry) error) error {
	query := `SELECT ` + WithReplays.columns() + `, coalesce(CASE WHEN $3 THEN ` + contactOf("answer") + ` END, ''),
		CASE WHEN $3 AND ` + contactOf("added_later") + ` = 1 THEN 'added on a later visit' ELSE '' END` + fromTop
	rank := 0
	return e.Store.Query(ctx, query, []any{board.key(), NoLimit, e.Contacts}, func(row *sql.Rows) error {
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
			board.Game.String(), string(board.Kind()), board.Day.String(),
			rank, entry.Name, entry.Score, entry.ID, entry.Submitted.In(cmp.Or(e.Zone, time.UTC)).Format(time.RFC3339), entry.Replay, contact, note,
		})
	})
}

// Table returns the boards as a table, which reads them when it is written. Each kind of board has a sheet.
func (e Export) Table(ctx context.Context) spreadsheet.Table {
	sheets := map[BoardKind]string{todayKind: "Days", dailyKind: "Daily course", allKind: "All time"}
	table := spreadsheet.Table{Columns: []string{"game", "board", "day", "rank", "name", "score", "id", "submitted", "replay"}}
	if e.Contacts {
		table.Columns = append(table.Columns, "contact", "note")
	}
	for _, board := range e.Boards {
		table.Parts = append(table.Parts, spreadsheet.Part{Sheet: sheets[board.Kind()], Rows: func(visit func(spreadsheet.Row) error) error {
			return e.walk(ctx, board, func(entry exportedEntry) error { return visit(entry.row()) })
		}})
	}
	return table
}

// WriteJSON writes {"scores": [...]}, as the API does, with one entry on each line.
func (e Export) WriteJSON(ctx context.Context, out io.Writer) error {
	e.Zone = time.UTC            // as in the API
	text := bufio.NewWriter(out) // keeps its first error for Flush
	_, _ = text.WriteString(`{"scores": [`)
	separator := ""
	for _, board := range e.Boards {
		err := e.walk(ctx, board, func(entry exportedEntry) error {
			_, err := fmt.Fprintf(text, "%s\n  %s", separator, server.Encode(entry))
			separator = ","
			return err
		})
		if err != nil {
			return err
		}
	}
	_, _ = text.WriteString("\n]}\n")
	return text.Flush()
}
