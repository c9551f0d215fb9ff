package database

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"slices"

	"github.com/pressly/goose/v3"
)

// fingerprintMigration is migration 8. It is written in Go because SQLite has no SHA-256.
func fingerprintMigration() *goose.Migration {
	return goose.NewGoMigration(8, &goose.GoFunc{RunTx: fingerprintCommonRuns}, nil)
}

// fingerprintCommonRuns brings the first release's runs of 0 or 1 points in line with later ones. Many
// players may fly such a run, so its fingerprint hashes its player too, where that release hashed only its code.
func fingerprintCommonRuns(ctx context.Context, tx *sql.Tx) error {
	// IDs and fingerprints, for one statement: a round trip for each could take minutes.
	wanted := [][2]any{}
	rows, err := tx.QueryContext(ctx, `SELECT id, fingerprint, replay, player FROM runs WHERE score <= 1 AND player IS NOT NULL`)
	err = EachRow(rows, err, func(row *sql.Rows) error {
		var id int64
		var stored []byte
		var code, player string
		err := row.Scan(&id, &stored, &code, &player)
		if ofCode := sha256.Sum256([]byte(code)); slices.Equal(stored, ofCode[:]) {
			withPlayer := sha256.Sum256([]byte(code + " " + player))
			wanted = append(wanted, [2]any{id, hex.EncodeToString(withPlayer[:])})
		}
		return err
	})
	if err != nil {
		return err
	}
	list, err := json.Marshal(wanted)
	if err != nil {
		return err
	}
	// A player who took over another's runs may have the same run twice. One fingerprint is enough to know it by.
	_, err = tx.ExecContext(ctx, `UPDATE runs SET fingerprint = unhex(value ->> 1) FROM jsonb_each(CAST($1 AS text))
		WHERE runs.id = CAST(value ->> 0 AS bigint) AND NOT EXISTS (SELECT 1 FROM runs AS same WHERE same.fingerprint = unhex(value ->> 1))`, string(list))
	return err
}
