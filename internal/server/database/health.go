package database

import (
	"context"
	"strings"
)

// Health returns why the database cannot take a write, or nil. A full disk can still be read, so
// unless the last write succeeded, it tries one.
func (d *DB) Health(ctx context.Context) error {
	if d.writable.Load() {
		_, err := d.Revision(ctx)
		return err
	}
	const probeBytes = 64 << 10 // more than the gaps in a full file can take
	if err := d.Exec(ctx, `INSERT INTO probes VALUES ($1)`, strings.Repeat(" ", probeBytes)); err != nil {
		return err
	}
	return d.Exec(ctx, `DELETE FROM probes`)
}
