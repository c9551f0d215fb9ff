-- The SQLite migration of the same name says what the table is for.

-- +goose Up

CREATE TABLE locks (
    purpose text NOT NULL,
    session text NOT NULL,
    retired text NOT NULL
);
