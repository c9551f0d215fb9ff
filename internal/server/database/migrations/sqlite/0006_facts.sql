-- +goose Up

-- A player is no longer their name, since a name can be freed while its runs wait for an undo.
CREATE TABLE players (
    id            TEXT    NOT NULL PRIMARY KEY, -- what runs, bests, contacts and facts call the player
    name          TEXT    NOT NULL,             -- that the player chose
    device        BLOB    UNIQUE,               -- the hash of its key
    withdrawn     INTEGER NOT NULL DEFAULT 0,
    released      INTEGER NOT NULL DEFAULT 0,   -- by the host, from the former device, until another takes it
    former_device BLOB,
    named_after   INTEGER NOT NULL DEFAULT 0,   -- the last rename that the player's own choice overrides
    claimed_after INTEGER NOT NULL DEFAULT 0,   -- the last clear since which they have asked for their name

    -- The rest follows from the above and the facts.
    root          TEXT    NOT NULL,             -- the player as whom this one ranks: itself, unless it is joined
    given_name    TEXT,                         -- by a rename that stands
    name_key      TEXT    UNIQUE,               -- of the name that it holds; NULL once that has passed to another
    likeness      TEXT,                         -- the program works it out where it is NULL
    named_in      INTEGER NOT NULL DEFAULT 0    -- the revision that last set the name, for the host's search
) STRICT, WITHOUT ROWID;

-- The host's decisions. facts.go says what each kind means, and which columns it uses.
CREATE TABLE facts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    kind     TEXT    NOT NULL,
    stands   INTEGER NOT NULL DEFAULT 1, -- 0 while it is undone
    player   TEXT,
    other    TEXT,
    run      INTEGER NOT NULL DEFAULT 0,
    day      INTEGER NOT NULL DEFAULT 0,
    since_ms INTEGER NOT NULL DEFAULT 0,
    name     TEXT,
    name_key TEXT,
    bar_key  TEXT                        -- the program works it out where a ban's or a bar's is NULL
) STRICT;

-- One row while the bests are catching up with a clear: the last player who has been ranked again.
CREATE TABLE sweep (done_to TEXT NOT NULL) STRICT;

-- Earlier versions marked the runs of a clear, and did not keep what it was meant to cover.
ALTER TABLE runs ADD COLUMN marked_by INTEGER;

-- A banned name with nobody behind it was no player.
INSERT INTO players (id, root, name_key, name, device, withdrawn, released, former_device, likeness)
    SELECT player, player, player, name, device, withdrawn, released, former_device, likeness FROM names
    WHERE banned = 0 OR device IS NOT NULL OR former_device IS NOT NULL
        OR EXISTS (SELECT 1 FROM runs WHERE runs.player = names.player)
        OR EXISTS (SELECT 1 FROM contacts WHERE contacts.player = names.player);
CREATE INDEX players_by_root ON players (root);
CREATE INDEX players_by_likeness ON players (likeness);
CREATE INDEX players_by_naming ON players (named_in);

INSERT INTO facts (kind, player, name, name_key)
    SELECT CASE WHEN id IS NULL THEN 'bar' ELSE 'ban' END, id, names.name, player
    FROM names LEFT JOIN players ON id = player WHERE banned = 1 ORDER BY player;

-- For a moment, since_ms holds the order that a clear came from.
INSERT INTO facts (kind, since_ms)
    SELECT 'clear', ordered FROM runs WHERE hidden = 'cleared' GROUP BY ordered ORDER BY ordered;
CREATE INDEX facts_by_run ON facts (kind, run);
UPDATE runs SET marked_by = (SELECT id FROM facts WHERE kind = 'clear' AND since_ms = ordered) WHERE hidden = 'cleared';
UPDATE facts SET since_ms = 0;

-- Hidden runs from before a player's first that counts are a removal. A hidden run was struck out if it
-- is not among them, or if an order hid it alone and a later one hid the rest.
INSERT INTO facts (kind, player, run)
    SELECT 'remove', player, max(id) FROM runs WHERE hidden = 'removed'
        AND NOT EXISTS (SELECT 1 FROM runs AS earlier WHERE earlier.player = runs.player AND earlier.id < runs.id AND earlier.hidden = '')
    GROUP BY player ORDER BY player;
CREATE INDEX facts_by_player ON facts (player, kind);
INSERT INTO facts (kind, player, run)
    SELECT 'strike', runs.player, runs.id FROM runs LEFT JOIN facts AS removal ON removal.player = runs.player AND kind = 'remove'
    WHERE hidden = 'removed' AND (runs.id > coalesce(removal.run, 0)
        OR (SELECT count(*) FROM runs AS same WHERE same.player = runs.player AND same.ordered = runs.ordered) = 1
        AND ordered < (SELECT max(ordered) FROM runs AS rest WHERE rest.player = runs.player AND rest.hidden = 'removed' AND rest.id <= removal.run))
    ORDER BY runs.id;
CREATE INDEX facts_by_name ON facts (name_key);
CREATE INDEX facts_by_bar ON facts (bar_key);

DROP TABLE names;
DROP INDEX hidden_runs;
ALTER TABLE runs DROP COLUMN hidden;
ALTER TABLE runs DROP COLUMN ordered;
