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

-- A bot for every seat. They are accounts so that members, chat and the log can name them, but
-- with no name_key nobody can sign in as one or write to one.
WITH bots (id, nick, colour) AS (VALUES
    (-1, 'Ada', '#3b74d9'), (-2, 'Bolt', '#e07b1a'), (-3, 'Cog', '#2a9d6f'),
    (-4, 'Dot', '#d45d9f'), (-5, 'Echo', '#1d9bb8'), (-6, 'Fizz', '#c9a400'),
    (-7, 'Gizmo', '#8e5bd0'), (-8, 'Hex', '#d1495b'), (-9, 'Iota', '#3b74d9'),
    (-10, 'Jinx', '#e07b1a'), (-11, 'Kit', '#2a9d6f'), (-12, 'Lumen', '#d45d9f'),
    (-13, 'Mote', '#1d9bb8'), (-14, 'Nib', '#c9a400'), (-15, 'Orbit', '#8e5bd0'),
    (-16, 'Pip', '#d1495b'), (-17, 'Quill', '#3b74d9'), (-18, 'Rivet', '#e07b1a'),
    (-19, 'Sprocket', '#2a9d6f'), (-20, 'Tock', '#d45d9f'), (-21, 'Umber', '#1d9bb8'),
    (-22, 'Volt', '#c9a400'), (-23, 'Widget', '#8e5bd0'), (-24, 'Xeno', '#d1495b'),
    (-25, 'Yoyo', '#3b74d9'), (-26, 'Zinc', '#e07b1a'), (-27, 'Axle', '#2a9d6f'),
    (-28, 'Bobbin', '#d45d9f'), (-29, 'Cam', '#1d9bb8'), (-30, 'Dynamo', '#c9a400'),
    (-31, 'Ember', '#8e5bd0'), (-32, 'Flint', '#d1495b'))
INSERT INTO accounts (id, name, nick, colour, created) SELECT id, 'a bot', nick, colour, 0 FROM bots;

-- Which of the game's bots plays the seat: always for a bot, and for a person while they are away.
ALTER TABLE members ADD COLUMN bot TEXT NOT NULL DEFAULT '';

ALTER TABLE tables ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN absent TEXT NOT NULL DEFAULT 'bot';  -- or 'forfeit'
ALTER TABLE tables ADD COLUMN open_seats INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0;  -- a bit for each seat to move

-- What a pack keeps between games.
CREATE TABLE shelves (
    scope TEXT NOT NULL,          -- the pack, or PACK@BRANCH
    account INTEGER NOT NULL,     -- 0 for what it keeps for everybody
    body TEXT NOT NULL,           -- a JSON object
    PRIMARY KEY (scope, account)
);

-- The match that a table is in the middle of.
CREATE TABLE stakes (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    began INTEGER NOT NULL,
    grace INTEGER NOT NULL,
    unrated TEXT NOT NULL         -- why, if the table is rated and the match is not
);

-- Its players, if it is rated.
CREATE TABLE contenders (
    table_id INTEGER NOT NULL REFERENCES tables,
    seat INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    forfeited INTEGER NOT NULL,   -- 1 for the first to, and so on
    missed_since INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    seq INTEGER NOT NULL,         -- of the entry that ended the match
    time INTEGER NOT NULL,
    pack TEXT NOT NULL,
    rated INTEGER NOT NULL,
    unrated TEXT NOT NULL
);
CREATE INDEX results_by_table ON results (table_id, id);

-- Ratings are in hundredths of a point.
CREATE TABLE placings (
    result INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    forfeited INTEGER NOT NULL,
    rating_before INTEGER,
    rating_after INTEGER,
    PRIMARY KEY (result, seat)
) WITHOUT ROWID;
CREATE INDEX placings_rated ON placings (account, result) WHERE rating_after IS NOT NULL;

CREATE TABLE rated_games (
    pack TEXT PRIMARY KEY,
    name TEXT NOT NULL            -- for people, and still there when the pack is not
);

CREATE TABLE ratings (
    pack TEXT NOT NULL REFERENCES rated_games,
    account INTEGER NOT NULL REFERENCES accounts,
    rating INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (pack, account)
) WITHOUT ROWID;
CREATE INDEX ratings_in_order ON ratings (pack, rating DESC);
