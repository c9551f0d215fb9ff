package spreadsheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
)

// WriteCSV writes the table as plain CSV in UTF-8.
func (t Table) WriteCSV(out io.Writer) error { return t.writeCSV(csv.NewWriter(out)) }

// WriteExcelCSV writes CSV with Windows line ends and a byte order mark. Without the mark, Excel on
// Windows reads UTF-8 as the system's old code page.
func (t Table) WriteExcelCSV(out io.Writer) error {
	if _, err := io.WriteString(out, "\ufeff"); err != nil {
		return err
	}
	file := csv.NewWriter(out)
	file.UseCRLF = true
	return t.writeCSV(file)
}

func (t Table) writeCSV(file *csv.Writer) error {
	if err := file.Write(t.Columns); err != nil {
		return err
	}
	record := make([]string, len(t.Columns))
	for _, part := range t.Parts {
		err := part.Rows(func(row Row) error {
			for i, column := range t.Columns {
				record[i] = csvCell(row[column])
			}
			return file.Write(record)
		})
		if err != nil {
			return err
		}
	}
	file.Flush()
	return file.Error()
}

// formulaStart matches where a spreadsheet might see a formula begin: at the start of a cell, or after a
// semicolon, which begins a new cell in much of Europe.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])`)

func csvCell(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return formulaStart.ReplaceAllString(value, "$1'$2") // an apostrophe tells a spreadsheet that text follows
	case float64:
		return strconv.FormatFloat(value, 'f', 3, 64)
	}
	return fmt.Sprint(value)
}
