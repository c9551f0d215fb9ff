package spreadsheet

import (
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// XLSXType is the media type of what [Table.WriteXLSX] writes.
const XLSXType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// WriteXLSX writes an Excel workbook, which unlike CSV opens the same in every region. A string is
// stored as text, so it is never taken for a formula.
func (t Table) WriteXLSX(out io.Writer) error {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	if len(t.Parts) > 0 { // a new workbook has one sheet already
		if err := book.SetSheetName(book.GetSheetName(0), t.Parts[0].Sheet); err != nil {
			return err
		}
	}
	var written []string
	for _, part := range t.Parts {
		if slices.Contains(written, part.Sheet) {
			continue
		}
		written = append(written, part.Sheet)
		columns := part.Columns
		if columns == nil {
			columns = t.Columns
		}
		if err := t.writeSheet(book, part.Sheet, columns); err != nil {
			return err
		}
	}
	return book.Write(out)
}

// writeSheet writes a heading, and under it all the parts that name the sheet.
func (t Table) writeSheet(book *excelize.File, name string, columns []string) error {
	const columnWidth = 18 // characters, which most names and dates fit
	if _, err := book.NewSheet(name); err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	rows := 0
	write := func(row Row) error {
		cells := make([]any, len(columns))
		for i, column := range columns {
			cells[i] = xlsxCell(row[column])
		}
		rows++
		return stream.SetRow("A"+strconv.Itoa(rows), cells)
	}
	heading := Row{}
	for _, column := range columns {
		heading[column] = column
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := errors.Join(stream.SetColWidth(1, len(columns), columnWidth), stream.SetPanes(frozen), write(heading)); err != nil {
		return err
	}
	for _, part := range t.Parts {
		if part.Sheet != name {
			continue
		}
		if err := part.Rows(write); err != nil {
			return err
		}
	}
	return stream.Flush()
}

// xlsxCell replaces a text that is too long for a cell, such as the replay of a four-hour run. If it were
// cut short instead, a reader would take it for the whole.
func xlsxCell(value any) any {
	if text, ok := value.(string); ok && len(text) > excelize.TotalCellChars {
		return "(too long for a cell: see the JSON export)"
	}
	return value
}
