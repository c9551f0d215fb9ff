-- +goose Up

-- One row for each time that a host has locked their page. The links to that page are made from the
-- secret and from the number of these rows, so each row ends all earlier links.
CREATE TABLE locks (
    purpose TEXT NOT NULL,
    session TEXT NOT NULL, -- the id of the browser's session, which has ended; empty if it had none
    retired TEXT NOT NULL  -- stands for a key from the command line that was in that browser's history; else empty
) STRICT;
