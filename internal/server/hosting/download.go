package hosting

import (
	"bytes"
	"errors"
	"io"
	"reflect"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/spreadsheet"
)

// Format is that of an export, and the extension of its file.
type Format string

// The formats.
const (
	JSON Format = "json"
	XLSX Format = "xlsx"
	CSV  Format = "csv"
)

// Formats lists them, the most useful to a host first.
var Formats = []Format{XLSX, CSV, JSON}

// ExportQuery is a request for an export.
type ExportQuery struct {
	Format Format `query:"format" default:"json"`
}

// Export is a file for the host to save. Its JSON has the type T.
type Export[T any] struct {
	Name      string // with no extension
	Format    Format
	Table     spreadsheet.Table
	WriteJSON func(io.Writer) error
}

// Content implements [server.Reply].
func (Export[T]) Content() map[string]reflect.Type {
	return map[string]reflect.Type{"application/json": reflect.TypeFor[T](), "text/csv": nil, spreadsheet.XLSXType: nil}
}

// Send makes the whole file before it sends any, so that an outage cannot leave the host with half of it.
func (e Export[T]) Send(r *server.Request) error {
	format, known := map[Format]struct {
		write       func(io.Writer) error
		contentType string
	}{
		JSON: {e.WriteJSON, "application/json"},
		CSV:  {e.Table.WriteExcelCSV, "text/csv; charset=utf-8"},
		XLSX: {e.Table.WriteXLSX, spreadsheet.XLSXType},
	}[e.Format]
	if !known {
		return server.BadRequest(errors.New("the format must be json, xlsx or csv"))
	}
	var file bytes.Buffer
	if err := format.write(&file); err != nil {
		return err
	}
	r.Download(e.Name+"."+string(e.Format), format.contentType)
	_, _ = file.WriteTo(r.Writer) // a client that has left needs no answer
	return nil
}
