package hosting

import (
	"bytes"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/spreadsheet"
)

// SendXLSX answers with a workbook to download.
func SendXLSX(r *server.Request, filename string, sheets ...spreadsheet.Sheet) error {
	var book bytes.Buffer
	if err := spreadsheet.WriteXLSX(&book, sheets...); err != nil {
		return err
	}
	r.Download(filename, spreadsheet.XLSXType)
	_, _ = book.WriteTo(r.Writer) // a client that has left needs no answer
	return nil
}
