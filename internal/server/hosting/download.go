package hosting

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/spreadsheet"
)

// SendExport answers with a file to save, in the request's ?format: json, csv or xlsx. The name has no
// extension. The whole file is made before any is sent, so that an outage cannot leave the host with half of it.
func SendExport(r *server.Request, name string, table spreadsheet.Table, writeJSON func(io.Writer) error) error {
	extension := cmp.Or(r.Query("format"), "json")
	format, known := map[string]struct {
		write       func(io.Writer) error
		contentType string
	}{
		"json": {writeJSON, "application/json"},
		"csv":  {table.WriteExcelCSV, "text/csv; charset=utf-8"},
		"xlsx": {table.WriteXLSX, spreadsheet.XLSXType},
	}[extension]
	if !known {
		return server.BadRequest(errors.New("the format must be json, xlsx or csv"))
	}
	var file bytes.Buffer
	if err := format.write(&file); err != nil {
		return err
	}
	r.Download(name+"."+extension, format.contentType)
	_, _ = file.WriteTo(r.Writer) // a client that has left needs no answer
	return nil
}
