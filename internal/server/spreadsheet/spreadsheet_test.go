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
		testenv.Expect(t, name, AsCell(name), want)
	}
}

func TestAWorkbookKeepsTextAsTextAndNumbersAsNumbers(t *testing.T) {
	var file bytes.Buffer
	testenv.Check(t, WriteXLSX(&file,
		Sheet{"Today", [][]any{{"name", "score"}, {"=1+1", 7}, {"007;Zoë 🚀", 0}, {strings.Repeat("x", 40_000)}}}, Sheet{"All", [][]any{{"name"}}}))
	book := testenv.Must(excelize.OpenReader(&file))
	testenv.Expect(t, "sheets", fmt.Sprint(book.GetSheetList()), "[Today All]")
	testenv.Expect(t, "rows", fmt.Sprint(testenv.Must(book.GetRows("Today"))), "[[name score] [=1+1 7] [007;Zoë 🚀 0] [(too long for a cell: see the JSON export)]]")
	testenv.Expect(t, "a name's type", testenv.Must(book.GetCellType("Today", "A2")), excelize.CellTypeInlineString)
	testenv.Expect(t, "a score's type", testenv.Must(book.GetCellType("Today", "B2")), excelize.CellTypeUnset)
}
