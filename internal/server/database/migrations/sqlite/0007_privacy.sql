-- +goose NO TRANSACTION
-- +goose Up

-- The latest choice of name that each device has sent, so that an earlier one which was slow cannot undo it.
CREATE TABLE IF NOT EXISTS sequences (
    series BLOB    NOT NULL PRIMARY KEY, -- a hash of the device and of its name for the series
    number INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Until now a freed page kept what it held, so copies of a contact may be anywhere in the file. From now
-- on they can only be in the contacts' own pages. VACUUM cannot run in a transaction.
VACUUM;
