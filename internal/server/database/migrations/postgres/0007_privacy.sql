-- The SQLite migration of the same name says what the table is for.

-- +goose Up

CREATE TABLE sequences (
    series bytea  NOT NULL PRIMARY KEY,
    number bigint NOT NULL
);

-- The planner's statistics hold sample values, which outlast their rows, so columns that can be erased get
-- none. Setting a column's type again deletes those that it has. USING has the table written anew, without
-- the rows that were deleted from it.
ALTER TABLE contacts
    ALTER player SET STATISTICS 0, ALTER player TYPE text COLLATE "C",
    ALTER device SET STATISTICS 0, ALTER device TYPE bytea,
    ALTER answer SET STATISTICS 0, ALTER answer TYPE text USING answer || '';
ALTER TABLE contest_events ALTER body SET STATISTICS 0, ALTER body TYPE text;
