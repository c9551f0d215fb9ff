// Package spreadsheet writes tables as CSV files and Excel workbooks, in which a player's text stays text.
package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// formulaStart matches where a spreadsheet might see a formula begin. In much of Europe it starts a
// new cell at a semicolon.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])`)

// AsCell adds the apostrophe by which spreadsheets know text from a formula.
func AsCell(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }

// NewCSV starts a CSV file with a byte order mark, without which Excel on Windows takes UTF-8 for
// the system's old code page.
func NewCSV(out io.Writer) (*csv.Writer, error) {
	_, err := io.WriteString(out, "\ufeff")
	table := csv.NewWriter(out)
	table.UseCRLF = true
	return table, err
}

// XLSXType is the media type of what [WriteXLSX] writes.
const XLSXType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// Sheet is one table of a spreadsheet. Its first row is the heading. A string is always text, never a formula.
type Sheet struct {
	Name string
	Rows [][]any
}

// WriteXLSX writes an Excel workbook, which unlike CSV opens the same in every region.
func WriteXLSX(out io.Writer, sheets ...Sheet) error {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	if len(sheets) > 0 {
		if err := book.SetSheetName(book.GetSheetName(0), sheets[0].Name); err != nil {
			return err
		}
	}
	for _, sheet := range sheets {
		if err := addSheet(book, sheet); err != nil {
			return err
		}
	}
	return book.Write(out)
}

func addSheet(book *excelize.File, sheet Sheet) error {
	const columnWidth = 18 // characters, which most names and dates fit
	if _, err := book.NewSheet(sheet.Name); err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(sheet.Name)
	if err != nil || len(sheet.Rows) == 0 {
		return err
	}
	heading := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := errors.Join(stream.SetColWidth(1, len(sheet.Rows[0]), columnWidth), stream.SetPanes(heading)); err != nil {
		return err
	}
	for i, row := range sheet.Rows {
		if err := stream.SetRow("A"+strconv.Itoa(i+1), fitCells(row)); err != nil {
			return err
		}
	}
	return stream.Flush()
}

// fitCells replaces a text that is too long for a cell, such as the replay of four hours. Cut short,
// it would look whole.
func fitCells(row []any) []any {
	row = slices.Clone(row)
	for i, cell := range row {
		if text, ok := cell.(string); ok && len(text) > excelize.TotalCellChars {
			row[i] = "(too long for a cell: see the JSON export)"
		}
	}
	return row
}
