// Package spreadsheet writes a table as a CSV file or an Excel workbook, in which a player's text stays text.
package spreadsheet

// Table is what an export holds, in whichever format it is written. A CSV file has all the parts one
// after another, under one heading. A workbook puts each part on the sheet that it names.
type Table struct {
	Columns []string
	Parts   []Part
}

// Part is some rows that belong together, such as one board or one round.
type Part struct {
	Sheet   string   // several parts may share one
	Columns []string // of that sheet, if they differ from the table's

	// Rows hands over one row at a time, so that a large table need not be in memory.
	Rows func(visit func(Row) error) error
}

// Row is cells by the names of their columns. A cell is a string, a whole number or a float64. One that
// is left out is empty.
type Row map[string]any

// RowsOf returns the [Part.Rows] that makes a row of each item in a list.
func RowsOf[Item any](items []Item, rowOf func(Item) Row) func(visit func(Row) error) error {
	return func(visit func(Row) error) error {
		for _, item := range items {
			if err := visit(rowOf(item)); err != nil {
				return err
			}
		}
		return nil
	}
}
