package database

import (
	"context"
	"strings"
)

// Health returns nil if the database can be written to, or else the cause. Reading proves nothing, since a full
// disk can still be read. So unless the last write succeeded, it makes a trial write.
func (d *DB) Health(ctx context.Context) error {
	if d.writable.Load() {
		_, err := d.Revision(ctx)
		return err
	}
	const probeBytes = 64 << 10 // too much to fit in the free space inside the file, so the file must grow
	if err := d.Exec(ctx, `INSERT INTO probes VALUES ($1)`, strings.Repeat(" ", probeBytes)); err != nil {
		return err
	}
	return d.Exec(ctx, `DELETE FROM probes`)
}
