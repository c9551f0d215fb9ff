package spreadsheet

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.com/flappy/tools/testenv"
)

func TestNamesCannotActInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"+1": "'+1", "-x-": "'-x-", "@ann": "'@ann", "＝A1": "'＝A1", "a;=A1": "a;'=A1", `a; "=A1`: `a;' "=A1`, "Anne-Marie": "Anne-Marie",
	} {
		testenv.Expect(t, name, csvCell(name), want)
	}
}

func part(sheet string, columns []string, rows ...Row) Part {
	return Part{sheet, columns, RowsOf(rows, func(row Row) Row { return row })}
}

func TestCSVHasEveryPartUnderOneHeading(t *testing.T) {
	table := Table{[]string{"name", "score", "seconds"}, []Part{
		part("One", []string{"name"}, Row{"name": "=1+1", "score": -7}), part("Two", nil, Row{"name": "Zoë, B", "seconds": 1.5}),
	}}
	var plain, forExcel strings.Builder
	testenv.Check(t, table.WriteCSV(&plain))
	testenv.Expect(t, "plain", plain.String(), "name,score,seconds\n'=1+1,-7,\n\"Zoë, B\",,1.500\n")
	testenv.Check(t, table.WriteExcelCSV(&forExcel))
	testenv.Expect(t, "for Excel", forExcel.String(), "\ufeff"+strings.ReplaceAll(plain.String(), "\n", "\r\n"))
}

func TestAWorkbookKeepsTextAsTextAndNumbersAsNumbers(t *testing.T) {
	var file bytes.Buffer
	testenv.Check(t, Table{[]string{"name", "score"}, []Part{
		part("Today", nil, Row{"name": "=1+1", "score": 7}),
		part("All", []string{"score"}, Row{"name": "Ann", "score": 3}),
		part("Today", nil, Row{"name": "007;Zoë 🚀", "score": 0}, Row{"name": strings.Repeat("x", 40_000)}),
	}}.WriteXLSX(&file))
	book := testenv.Must(excelize.OpenReader(&file))
	testenv.Expect(t, "sheets", fmt.Sprint(book.GetSheetList()), "[Today All]")
	testenv.Expect(t, "rows", fmt.Sprint(testenv.Must(book.GetRows("Today"))), "[[name score] [=1+1 7] [007;Zoë 🚀 0] [(too long for a cell: see the JSON export)]]")
	testenv.Expect(t, "a sheet with its own columns", fmt.Sprint(testenv.Must(book.GetRows("All"))), "[[score] [3]]")
	testenv.Expect(t, "a name's type", testenv.Must(book.GetCellType("Today", "A2")), excelize.CellTypeInlineString)
	testenv.Expect(t, "a score's type", testenv.Must(book.GetCellType("Today", "B2")), excelize.CellTypeUnset)
}
