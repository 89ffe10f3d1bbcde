-- Versions share their files' bytes. A row of pack_files from before this has its own `data`.
CREATE TABLE pack_contents (
    hash TEXT PRIMARY KEY,
    data BLOB NOT NULL
);
ALTER TABLE pack_files ADD COLUMN hash TEXT NOT NULL DEFAULT '';
CREATE INDEX pack_files_by_hash ON pack_files (hash);

CREATE TABLE pack_versions (
    version TEXT NOT NULL,
    pack TEXT NOT NULL,
    whole INTEGER NOT NULL,       -- 0 while its files are being stored
    was_main INTEGER NOT NULL DEFAULT 0,  -- and not only a branch's
    PRIMARY KEY (version, pack)
) WITHOUT ROWID;
INSERT INTO pack_versions SELECT DISTINCT version, pack, 1, 1 FROM tables;

-- Those that were added as a zip or from git, rather than found in the games folder.
CREATE TABLE added_packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pack TEXT NOT NULL UNIQUE,
    owner INTEGER NOT NULL REFERENCES accounts,
    url TEXT NOT NULL             -- '' for a zip
);

-- The last good version of each game, and of each of its branches that somebody has chosen.
CREATE TABLE pack_editions (
    pack TEXT NOT NULL,
    branch TEXT NOT NULL,         -- '' for the main one
    version TEXT NOT NULL,
    git_commit TEXT NOT NULL,
    PRIMARY KEY (pack, branch)
) WITHOUT ROWID;

CREATE TABLE branch_choices (
    pack TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    branch TEXT NOT NULL,
    PRIMARY KEY (pack, account)
) WITHOUT ROWID;

ALTER TABLE tables ADD COLUMN branch TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN set_up TEXT NOT NULL DEFAULT '';  -- {entry?, options?}
CREATE INDEX tables_by_version ON tables (version);

-- Each entry that took a table to another version.
CREATE TABLE table_moves (
    table_id INTEGER NOT NULL REFERENCES tables,
    seq INTEGER NOT NULL,
    earlier TEXT NOT NULL,        -- the version that it left
    PRIMARY KEY (table_id, seq)
) WITHOUT ROWID;
CREATE INDEX table_moves_by_version ON table_moves (earlier);

-- A save that was made at its own table needs none: the table names that version.
ALTER TABLE saves ADD COLUMN version TEXT;
CREATE INDEX saves_by_version ON saves (version) WHERE version IS NOT NULL;
